/** Changes a case through the choices that its family made. Whatever a family draws is legal, so this suits any game. */
import { groupBy } from '../../base/lists.ts';
import type { Draw } from '../../model/case.ts';
import { type Made, rangeOf } from '../steered-random.ts';
import type { Change, Dials, Tools } from './proposal.ts';

interface Choice extends Made {
  readonly at: number;
}

/** Many choices leave no mark on the case, so a change is tried in several places. */
const TRIES = 8;

function forcing(draw: Draw, made: readonly Made[], changes: readonly Change[]): Draw {
  const values = new Map(changes);
  const all = made.map((choice, at) => ({ ...choice, value: values.get(at) ?? choice.value }));
  return {
    ...draw,
    forced: Object.fromEntries(
      [...groupBy(all, rangeOf)].map(([range, some]) => [range, some.map(({ value }) => value)]),
    ),
  };
}

export function drawDials(draw: Draw | null, made: readonly Made[]): Dials {
  const fits = ([at, value]: Change): boolean => {
    const { least = 0, most = -1 } = made[at] ?? {};
    return Number.isInteger(value) && value >= least && value <= most;
  };
  const ranges = made.map(rangeOf);
  return {
    values: made.map(({ value }) => value),
    turned: (changes) =>
      draw && changes.length > 0 && changes.every(fits) ? [forcing(draw, made, changes)] : [],
    fieldOf: (at) => ranges[at] as string,
    alike: (at) => [...ranges.keys()].filter((other) => ranges[other] === ranges[at]),
  };
}

function valueFor({ least, most, value }: Made, { chance, constants }: Tools): number {
  const near = constants.numbers.filter((each) => each >= least && each <= most);
  const constant = Math.round(chance.pick(near) ?? most) + chance.pick([0, 0, 1, -1]);
  const any = chance.between(least, most);
  return Math.max(
    least,
    Math.min(most, chance.pick([least, most, most, constant, any, any, any, value + chance.sign()])),
  );
}

/** The choices of one range that follow each other, such as the items of a list. One other may stand between two. */
function runsIn(open: readonly Choice[]): Choice[][] {
  const runs: Choice[][] = [];
  for (const alike of groupBy(open, rangeOf).values()) {
    for (const [index, choice] of alike.entries()) {
      if (choice.at - (alike[index - 1]?.at ?? -9) > 2) runs.push([]);
      runs.at(-1)?.push(choice);
    }
  }
  return runs;
}

function changesTo(run: readonly Choice[], tools: Tools): Change[] {
  const { chance } = tools;
  const start = chance.between(0, run.length - 1);
  const first = run[start] as Choice;
  const stretch = chance.happens(0.4) ? run : run.slice(start, start + chance.size(run.length));
  return chance.pick<() => Change[]>([
    () => [[first.at, valueFor(first, tools)]],
    () => [[first.at, valueFor(first, tools)]],
    () => stretch.map((choice) => [choice.at, valueFor(choice, tools)]),
    () => {
      const pattern = Array.from({ length: chance.size(3) }, () => valueFor(first, tools));
      return stretch.map(({ at }, turn) => [at, pattern[turn % pattern.length] as number]);
    },
    () => {
      // One value comes in or goes out, and the rest move along.
      const shift = chance.sign();
      return run.slice(start).map(({ at }, turn) => [at, run[start + turn + shift]?.value ?? first.value]);
    },
  ])();
}

/** A choice goes another way, or a stretch of them does, or the family draws anew. */
export function* steered(draw: Draw, made: readonly Made[], tools: Tools): Generator<Draw> {
  const { chance } = tools;
  const runs = runsIn(made.flatMap((choice, at) => (choice.least < choice.most ? { ...choice, at } : [])));
  for (let tries = 0; tries < TRIES; tries++) {
    const some = Array.from(
      { length: chance.size(2) },
      () => chance.weighted(runs, ({ length }) => Math.sqrt(length)) ?? [],
    ).filter(({ length }) => length > 0);
    yield some.length === 0 || chance.happens(0.05)
      ? { variant: draw.variant, seed: chance.between(0, 2 ** 32 - 1) }
      : forcing(
          draw,
          made,
          some.flatMap((run) => changesTo(run, tools)),
        );
  }
}
