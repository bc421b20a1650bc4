/** Finds the kinds of input that most programs fail although they pass the examples. The assignment may not ask for them. */
import type { TestCase } from '../../model/case.ts';
import type { Game } from '../../model/game.ts';
import type { Checked } from '../../model/result.ts';
import type { DoubtfulKind } from './results.ts';

const MIN_FAILING = 2;
const MAX_SHOWN = 3;
/** A program fails a kind if it fails this share of its cases, and so many times more of them than of the others. */
const LEAST_SHARE = 0.05;
const CONTRAST = 5;
/** Longer inputs would be parsed for each restriction, and tell no more. */
const MAX_LENGTH = 5000;

interface Marks {
  /** Positions in the suite. */
  readonly failed: ReadonlySet<number>;
  readonly ran: number;
  /** It ran into a limit, so only its first failure is sure to have been run. */
  readonly gaveUp: boolean;
}

export interface KindTally {
  add(checked: Checked): void;
  doubtful(): DoubtfulKind[];
}

function failsKind(
  { failed, ran, gaveUp }: Marks,
  inside: ReadonlySet<number>,
  all: readonly number[],
): boolean {
  if (gaveUp) return inside.has(all.find((at) => failed.has(at)) ?? -1);
  const [within, without] = [true, false].map((side) => {
    const cases = all.filter((at) => at < ran && inside.has(at) === side);
    return cases.filter((at) => failed.has(at)).length / Math.max(1, cases.length);
  }) as [number, number];
  return within >= LEAST_SHARE && within >= CONTRAST * without;
}

function doubtfulKinds(
  game: Game,
  suite: readonly TestCase[],
  failing: readonly Marks[],
  passing: number,
): DoubtfulKind[] {
  let all = [...suite.keys()].filter(
    (at) =>
      !['given', 'test'].includes(suite[at]?.source as string) &&
      (suite[at] as TestCase).input.length <= MAX_LENGTH,
  );
  const instances = new Map(all.map((at) => [at, game.parse((suite[at] as TestCase).input)]));
  const kinds = (game.restrictions?.() ?? []).map(({ excludes, ...restriction }) => ({
    restriction,
    inside: new Set(all.filter((at) => excludes(instances.get(at)))),
  }));
  const found: DoubtfulKind[] = [];
  while (found.length < MAX_SHOWN) {
    // Of those that account for as many programs and nearly as many failures, the one that rules out least.
    const rated = kinds
      .map(({ restriction, inside }) => {
        const programs = failing.filter((marks) => failsKind(marks, inside, all));
        const failures = all.filter(
          (at) =>
            inside.has(at) && 2 * programs.filter(({ failed }) => failed.has(at)).length > programs.length,
        );
        return { restriction, inside, programs: programs.length, failures };
      })
      .filter(
        ({ programs, failures }) => programs >= MIN_FAILING && 2 * programs > passing && failures.length > 0,
      );
    const most = Math.max(...rated.map(({ programs, failures }) => programs * failures.length));
    const [best] = rated
      .filter(({ programs, failures }) => programs * failures.length >= 0.98 * most)
      .sort((first, second) => first.inside.size - second.inside.size);
    if (!best) break;
    const [{ input, expected }] = best.failures
      .map((at) => suite[at] as TestCase)
      .sort((a, b) => a.input.length - b.input.length) as [TestCase];
    found.push({ ...best.restriction, input, expected, rule: null, failed: best.programs, ran: passing });
    all = all.filter((at) => !best.inside.has(at));
  }
  return found;
}

export function kindTally(game: Game, suite: readonly TestCase[]): KindTally {
  const failing: Marks[] = [];
  let passing = 0;
  return {
    add({ result, failedCases }) {
      if (
        !game.restrictions ||
        result.cases === 0 ||
        failedCases.some((at) => suite[at]?.source === 'example')
      )
        return;
      passing++;
      const gaveUp = result.failures.some(({ verdict }) => verdict.endsWith('-limit'));
      if (failedCases.length > 0) failing.push({ failed: new Set(failedCases), ran: result.cases, gaveUp });
    },
    doubtful: () => (2 * failing.length > passing ? doubtfulKinds(game, suite, failing, passing) : []),
  };
}
