/** Recorded answers as the reference, and a game's parts made to take its own tests as they are. */
import { join } from 'node:path';
import { GameError } from '../../base/errors.ts';
import { hashOf } from '../../base/hash.ts';
import { abridged } from '../../base/text.ts';
import type { FixedTest, Game } from '../../model/game.ts';
import { gameFault, shownPath } from '../fault.ts';
import { groupIds, withGroups } from './groups.ts';
import type { DescriptionFile } from './read.ts';
import type { Reference } from './reference.ts';
import type { Sample } from './samples.ts';
import type { OwnTest } from './tests.ts';

const UNKNOWN = 'the assignment has no solution, so only its tests have answers';

/** For a description without a solution. */
export function recordedOnly(
  file: DescriptionFile,
  samples: readonly Sample[],
  tests: readonly OwnTest[],
): Reference {
  const answers = new Map(samples.flatMap(({ input, answer }) => (answer ? [[input, answer.text]] : [])));
  for (const { input, answer } of tests) if (answer !== undefined) answers.set(input, answer);
  if (answers.size === 0) file.fail([], 'it needs a solution, or tests with answers');
  const test = tests.find(({ input }) => !answers.has(input));
  if (test) file.fail(['tests'], `${test.name} has no answer, and there is no solution to give one`);
  if (samples.some(({ input }) => !answers.has(input)))
    file.fail(['samples'], 'without a solution, each sample needs its answer');
  return {
    async solve(input) {
      const answer = answers.get(input);
      if (answer !== undefined) return answer;
      throw new GameError(`${file.path}: ${UNKNOWN}, and this is none of them:\n${abridged(input, 8)}`);
    },
    screen: async (input) => (answers.has(input) ? undefined : UNKNOWN),
  };
}

/** The default leaves room for twice the longest answer, and a limit that no right program could keep is refused. */
function withRoomFor(file: DescriptionFile, tests: readonly OwnTest[], defaults: object = {}): object {
  const kib = ({ answer = '' }: OwnTest): number => Math.ceil(Buffer.byteLength(answer) / 1024);
  const longest = tests.reduce((most, each) => (kib(each) > kib(most) ? each : most));
  const { outputLimit = 0 } = defaults as { outputLimit?: number };
  if (file.description.settings?.outputLimit === undefined)
    return { ...defaults, outputLimit: Math.min(65_536, Math.max(outputLimit, 2 * kib(longest))) };
  if (outputLimit < kib(longest))
    file.fail(['settings', 'outputLimit'], `the answer to ${longest.name} takes ${kib(longest)} KiB`);
  return defaults;
}

/** Two answers to one input have to agree. */
function answersOf(file: DescriptionFile, game: Game<string>, own: readonly OwnTest[]): Map<string, string> {
  const first = new Map<string, { name: string; answer: string }>();
  for (const { name, input, answer } of own) {
    if (answer === undefined) continue;
    const other = first.get(input);
    if (!other) first.set(input, { name, answer });
    else if (answer !== other.answer && !game.judge(input, answer, {}, other.answer).right)
      throw gameFault(shownPath(join(file.folder, name)), `${other.name} has this input and another answer`);
  }
  return new Map([...first].map(([input, { answer }]) => [input, answer]));
}

export function withTests(file: DescriptionFile, own: readonly OwnTest[], game: Game<string>): Game<string> {
  if (own.length === 0) return game;
  const ids = groupIds(file);
  const answers = answersOf(file, game, own);
  const tests = new Map<string, FixedTest>();
  for (const { name, input, groups } of own) {
    const known = tests.get(input);
    const all = new Set([...(known?.groups ?? []), ...groups.map((at) => ids[at] as string)]);
    tests.set(input, { name: known?.name ?? name, groups: [...all] });
  }
  const contents = [...tests].map(([input, { groups }]) =>
    [hashOf([input]), answers.has(input) && hashOf([answers.get(input) as string]), ...groups].join(),
  );
  return withGroups(file, {
    ...game,
    tests,
    defaults: withRoomFor(file, own, game.defaults),
    parse: (text) =>
      [text, text.replaceAll('\r\n', '\n')].find((each) => tests.has(each)) ?? game.parse(text),
    whyNotAllowed: (input) => (tests.has(input) ? undefined : game.whyNotAllowed?.(input)),
    screen: async (input) => (answers.has(input) ? undefined : game.screen?.(input)),
    solve: (input, choice) => answers.get(input) ?? game.solve(input, choice),
    revision: hashOf([game.revision ?? '', contents.sort().join(' ')]),
  });
}
