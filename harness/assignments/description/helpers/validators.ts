/** The programs that say whether an input is one that the assignment allows. */
import { Memo } from '../../../base/memo.ts';
import type { Reply } from '../../../model/program.ts';
import { batched } from '../../batched.ts';
import { shownPath } from '../../fault.ts';
import type { SharedRunner } from '../../shared-runner.ts';
import type { DescriptionFile } from '../read.ts';
import { type Convention, gist, type HelperProgram, openHelper } from './helper.ts';

/** Why no program may be given this input, or undefined. */
export type Screen = (input: string) => Promise<string | undefined>;

const VALID: Readonly<Record<Convention, readonly number[]>> = { plain: [0, 42], icpc: [42], testlib: [0] };

/** A crash is a refusal, since most validators are a list of assertions. */
const hitsLimit = ({ status }: Reply): boolean => status !== 'exited' && status !== 'runtime-error';

function refusalIn(reply: Reply, { path, convention }: HelperProgram): string | undefined {
  const { status, code = -1, stdout, stderr, ending } = reply;
  if (status === 'exited' && VALID[convention].includes(code)) return undefined;
  // A traceback's cause comes last.
  const said = (stderr.trim() || stdout.trim())
    .split('\n')
    .findLast((line) => !/^(\s|Node\.js|$)/.test(line));
  return `the validator ${shownPath(path)} refuses it: ${gist(said ?? (ending || 'Exited with code 0, not 42.'))}`;
}

function screenOf(validator: HelperProgram): Screen {
  const known = new Memo();
  const ask = batched((inputs: string[]) => {
    const calls = inputs.map((stdin) => ({ stdin, args: validator.args }));
    return validator.call(calls, hitsLimit).map((reply, at) => {
      const Input = inputs[at] as string;
      if (hitsLimit(reply)) throw validator.blame(`failed (${reply.status})`, { Input }, reply);
      return known.keep(Input, refusalIn(reply, validator) ?? '');
    });
  });
  return async (input) => (known.get(input) ?? (await ask(input))) || undefined;
}

export async function openValidators(file: DescriptionFile, runner: SharedRunner): Promise<Screen[]> {
  const screens: Screen[] = [];
  for (const [at, named] of (file.description.validators ?? []).entries())
    screens.push(screenOf(await openHelper(file, runner, 'the validator', named, 'validators', at)));
  return screens;
}
