/** Mistakes in picking a direction. */

import { DIRECTIONS, type Direction, type Insect } from '../../../engine/insects/vocabulary.ts';
import { pairs } from '../../shared/lists.ts';
import type { Change, Mutant } from '../../shared/mutants.ts';
import type { RuleId } from '../rules.ts';
import { against } from './declare.ts';
import { amountsIn, type Entity, isFood, type Model } from './models/steps.ts';

const mostFood = against('most-food');
const priority = against('direction-priority');

function valuing(worth: (amounts: number[]) => number): Change<Model> {
  return () => ({ worth: (entities) => worth(amountsIn(entities)) });
}

function blockedBy(blocks: (mover: Insect, other: Insect) => boolean): Change<Model> {
  return (old) => ({
    worth: (entities, mover, direction) => {
      const end = entities.findIndex((entity: Entity) => !isFood(entity) && blocks(mover, entity));
      return old.worth(end < 0 ? entities : entities.slice(0, end), mover, direction);
    },
  });
}

function narrowed(narrow: (value: number) => number): Change<Model> {
  return (old) => ({
    worth: (...look) => narrow(old.worth(...look)),
    total: (walk) => narrow(old.total(walk)),
  });
}

function ranked(rank: (direction: Direction) => number): Change<Model> {
  return (old) => ({
    directions: (kind) => old.directions(kind).toSorted((first, second) => rank(first) - rank(second)),
  });
}

/** The other directions keep their places. */
function swapped(first: Direction, second: Direction): Change<Model> {
  return (old) => ({
    directions: (kind) => {
      const own = old.directions(kind);
      const order = old
        .directions('Ant')
        .map((way) => (way === first ? second : way === second ? first : way));
      return [...order.filter((way) => own.includes(way)), ...own.filter((way) => !order.includes(way))];
    },
  });
}

const CLOCKWISE = ['North', 'North-East', 'East', 'South-East', 'South', 'South-West', 'West', 'North-West'];

export const choosingMutants: readonly Mutant<RuleId, Model>[] = [
  mostFood(
    'direction-not-by-sum',
    'An insect goes for the largest single food instead of the largest sum.',
    valuing((amounts) => Math.max(0, ...amounts)),
  ),
  mostFood(
    'direction-by-count',
    'An insect goes for the most food points, whatever their amounts.',
    valuing((amounts) => amounts.length),
  ),
  mostFood(
    'direction-by-nearest',
    'Only the nearest food in each direction is counted.',
    valuing((amounts) => amounts[0] ?? 0),
  ),
  mostFood(
    'direction-by-farthest',
    'Only the farthest food in each direction is counted.',
    valuing((amounts) => amounts.at(-1) ?? 0),
  ),
  mostFood(
    'first-food-wins',
    'An insect takes the first direction that has any food at all.',
    valuing((amounts) => Math.min(1, amounts.length)),
  ),
  mostFood('sum-not-reset', 'Each direction is credited with the food of those before it too.', (old) => ({
    choose: (options) => {
      let carried = 0;
      return old.choose(
        options.map((option) => {
          carried += option.worth;
          return { ...option, worth: carried };
        }),
      );
    },
  })),
  mostFood('looks-one-step', 'An insect looks only at the first cell that it would land on.', (old) => ({
    lands: (sighting) =>
      old.lands(sighting) &&
      (sighting.during === 'moving' || sighting.distance <= (sighting.mover.kind === 'Grasshopper' ? 2 : 1)),
  })),
  mostFood(
    'foe-blocks-sight',
    'Food behind an insect of another colour is not counted.',
    blockedBy((mover, other) => mover.colour !== other.colour),
  ),
  mostFood(
    'insects-block-sight',
    'Food behind any insect is not counted.',
    blockedBy(() => true),
  ),
  against('same-colour')(
    'friend-blocks-sight',
    'Food behind an insect of the same colour is not counted.',
    blockedBy((mover, other) => mover.colour === other.colour),
  ),
  ...DIRECTIONS.map((way) =>
    mostFood(`blind-to-the-${way.name}`, `Food to the ${way.name} is never counted.`, (old) => ({
      worth: (entities, mover, direction) => (direction === way ? 0 : old.worth(entities, mover, direction)),
    })),
  ),
  mostFood(
    'sums-in-a-byte',
    'Sums of food wrap round above 127, as in a byte.',
    narrowed((value) => (value << 24) >> 24),
  ),
  mostFood(
    'sums-in-a-short',
    'Sums of food wrap round above 32767, as in a short.',
    narrowed((value) => (value << 16) >> 16),
  ),
  mostFood('sums-in-a-float', 'Large sums of food are rounded, as in a float.', narrowed(Math.fround)),

  priority(
    'tie-last-direction-wins',
    'A tie between directions with food goes to the last instead of the first.',
    (old) => ({
      choose: (options) =>
        old.choose(options.some(({ worth }) => worth > 0) ? options.toReversed() : options),
    }),
  ),
  priority(
    'every-tie-goes-last',
    'Every tie, with or without food, goes to the last direction instead of the first.',
    (old) => ({
      choose: (options) => old.choose(options.toReversed()),
    }),
  ),
  priority(
    'no-food-skips-offboard-direction',
    'With no food in sight, an insect avoids a direction that leaves the board at once.',
    (old) => ({
      choose: (options) =>
        old.choose(options.map((option) => (option.leavesAtOnce ? { ...option, worth: -1 } : option))),
    }),
  ),
  priority(
    'no-food-always-north',
    'With no food in sight every insect goes North, even a spider.',
    (old) => ({
      choose: (options) => (options.every(({ worth }) => worth === 0) ? DIRECTIONS[0] : old.choose(options)),
    }),
  ),
  priority(
    'no-food-last-direction',
    'With no food in sight, an insect takes its last direction instead of its first.',
    (old) => ({
      choose: (options) =>
        old.choose(options.every(({ worth }) => worth === 0) ? options.toReversed() : options),
    }),
  ),
  priority(
    'diagonals-win-ties',
    'An ant prefers a diagonal when it ties with a straight direction.',
    ranked(({ name }) => (name.includes('-') ? 0 : 1)),
  ),
  priority(
    'ties-go-clockwise',
    'Ties go round the compass (North, North-East, East, ...) instead of straight directions first.',
    ranked(({ name }) => CLOCKWISE.indexOf(name)),
  ),
  ...pairs(DIRECTIONS).map(([first, second]) =>
    priority(
      `priority-swaps-${first.name}-and-${second.name}`,
      `${first.name} and ${second.name} have changed places in the order of priority.`,
      swapped(first, second),
    ),
  ),
];
