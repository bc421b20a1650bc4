/** What a student runs: the usual check on the recorded cases, told by its smallest failure and with no score. */
import { cp, readFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { join, relative, resolve } from 'node:path';
import { besideSolutions } from '../assignments/shared-runner.ts';
import { failingAt, messageOf, UsageError } from '../base/errors.ts';
import { isInside, realPath } from '../base/files.ts';
import { groupBy } from '../base/lists.ts';
import { withScratch } from '../base/scratch.ts';
import { plural, printable } from '../base/text.ts';
import { checkSubmission } from '../check/check.ts';
import { MANIFEST } from '../judge-tests/export/write-bundle.ts';
import { named } from '../model/parts.ts';
import type { CheckResult, Failure } from '../model/result.ts';
import { settingsSchema } from '../model/settings.ts';
import { createRunner } from '../programs/runner.ts';
import { painter } from '../report/draw/ansi.ts';
import { withoutFlags } from '../report/feedback.ts';
import { failureBody } from '../report/text/check.ts';
import { facts, field, indented, noteLine, outcome, quoted, section } from '../report/text/layout.ts';
import { messagesTitle, verdictName } from '../report/wording.ts';
import { type Replayed, replay } from './game.ts';
import { KIT, type RecordedPart, type Recording, readRecording } from './recording.ts';

export interface KitRequest {
  /** The kit's own. */
  readonly folder: string;
  readonly program: string;
  /** One exercise, or one task. */
  readonly only?: string;
  readonly colour: boolean;
  write(text: string): void;
}

const CAUTION = 'Your grade comes from other cases, and from more of them, so test your program further.';

async function recordingIn(folder: string): Promise<Recording> {
  const path = join(folder, KIT.recording);
  const bytes = await readFile(path).catch(failingAt(path));
  try {
    return readRecording(bytes);
  } catch (error) {
    throw new UsageError(`${path}: damaged (${messageOf(error).split('\n')[0]}); unpack the kit again`);
  }
}

function chosenParts({ parts }: Recording, only: string | undefined): readonly RecordedPart[] {
  if (only === undefined) return parts;
  const choices = parts.flatMap((part) =>
    part.id === undefined
      ? part.tasks.map((task) => ({
          id: task.id,
          part: { ...part, tasks: [task], cases: part.cases.filter((each) => each.task === task.id) },
        }))
      : { id: part.id, part },
  );
  return [named(choices, only, 'part').part];
}

/** A kit that lies in the student's project has sources too, and they must not be taken for the program. */
function withoutKit<Result>(
  { folder, program }: KitRequest,
  use: (path: string) => Promise<Result>,
): Promise<Result> {
  if (!isInside(folder, program)) return use(program);
  const own = [...Object.values(KIT), MANIFEST].map((name) => join(realPath(folder), name));
  return withScratch(async (copy) => {
    const filter = (path: string): boolean => !own.includes(resolve(path)) && !/[/\\]\.git$/.test(path);
    await cp(realPath(program), copy, { recursive: true, filter }).catch(failingAt(program));
    return use(copy);
  });
}

function resultLines({ game, suite, fileOf }: Replayed, result: CheckResult, colour: boolean): string[] {
  const paint = painter(colour);
  const { verdict, failures, notes, messages, language, cases } = result;
  const place = ({ input }: Failure): number => suite.findIndex((test) => test.input === input);
  const smallest = [
    ...groupBy(
      failures.toSorted((a, b) => place(a) - place(b)),
      ({ task }) => task,
    ).values(),
  ];
  const about = facts(game.title, language, cases > 0 && plural(cases, 'case'));
  return [
    `${outcome(verdict === 'accepted', verdict === 'accepted' ? 'passed' : verdictName(verdict), paint)} ${about}`,
    // How fast the checker runs a program is nothing that its author can mend.
    ...notes
      .filter((note) => !/which is slower:/.test(note))
      .map((note) => noteLine(withoutFlags(note), paint)),
    ...section(messagesTitle(result), messages.trim() ? quoted(withoutFlags(messages), paint) : [], paint),
    ...smallest.flatMap(([failure]) => [
      '',
      paint('red', 'The smallest case that fails'),
      ...indented([
        ...failureBody(game, result, failure, { colour }),
        '',
        ...field('File', place(failure) < 0 ? undefined : relative('.', fileOf(failure.input))),
      ]),
    ]),
  ];
}

/** True when the program passes. It is the student's own, on their own machine, so there is no sandbox. */
export async function checkWithKit(request: KitRequest): Promise<boolean> {
  const { folder, only, colour, write } = request;
  const parts = chosenParts(await recordingIn(folder), only);
  const runner = await createRunner({ sandbox: 'off', jobs: availableParallelism() });
  async function checkAll(path: string): Promise<boolean> {
    const failed: string[] = [];
    for (const part of parts) {
      const replayed = await replay(folder, part);
      const settings = settingsSchema.parse({
        ...part.settings,
        locate: false,
        slowCases: part.cases.length,
      });
      const { result } = await checkSubmission({
        ...replayed,
        seed: 0,
        settings,
        runner,
        path,
        file: part.file,
      });
      write(`${resultLines(replayed, result, colour).join('\n')}\n\n`);
      if (result.verdict !== 'accepted') failed.push(part.id ?? '');
    }
    if (failed.length === 0) write(`${CAUTION}\n`);
    else if (parts.length > 1) write(`Still to mend: ${printable(failed.join(', '))}.\n`);
    return failed.length === 0;
  }
  return besideSolutions(runner, () => withoutKit(request, checkAll));
}
