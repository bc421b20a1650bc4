/** Logs in which units die, and battles to play. */

import { covers, livingIn } from '../../../engine/huluwa/field.ts';
import {
  type Case,
  GRANDPA,
  LEVELS,
  type Side,
  sideOf,
  type Unit,
} from '../../../engine/huluwa/vocabulary.ts';
import type { Family } from '../../../harness/model/game.ts';
import { built, builtForEach, type Dice } from '../../shared/dice.ts';
import { product } from '../../shared/lists.ts';
import { eachAt } from '../../shared/situations.ts';
import { Sketch } from './sketch.ts';

function overGrave(dice: Dice): Case {
  const sketch = new Sketch(dice).kill(1, 2);
  const grave = sketch.state.dead.at(-1);
  if (!grave) return sketch.replay();
  const onGrave = sketch.seek(
    ({ to, other }) => !other && covers(grave, to.x, to.y),
    () => sketch.approach(dice.pick(sketch.state.living), grave),
  );
  sketch.take(onGrave);
  return sketch.wander(0, 2).replay();
}

/** The first three levels have the fewest enemies, and so the shortest ways to an end. */
function shortLevel(dice: Dice): Sketch {
  return new Sketch(dice, dice.chance(0.8) ? dice.between(0, 2) : undefined);
}

function wonBy(sketch: Sketch, winner: Side): Sketch {
  return sketch.fightOut(
    (unit) => sideOf(unit) !== winner || (sketch.side(winner).length > 1 && sketch.dice.chance(0.2)),
  );
}

function isLast(sketch: Sketch, unit: Unit): boolean {
  return sketch.side(sideOf(unit)).length === 1;
}

function withoutGrandpa(sketch: Sketch): Sketch {
  const isGrandpa = (unit: Unit): boolean => unit.slot === GRANDPA;
  return sketch.fight(
    (actor, enemy) => ({ actorDied: isGrandpa(actor), otherDied: isGrandpa(enemy) }),
    sketch.state.living.filter(isGrandpa),
  );
}

function onlyGrandpa(sketch: Sketch): Sketch {
  const isBrother = (unit: Unit): boolean => unit.kind === 'c';
  for (const { slot } of sketch.state.living.filter(isBrother)) {
    sketch.fight(
      (actor, enemy) => ({ actorDied: isBrother(actor), otherDied: isBrother(enemy) }),
      [livingIn(sketch.state, slot) as Unit],
    );
  }
  return sketch;
}

const ENDINGS: readonly ((sketch: Sketch) => Sketch)[] = [
  (sketch) => wonBy(sketch, 'good'),
  (sketch) => wonBy(sketch, 'evil'),
  (sketch) => sketch.fightOut((unit) => !isLast(sketch, unit) || sketch.state.living.length === 2),
  (sketch) => wonBy(sketch, sketch.dice.pick(['good', 'evil'])).wander(1, 3),
  (sketch) => withoutGrandpa(sketch).wander(0, 2),
  (sketch) => wonBy(withoutGrandpa(sketch), 'good'),
  onlyGrandpa,
];

function battleFrom(sketch: Sketch): Case {
  return { task: 'battle', seed: sketch.dice.seed(), log: sketch.log };
}

const OPENINGS: readonly ((dice: Dice) => Sketch)[] = [
  (dice) => new Sketch(dice).wander(1, 8),
  (dice) => new Sketch(dice).kill(1, 1).wander(0, 3),
  (dice) => new Sketch(dice).kill(2, 3).wander(0, 3),
  (dice) =>
    dice.chance(0.5)
      ? wonBy(shortLevel(dice), dice.pick(['good', 'evil']))
      : withoutGrandpa(new Sketch(dice)),
];

export const fightFamilies: readonly Family<Case>[] = [
  {
    id: 'duels',
    rule: 'fights',
    sentence: 'One fight, with each of its four results.',
    weight: 6,
    cases: builtForEach(product([false, true], [false, true]), (dice, [actorDied, otherDied]) =>
      new Sketch(dice)
        .fight(() => ({ actorDied, otherDied }))
        .wander(0, 2)
        .replay(),
    ),
    reaches: eachAt(['both die', 'the attacker wins', 'the attacker loses', 'both survive'], 0.25),
  },
  {
    id: 'graves',
    rule: 'the-dead',
    sentence: 'A unit steps onto the place where another fell.',
    weight: 4,
    cases: built(overGrave),
    reaches: { 'steps where a unit fell': 0.9 },
  },
  {
    id: 'shifted-numbers',
    rule: 'numbering',
    sentence: 'Units act and meet after one to five fights with deaths.',
    weight: 7,
    cases: builtForEach([1, 2, 5], (dice, most) => {
      const sketch = new Sketch(dice).kill(1, most);
      return sketch.wander(1, 8, sketch.anyFate).replay();
    }),
    reaches: { 'has a shifted number': 0.8, 'several fights': 0.2 },
  },
  {
    id: 'endings',
    rule: 'ending',
    sentence:
      'Either side wins, both are wiped out, Grandpa falls or is left alone, or lines follow the end.',
    weight: 7,
    cases: builtForEach(ENDINGS, (dice, play) => play(shortLevel(dice)).replay()),
    reaches: eachAt(
      [
        'good wins',
        'evil wins',
        'nobody is left',
        'acts after the end',
        'the good side outlives Grandpa',
        'Grandpa is the last good unit',
      ],
      0.13,
    ),
  },
  {
    id: 'continued-battles',
    rule: 'whole-battle',
    tasks: ['battle'],
    sentence: 'A log to go on from: with or without deaths, or already finished.',
    weight: 5,
    cases: builtForEach(OPENINGS, (dice, open) => battleFrom(open(dice))),
    reaches: {
      'a battle to continue': 0.25,
      'a battle to continue after a death': 0.5,
      'a battle that is already over': 0.12,
    },
  },
  {
    id: 'new-battles',
    rule: 'death-chances',
    tasks: ['battle'],
    sentence: 'Each level from its start. The last two, which have every kind of fight, come most often.',
    weight: 14,
    cases: builtForEach([...LEVELS.keys(), 3, 4], (dice, level) => battleFrom(new Sketch(dice, level))),
    reaches: eachAt(
      [...LEVELS.keys()].map((level) => `a new battle on level ${level + 1}`),
      0.14,
    ),
  },
];
