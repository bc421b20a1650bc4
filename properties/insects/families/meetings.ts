/** Families about what an insect meets on its way, and what that leaves for the next. */

import { type Case, GAITS, KINDS } from '../../../engine/insects/vocabulary.ts';
import type { Position } from '../../../engine/vocabulary.ts';
import type { Family } from '../../../harness/model/game.ts';
import { builtForEach } from '../../shared/dice.ts';
import { product } from '../../shared/lists.ts';
import { eachAt } from '../../shared/situations.ts';
import { cellAlong } from '../common/encounters.ts';
import { HEADINGS, runUp } from './sketch.ts';

/** More than the food that lures later movers, so that the first keeps to its path. */
const LURE = 9;
const STRAIGHT = GAITS.Grasshopper.directions;

const jumps: Family<Case> = {
  id: 'jumps',
  rule: 'grasshopper-jump',
  sentence: 'A grasshopper jumps over food and foes in each direction, and others come for what it left.',
  weight: 5,
  cases: builtForEach(product(['food', 'foe', 'decoy'], STRAIGHT), (dice, [over, direction]) => {
    const { sketch, insect, path } = runUp(dice, { kind: 'Grasshopper', direction }, dice.between(1, 3));
    const jumped = cellAlong(dice.pick(path), direction, -1);
    sketch.food(path.at(-1), LURE);
    if (over === 'food') sketch.food(jumped);
    if (over === 'foe') sketch.insect(jumped, { notColour: insect.colour, bystander: true });
    if (over === 'decoy')
      for (const way of STRAIGHT) sketch.food(cellAlong(insect, way, 1), way === direction ? 1 : 20);
    if (dice.chance(0.7)) sketch.sendAcross(jumped);
    return sketch.finish();
  }),
  reaches: eachAt(
    STRAIGHT.flatMap(({ name }) => [`jumps food to the ${name}`, `jumps a foe to the ${name}`]),
    0.08,
  ),
};

const foes: Family<Case> = {
  id: 'foes',
  rule: 'kill',
  sentence: 'Each type dies in each direction with food before and behind its killer, whom others then meet.',
  weight: 8,
  cases: builtForEach(product([false, true], HEADINGS), (dice, [sameKind, heading]) => {
    const { sketch, insect, path } = runUp(dice, heading, dice.between(3, 4));
    const at = dice.between(0, path.length - 2);
    const wish = { notColour: insect.colour, bystander: true };
    const killer = sketch.insect(path[at], { ...wish, kind: sameKind ? insect.kind : undefined });
    sketch.food(path.at(-1), LURE);
    if (at > 0) sketch.food(path[dice.between(0, at - 1)]);
    if (dice.chance(0.3)) sketch.insect(dice.pick(path), wish);
    if (killer && dice.chance(0.7))
      sketch.sendAcross(killer, dice.chance(0.5) ? { colour: insect.colour } : {});
    return sketch.finish();
  }),
  reaches: {
    ...eachAt(
      KINDS.map((kind) => `${kind} dies short of food`),
      0.2,
    ),
    'eats and then dies': 0.5,
    'dies on one that has killed before': 0.3,
  },
};

const friends: Family<Case> = {
  id: 'friends',
  rule: 'same-colour',
  sentence: 'Each type passes a friend in each direction, and a foe then runs into that friend.',
  weight: 6,
  cases: builtForEach(HEADINGS, (dice, heading) => {
    const { sketch, insect, path } = runUp(dice, heading, dice.between(2, 4));
    const friend = sketch.insect(dice.pick(path.slice(0, -1)), { colour: insect.colour, bystander: true });
    sketch.food(path.at(-1), LURE);
    if (dice.chance(0.3)) sketch.insect(dice.pick(path), { bystander: true });
    if (friend && dice.chance(0.7)) sketch.sendAcross(friend, { notColour: insect.colour });
    return sketch.finish();
  }),
  reaches: {
    ...eachAt(
      KINDS.map((kind) => `${kind} passes a friend`),
      0.2,
    ),
    'dies on one that was passed': 0.4,
  },
};

const leftovers: Family<Case> = {
  id: 'leftovers',
  rule: 'eating',
  sentence: 'Later insects cross the food that the first ate, or that it died short of.',
  weight: 6,
  cases: builtForEach(product([false, true], HEADINGS), (dice, [dies, heading]) => {
    const { sketch, insect, path } = runUp(dice, heading, 3);
    if (dies) sketch.insect(path[1], { notColour: insect.colour, bystander: true });
    const meals = [path[0], dice.pick(path.slice(2))] as Position[];
    for (const cell of meals) sketch.food(cell, dice.between(4, LURE));
    for (const cell of dice.shuffled(meals)) sketch.sendAcross(cell);
    return sketch.finish();
  }),
  reaches: {
    ...eachAt(
      KINDS.map((kind) => `${kind} finds food gone`),
      0.2,
    ),
    'eats what a dead insect left': 0.3,
  },
};

const vacated: Family<Case> = {
  id: 'vacated',
  rule: 'turn-order',
  sentence: 'A foe crosses the cell from which an earlier insect left or went to its death.',
  weight: 6,
  cases: builtForEach(product([false, true], HEADINGS), (dice, [dies, heading]) => {
    const { sketch, insect, path } = runUp(dice, heading, 2);
    if (dies) sketch.insect(dice.pick(path.slice(0, -1)), { notColour: insect.colour, bystander: true });
    sketch.food(path.at(-1), dice.between(5, LURE));
    sketch.sendAcross(insect, { notColour: insect.colour });
    if (dice.chance(0.4)) sketch.sendAcross(dice.pick(path), { notColour: insect.colour });
    return sketch.finish();
  }),
  reaches: { 'crosses where a foe started': 0.5, 'crosses where a dead foe started': 0.2 },
};

export const meetingFamilies: readonly Family<Case>[] = [foes, jumps, friends, leftovers, vacated];
