/** What a set of tests is chosen for, in falling order of worth. */
import { countEach } from '../../base/lists.ts';
import { lineCount } from '../../cases/shrink/order.ts';
import { isGenerated } from '../../cases/suite.ts';
import type { Candidate, SuspectName } from './candidate.ts';
import { cover, type Goal } from './cover.ts';

const WORTH = {
  suspect: { first: 1e9, again: 30, required: true },
  boundary: { first: 3e6, again: 0, required: true },
  /** A small case that shows this rule. */
  rule: { first: 1e6, again: 0, required: false },
  /** A small case that catches this suspect, where the tests are for a student to read. */
  witness: { first: 3e5, again: 0, required: false },
  /** The answer hangs on the boundary. */
  decisive: { first: 1e5, again: 0, required: false },
  branch: { first: 2e3, again: 0, required: false },
  situation: { first: 1e3, again: 30, required: false },
  /** A family's own idea of a different case. It is all that a game without situations has. */
  variant: { first: 20, again: 2, required: false },
} as const satisfies Record<string, Goal>;

type Aim = readonly [kind: keyof typeof WORTH, id: string];

/** Small enough to work through by hand. */
export function isSmall(input: string): boolean {
  return lineCount(input) <= 12 && input.length <= 200;
}

/** Tasks may be handed in one at a time, so each has to be covered by itself. */
export function suspectKey(task: string, name: SuspectName): string {
  return `${task} ${name.kind} ${name.id}`;
}

export function situationKey(task: string, situation: string): string {
  return `${task} situation ${situation}`;
}

export function boundaryKey(task: string, sentence: string): string {
  return `${task} boundary ${sentence}`;
}

function findingsOf<Case>({ task, catches, situations, boundaries, branches = [] }: Candidate<Case>): Aim[] {
  return [
    ...[...catches.keys()].map((suspect): Aim => ['suspect', suspectKey(task, suspect)]),
    ...situations.map((situation): Aim => ['situation', situationKey(task, situation)]),
    ...boundaries.map((sentence): Aim => ['boundary', boundaryKey(task, sentence)]),
    ...branches.map((branch): Aim => ['branch', `${task} branch ${branch}`]),
  ];
}

/** Everything that a case catches, shows or reaches. */
export function keysOf<Case>(each: Candidate<Case>): string[] {
  return findingsOf(each).map(([, key]) => key);
}

function aimsOf<Case>(each: Candidate<Case>, areRead: boolean): Aim[] {
  const aims = findingsOf(each);
  for (const suspect of areRead && isSmall(each.input) ? each.catches.keys() : [])
    aims.push(['witness', `small ${suspectKey(each.task, suspect)}`]);
  for (const sentence of each.decisive ?? []) aims.push(['decisive', `${each.task} decisive ${sentence}`]);
  if (each.source === 'witness' && isSmall(each.input)) aims.push(['rule', `${each.task} rule ${each.rule}`]);
  if (each.draw) aims.push(['variant', `${each.task} family ${each.source} ${each.draw.variant}`]);
  return aims;
}

/** Where not all situations fit, those go first to which the game's families give more of their cases. */
function goalOf(kind: keyof typeof WORTH, timesDrawn: number): Goal {
  const goal = WORTH[kind];
  return kind === 'situation' ? { ...goal, first: goal.first * (1 + Math.log2(timesDrawn) / 8) } : goal;
}

/** The assignment's examples and its own tests. */
export const isGiven = ({ source }: Candidate<unknown>): boolean => source === 'example' || source === 'test';

/** The best `count` cases of the pool, the given ones first. */
export function pickBest<Case>(
  pool: readonly Candidate<Case>[],
  count: number,
  areRead: boolean = false,
): Candidate<Case>[] {
  const goals: Goal[] = [];
  const positions = new Map<string, number>();
  const drawn = countEach(pool.filter(isGenerated).flatMap(keysOf));
  const position = ([kind, key]: Aim): number => {
    if (!positions.has(key)) positions.set(key, goals.push(goalOf(kind, drawn.get(key) ?? 1)) - 1);
    return positions.get(key) as number;
  };
  const options = pool.map((each) => ({
    meets: aimsOf(each, areRead).map(position),
    cost: Math.log2(each.input.length + 1),
  }));
  const fixed = [...pool.keys()].filter((index) => isGiven(pool[index] as Candidate<Case>));
  return cover({ goals, options, fixed, count }).map((index) => pool[index] as Candidate<Case>);
}
