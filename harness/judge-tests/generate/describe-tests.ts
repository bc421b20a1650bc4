/** Puts chosen tests in reading order, and gives each a name and a purpose. */

import { countEach } from '../../base/lists.ts';
import { slug } from '../../base/text.ts';
import { compareRanked, ranked } from '../../cases/shrink/order.ts';
import type { Game } from '../../model/game.ts';
import type { Candidate, SuspectName } from './candidate.ts';
import { boundaryKey, isSmall, keysOf, situationKey, suspectKey } from './goals.ts';

const KINDS = ['example', 'small', 'large'] as const;

export interface JudgeTest {
  /** Sorts in running order, and is a safe file name on every judge. */
  readonly name: string;
  readonly input: string;
  readonly expected: string;
  readonly task: string;
  readonly kind: (typeof KINDS)[number];
  readonly rule: string | null;
  readonly purpose: string;
  readonly severalAnswers: boolean;
  readonly catches: readonly SuspectName[];
  readonly situations: readonly string[];
  readonly boundaries: readonly string[];
}

function kindOf<Case>({ source, input }: Candidate<Case>): JudgeTest['kind'] {
  if (source === 'example') return 'example';
  return isSmall(input) ? 'small' : 'large';
}

/** A test is there for what the fewest others do. */
function purposeOf<Case>(
  game: Game<Case>,
  test: Candidate<Case>,
  times: ReadonlyMap<string, number>,
): Pick<JudgeTest, 'rule' | 'purpose'> {
  if (test.source === 'example') return { rule: null, purpose: 'An example from the assignment.' };
  const given = test.source === 'test' && game.tests?.get(test.input);
  if (given) return { rule: null, purpose: `The assignment's own test ${given.name}.` };
  const rivals = (suspect: SuspectName): number => Number(times.get(suspectKey(test.task, suspect))) - 1;
  const caught = [...test.catches.keys()].sort((a, b) => rivals(a) - rivals(b));
  const own = test.source === 'witness' ? caught.find(({ rule }) => rule === test.rule) : undefined;
  const aim = own && rivals(own) === 0 ? own : (caught.find((suspect) => rivals(suspect) === 0) ?? own);
  const alone = test.boundaries.filter((each) => times.get(boundaryKey(test.task, each)) === 1);
  if (test.source === 'boundary' && (alone.length > 0 || !aim))
    return {
      rule: test.rule,
      purpose: `Reaches: ${(alone.length > 0 ? alone : test.boundaries).join('; ')}.`,
    };
  if (aim) return { rule: aim.rule ?? test.rule, purpose: `Catches: ${aim.sentence}` };
  const built =
    game.families.find(({ id }) => id === test.source) ?? game.rules.find(({ id }) => id === test.rule);
  const only = test.situations.filter((each) => times.get(situationKey(test.task, each)) === 1);
  const shown = only.length > 0 ? ` No other test has: ${only.join(', ')}.` : '';
  return { rule: test.rule, purpose: `${built?.sentence ?? 'A saved counterexample.'}${shown}` };
}

export function describeTests<Case>(game: Game<Case>, chosen: readonly Candidate<Case>[]): JudgeTest[] {
  const times = countEach(chosen.flatMap(keysOf));
  const rows = chosen.map((test) => ({
    test,
    kind: kindOf(test),
    rank: ranked(game, test.instance),
    ...purposeOf(game, test, times),
  }));
  type Row = (typeof rows)[number];
  const taskOrder = ({ test }: Row): number => game.tasks.findIndex(({ id }) => id === test.task);
  const ruleOrder = ({ kind, rule }: Row): number =>
    kind === 'small' ? game.rules.findIndex(({ id }) => id === rule) : 0;
  rows.sort((a, b) => {
    if (a.kind !== b.kind || a.kind === 'example') return KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind);
    return taskOrder(a) - taskOrder(b) || ruleOrder(a) - ruleOrder(b) || compareRanked(a.rank, b.rank);
  });
  const digits = Math.max(2, String(rows.length).length);
  return rows.map(({ test, kind, rule, purpose }, index) => {
    const words = [game.tasks.length > 1 ? test.task : '', kind === 'small' ? '' : kind, rule ?? ''];
    return {
      name: slug([String(index + 1).padStart(digits, '0'), ...new Set(words)].join(' ')),
      input: test.input,
      expected: test.expected,
      task: test.task,
      kind,
      rule,
      purpose,
      severalAnswers: game.hasSeveralAnswers?.(test.instance) ?? false,
      catches: [...test.catches.keys()],
      situations: test.situations,
      boundaries: test.boundaries,
    };
  });
}
