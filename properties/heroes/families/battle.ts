import {
  type Aim,
  type Battle,
  type Case,
  type Fighter,
  type Side,
  TYPES,
} from '../../../engine/heroes/vocabulary.ts';
import type { Family } from '../../../harness/model/game.ts';
import { built, builtForEach, type Dice } from '../../shared/dice.ts';
import { zoneOf } from '../common/cells.ts';

type Span = readonly [least: number, most: number];

interface Recipe {
  readonly size: Span;
  readonly health: Span;
  readonly attack: Span;
  readonly aims: readonly Aim[];
}

const HITTING: readonly Aim[] = ['first', 'last', 'weakest', 'strongest'];
const IDLE: readonly Aim[] = ['none', 'self'];
const USUAL: Recipe = { size: [2, 4], health: [4, 16], attack: [1, 9], aims: HITTING };
const ZONES = { left: zoneOf('left'), right: zoneOf('right') };

function army(dice: Dice, side: Side, { size, health, attack, aims }: Recipe): Fighter[] {
  const free = [...ZONES[side]];
  return Array.from({ length: dice.between(...size) }, () => ({
    ...(free.splice(dice.between(0, free.length - 1), 1)[0] as Fighter),
    type: dice.pick(TYPES),
    health: dice.between(...health),
    attack: dice.between(...attack),
    aim: dice.pick(aims),
  }));
}

/** Either army may get either recipe. */
function battle(dice: Dice, one: Partial<Recipe>, other: Partial<Recipe> = one): Battle {
  const [player, computer] = dice.shuffled([one, other]);
  return {
    task: 'battle',
    player: army(dice, 'right', { ...USUAL, ...player }),
    computer: army(dice, 'left', { ...USUAL, ...computer }),
  };
}

function battles(one: Partial<Recipe>, other: Partial<Recipe> = one): Family<Case>['cases'] {
  return built((dice) => battle(dice, one, other));
}

export const battleFamilies: readonly Family<Case>[] = [
  {
    id: 'early-deaths',
    rule: 'living-act',
    sentence: 'Frail units die before their move, and the losses are uneven.',
    cases: battles({ size: [3, 5], health: [1, 7] }),
    weight: 5,
    reaches: { 'a unit dies before its move': 0.8 },
  },
  {
    id: 'uneven-armies',
    rule: 'once-a-round',
    sentence: 'One army is much the larger, so the other waits.',
    cases: battles({ size: [1, 2], health: [15, 40] }, { size: [3, 6], attack: [1, 5], health: [2, 9] }),
    weight: 3,
    reaches: { 'an army waits': 0.9, 'several rounds': 0.8 },
  },
  {
    id: 'mixed-attacks',
    rule: 'attack-order',
    sentence: 'Attacks that differ widely, or are mostly equal, in no order.',
    cases: builtForEach(
      [{ attack: [1, 30], health: [20, 60] }, { attack: [3, 4] }] as const,
      (dice, recipe) => battle(dice, recipe),
    ),
    weight: 4,
    reaches: { 'equal attacks in an army': 0.4, 'an army is not listed by attack': 0.6 },
  },
  {
    id: 'strong-and-weak',
    rule: 'taking-turns',
    sentence: 'One army has the higher attacks, and the other the health to last.',
    cases: battles({ attack: [5, 9], health: [4, 12] }, { attack: [1, 5], health: [12, 30] }),
    weight: 3,
    reaches: { 'several rounds': 0.9 },
  },
  {
    id: 'full-armies',
    rule: 'taking-turns',
    sentence: "Two armies of the game's size.",
    cases: battles({ size: [40, 44], health: [3, 12], attack: [2, 6] }),
    weight: 0.3,
    reaches: { 'an army of 30 or more': 1 },
  },
  {
    id: 'missed-attacks',
    rule: 'battle-log',
    sentence: 'Some units find no target, or no route to it.',
    cases: battles({ aims: [...HITTING, ...IDLE], health: [2, 10] }),
    weight: 4,
    reaches: { 'an attack returns null': 0.5, 'an attack returns the attacker': 0.5 },
  },
  {
    id: 'duels',
    rule: 'damage',
    sentence: 'One or two units a side, which survive several hits.',
    cases: battles({ size: [1, 2], attack: [1, 4], health: [3, 12] }),
    weight: 3,
    reaches: { 'a unit dies at exactly 0': 0.5, 'a round has hits and no death': 0.7 },
  },
  {
    id: 'stalemates',
    rule: 'battle-end',
    sentence: 'Nobody can attack, from the start or after some deaths; or an army is empty.',
    cases: builtForEach(
      [
        [{ aims: IDLE }],
        [{ aims: [...IDLE, 'first'], health: [1, 6] }],
        [{ aims: IDLE }, {}],
        [{ size: [0, 0] }, { size: [0, 2] }],
      ] as const,
      (dice, [one, other]) => battle(dice, one, other),
    ),
    weight: 4,
    reaches: { stalemate: 0.3, 'an army is empty': 0.2 },
  },
  {
    id: 'long-duels',
    rule: 'battle-end',
    sentence: 'A duel of more than a hundred rounds.',
    cases: battles({ size: [1, 1], attack: [1, 1], health: [105, 130] }),
    weight: 0.3,
    reaches: { 'over 100 rounds': 1 },
  },
];
