/** Logs for judge tests, each with many values at their bounds, or with many illegal lines. */

import { attempt, NO_DEATHS } from '../../../engine/huluwa/field.ts';
import { actionOf } from '../../../engine/huluwa/format.ts';
import { type Offence, playLine } from '../../../engine/huluwa/replay.ts';
import {
  type Action,
  type Case,
  type Garbled,
  GRANDPA,
  NOBODY,
  SLOTS,
} from '../../../engine/huluwa/vocabulary.ts';
import { SEEDS } from '../../../engine/vocabulary.ts';
import { type Extreme, eitherEnd, justPast } from '../../shared/boundaries.ts';
import type { Dice } from '../../shared/dice.ts';
import { product, range } from '../../shared/lists.ts';
import { STEPS } from '../common/encounters.ts';
import { DELAYS, FIELDS, LEVEL, OFFENCES } from '../common/fields.ts';
import { Sketch } from './sketch.ts';

type Line = Action | Garbled;

/** It has unused slots, and a brother in a corner. */
const LEVEL_FOR_EVERY_OFFENCE = 1;
const GARBLED = actionOf(['0', '0']);
const ANY_LINES: readonly Line[] = product(product(range(0, SLOTS.length - 1), STEPS), [false, true]).map(
  ([[actor, step], actorDied]) => ({ delay: 0, actor, other: NOBODY, ...step, ...NO_DEATHS, actorDied }),
);

function logOf({ dice, log }: Sketch, lines: readonly Line[], level: number = log.header.level): Case {
  const delayed = log.actions.map((action) => ({ ...action, delay: eitherEnd(dice, DELAYS) }));
  return {
    task: 'replay',
    log: { header: { delay: eitherEnd(dice, DELAYS), level }, actions: [...delayed, ...lines] },
  };
}

/** A line that would be legal if one of its fields went one further. */
function pastBound(dice: Dice, { key, bounds }: (typeof FIELDS)[number]): Case {
  const sketch = new Sketch(dice, eitherEnd(dice, LEVEL));
  sketch.take(sketch.attempts().find(({ other }) => other?.slot === GRANDPA));
  const { state } = sketch.wander(0, 4);
  const past = { [key]: eitherEnd(dice, justPast(bounds)) };
  const actor = dice.pick(state.living.filter(({ slot }) => key !== 'actor' || slot === GRANDPA));
  const tried = attempt(state, actor, { dx: 0, dy: 0, ...past });
  return logOf(sketch, tried ? [{ ...sketch.preview(tried).action, ...past }] : []);
}

function manyOffences(dice: Dice, first: Offence): Case {
  const sketch = new Sketch(dice, LEVEL_FOR_EVERY_OFFENCE).kill(1, 1);
  const lines = new Map<Offence, Line>([['malformed', GARBLED]]);
  for (const line of dice.shuffled(ANY_LINES)) {
    const played = playLine(sketch.state, line);
    if ('offence' in played) lines.set(played.offence, line);
  }
  const log = sketch.log;
  const actions = [...log.actions, lines.get(first) ?? GARBLED, ...dice.shuffled([...lines.values()])];
  return { task: 'replay', log: { ...log, actions } };
}

export const extremes: readonly Extreme<Case>[] = [
  ...FIELDS.map((field) => (dice: Dice) => pastBound(dice, field)),
  ...(Object.keys(OFFENCES) as Offence[]).map((first) => (dice: Dice) => manyOffences(dice, first)),
  (dice) => logOf(new Sketch(dice), [GARBLED], eitherEnd(dice, justPast(LEVEL))),
  (dice) => ({
    task: 'battle',
    seed: eitherEnd(dice, SEEDS),
    log: new Sketch(dice, eitherEnd(dice, LEVEL)).log,
  }),
];
