/** Changes a case through the choices that its family made. Whatever a family draws is legal, so this suits any game. */
import type { Draw } from '../../model/case.ts';
import type { Made } from '../steered-random.ts';
import type { Change, Dials, Tools } from './proposal.ts';

function forcing(draw: Draw, changes: readonly Change[]): Draw {
  return { ...draw, forced: { ...draw.forced, ...Object.fromEntries(changes) } };
}

export function drawDials(draw: Draw | null, made: readonly Made[]): Dials {
  const fits = ([at, value]: Change): boolean => {
    const { least = 0, most = -1 } = made[at] ?? {};
    return Number.isInteger(value) && value >= least && value <= most;
  };
  return {
    values: made.map(({ value }) => value),
    turned: (changes) => (draw && changes.length > 0 && changes.every(fits) ? [forcing(draw, changes)] : []),
    fieldOf: (at) => `${made[at]?.least} ${made[at]?.most}`,
    alike: (at) =>
      made.flatMap(({ least, most }, other) =>
        least === made[at]?.least && most === made[at]?.most ? other : [],
      ),
  };
}

/** A few choices go another way, or a stretch of them all the same way, or the family draws anew. */
export function steered(draw: Draw, made: readonly Made[], { chance, constants }: Tools): Draw {
  const open = made.flatMap((choice, at) => (choice.least < choice.most ? { ...choice, at } : []));
  const start = chance.pick(open);
  if (!start || chance.happens(0.1)) return { variant: draw.variant, seed: chance.between(0, 2 ** 32 - 1) };
  const valueFor = ({ least, most, value }: Made): number => {
    const near = constants.numbers.filter((each) => each >= least && each <= most);
    const constant = Math.round(chance.pick(near) ?? most) + chance.pick([0, 0, 1, -1]);
    const any = chance.between(least, most);
    return Math.max(
      least,
      Math.min(most, chance.pick([least, most, constant, any, any, value + chance.sign()])),
    );
  };
  if (chance.happens(0.7)) {
    const some = [start, ...chance.shuffled(open).slice(0, chance.size(4) - 1)];
    return forcing(
      draw,
      some.map((choice) => [choice.at, valueFor(choice)]),
    );
  }
  const alike = open.filter(
    ({ at, least, most }) => at >= start.at && least === start.least && most === start.most,
  );
  const pattern = Array.from({ length: chance.size(3) }, () => valueFor(start));
  const length = chance.happens(0.5) ? alike.length : chance.size(alike.length);
  return forcing(
    draw,
    alike.slice(0, length).map(({ at }, turn) => [at, pattern[turn % pattern.length] as number]),
  );
}
