import type { ShrinkStep } from '../../harness/model/game.ts';

/** The list with a stretch cut out: all of it, then each half, each quarter, down to each item. */
export function* withoutStretches<Item>(items: readonly Item[]): Generator<Item[]> {
  for (let length = items.length; length >= 1; length = length === 1 ? 0 : Math.ceil(length / 2)) {
    for (let start = 0; start < items.length; start += length) yield items.toSpliced(start, length);
  }
}

/** Numbers from `target` up to just short of `value`, halving the gap each time. */
export function* towards(target: number, value: number): Generator<number> {
  for (let gap = value - target; gap !== 0; gap = Math.trunc(gap / 2)) yield value - gap;
}

/** A step that has something to offer only in these tasks. */
export function stepIn<Case extends { readonly task: string }, Own extends Case>(
  tasks: readonly Own['task'][],
  id: string,
  smaller: (instance: Own) => Iterable<Case>,
): ShrinkStep<Case> {
  const isOwn = (instance: Case): instance is Own => tasks.includes(instance.task);
  return { id, smaller: (instance) => (isOwn(instance) ? smaller(instance) : []) };
}
