/** A program that a description names as its validator, checker or generator. */
import type { GameError } from '../../../base/errors.ts';
import { abridged } from '../../../base/text.ts';
import type { KitProgram } from '../../../model/game.ts';
import type { Call, Helper, Reply } from '../../../model/program.ts';
import { type Evidence, gameFault, shownPath } from '../../fault.ts';
import { readyProgram, type SharedRunner } from '../../shared-runner.ts';
import { ROOMY } from '../../solution-program.ts';
import type { DescriptionFile } from '../read.ts';
import type { Description } from '../schema.ts';

type Named = NonNullable<Description['checker']>;
/** `plain` holds where the description names none. */
export type Convention = 'plain' | 'icpc' | 'testlib';

export interface HelperProgram {
  readonly path: string;
  readonly convention: Convention;
  readonly args: readonly string[];
  call: Helper['call'];
  /** The reply, if given, is shown under the evidence. */
  blame(what: string, evidence: Evidence, reply?: Reply): GameError;
}

const LIMITS = { ...ROOMY, seconds: 10 };

/** What a helper has to say, on one line. */
export function gist(message: string): string {
  return abridged(message.trim().replace(/\s+/g, ' '), 1, 300);
}

/** `keys` lead to it in the description. It is compiled at once. */
export async function openHelper(
  file: DescriptionFile,
  runner: SharedRunner,
  role: string,
  named: Named,
  ...keys: (string | number)[]
): Promise<HelperProgram> {
  const { program, args = [], convention } = typeof named === 'string' ? { program: named } : named;
  if (args.some((word) => word.includes('\0'))) file.fail([...keys, 'args'], 'a word holds a zero byte');
  return helperAt(runner, role, {
    path: file.resolve(program, ...keys),
    args,
    convention: convention ?? 'plain',
  });
}

export async function helperAt(
  runner: SharedRunner,
  role: string,
  program: KitProgram,
): Promise<HelperProgram> {
  const { path } = program;
  const opened = await runner.use((each) => each.openHelper({ path, limits: LIMITS }));
  const helper = readyProgram(opened, path, role);
  return {
    ...program,
    call(calls: readonly Call[], isFault) {
      try {
        return helper.call(calls, isFault);
      } finally {
        runner.hold(helper);
      }
    },
    blame: (what, evidence, reply) =>
      gameFault(shownPath(path), `${role} ${what}`, {
        ...evidence,
        Messages: [reply?.stderr.trimEnd(), reply?.ending].filter(Boolean).join('\n'),
      }),
  };
}
