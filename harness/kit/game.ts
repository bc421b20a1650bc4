/** The game that a recording stands for. It knows its own cases and no others. */
import { resolve } from 'node:path';
import { checkerComparer } from '../assignments/description/helpers/checker.ts';
import { helperAt } from '../assignments/description/helpers/helper.ts';
import { comparerOf, judgeOf } from '../assignments/description/judge.ts';
import { SharedRunner } from '../assignments/shared-runner.ts';
import { readText } from '../base/files.ts';
import { linesOf, sameOutput } from '../base/text.ts';
import type { TestCase } from '../model/case.ts';
import type { Game, Judgement } from '../model/game.ts';
import type { Contract } from '../model/program.ts';
import { answerKey, type RecordedCase, type RecordedPart } from './recording.ts';

export interface Replayed {
  readonly game: Game<string>;
  /** The simplest first. */
  readonly suite: readonly TestCase[];
  /** The path of a case's input. */
  fileOf(input: string): string;
}

type ReadCase = RecordedCase & { readonly at: number; readonly expected: string };

const wordsIn = (text: string): string =>
  text
    .toLowerCase()
    .match(/-?[\p{L}\p{N}]+/gu)
    ?.join(' ') ?? '';

function judgeText(
  { rule, foreseen = {}, formRule }: RecordedCase,
  output: string,
  expected: string,
): Judgement {
  if (sameOutput(output, expected)) return { right: true };
  const [given, wanted] = [linesOf(output), linesOf(expected)];
  const line = [...given, undefined].findIndex((each, at) => each !== wanted[at]) + 1;
  const reason =
    given.length === 0 ? 'The program printed nothing.' : `Line ${line} of the output is not the right one.`;
  const key = answerKey(output);
  const known = Object.keys(foreseen).find((id) => foreseen[id]?.includes(key));
  if (known) return { right: false, rule: known, reason };
  if (formRule && wordsIn(output) === wordsIn(expected))
    return { right: false, rule: formRule, ofForm: true, reason: `The words are right. ${reason}` };
  return {
    right: false,
    rule,
    reason: `${reason}\nThe case was chosen for that rule, but the cause may be another.`,
  };
}

function contractIn(folder: string, { contract }: RecordedPart, taskOf: (input: string) => string): Contract {
  const { entry, provided, ...places } = contract;
  const common = { ...places, provided: provided?.map((path) => resolve(folder, path)) };
  if (entry?.kind !== 'parts') return { ...common, entry };
  const drivers = Object.entries(entry.drivers).map(([language, driver]) => [
    language,
    { ...driver, sources: resolve(folder, driver.sources) },
  ]);
  return { ...common, entry: { ...entry, drivers: Object.fromEntries(drivers), taskOf } };
}

export async function replay(folder: string, part: RecordedPart): Promise<Replayed> {
  // A checkout or an editor on Windows may have changed the line ends.
  const read = async (name: string): Promise<string> =>
    (await readText(resolve(folder, name), { encoding: 'utf-8' })).replaceAll('\r\n', '\n');
  const cases = new Map<string, ReadCase>();
  for (const [at, each] of part.cases.entries())
    cases.set(await read(`${each.stem}.in`), { ...each, at, expected: await read(`${each.stem}.ans`) });
  const of = (input: string): ReadCase => cases.get(input) as ReadCase;
  const taskOf = (input: string): string => of(input).task;
  const contract = contractIn(folder, part, taskOf);

  const { title, tasks, rules, marking, checker } = part;
  const helper =
    checker &&
    (await helperAt(new SharedRunner({ sandbox: 'off', jobs: 1 }), 'the checker', {
      ...checker,
      path: resolve(folder, checker.path),
    }));
  const compare = helper ? checkerComparer(helper) : marking && comparerOf(marking, contract);
  const game: Game<string> = {
    ...{ name: 'kit', title, tasks, rules, contract, taskOf },
    ...{ readings: [], examples: [], families: [], invariants: [], shrinkSteps: [], mistakes: [] },
    parse: (text) => text,
    print: (input) => input,
    whyNotAllowed: (input) => (cases.has(input) ? undefined : 'the kit has no answer to it'),
    complexity: (input) => [of(input).at],
    solve: (input) => of(input).expected,
    hasSeveralAnswers: () => checker !== undefined,
    draw: (input) => ({ overview: of(input).scene, steps: [] }),
    ...(marking && compare
      ? judgeOf(marking, compare, (input) => of(input).specials ?? [])
      : { judge: (input, output, _choice, expected) => judgeText(of(input), output, expected) }),
  };
  return {
    game,
    suite: [...cases].map(([input, { expected, task, rule }]) => ({
      ...{ input, expected, task, rule },
      ...{ source: 'saved', draw: null },
    })),
    fileOf: (input) => resolve(folder, `${of(input).stem}.in`),
  };
}
