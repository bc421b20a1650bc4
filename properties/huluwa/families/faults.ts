/** Logs that are legal up to one line, which is as nearly legal as its fault allows. */
import {
  type Attempt,
  attempt,
  enemyMet,
  livingIn,
  NO_DEATHS,
  numberOf,
  turnOf,
} from '../../../engine/huluwa/field.ts';
import { actionOf, headerOf, lineText } from '../../../engine/huluwa/format.ts';
import type { Offence } from '../../../engine/huluwa/replay.ts';
import {
  type Action,
  type Case,
  type Garbled,
  type Kind,
  NOBODY,
  SLOTS,
  type Step,
  type Unit,
} from '../../../engine/huluwa/vocabulary.ts';
import type { Family } from '../../../harness/model/game.ts';
import { built, builtForEach, type Dice } from '../../shared/dice.ts';
import { product } from '../../shared/lists.ts';
import { allMet, STEPS } from '../common/encounters.ts';
import type { RuleId } from '../rules.ts';
import { Sketch } from './sketch.ts';
import { atEdge } from './steps.ts';

type Spoiler = (dice: Dice) => Case;

const STANDING = { delay: 0, other: NOBODY, dx: 0, dy: 0, ...NO_DEATHS };

/** Half the time, lines follow that would be legal without the spoiled one. */
function spoiled(sketch: Sketch, line: Action | Garbled | undefined): Case {
  const at = sketch.actions.length;
  if (sketch.dice.chance(0.5)) sketch.wander(1, 3);
  return {
    task: 'replay',
    log: { ...sketch.log, actions: line ? sketch.actions.toSpliced(at, 0, line as Action) : sketch.actions },
  };
}

function misreported(
  sketch: Sketch,
  tried: Attempt | undefined,
  change: (tried: Attempt) => Partial<Action>,
): Case {
  return spoiled(sketch, tried && { ...sketch.preview(tried).action, ...change(tried) });
}

function when(
  wanted: (tried: Attempt) => boolean,
  change: (tried: Attempt, sketch: Sketch) => Partial<Action>,
): Spoiler {
  return (dice) => {
    const sketch = new Sketch(dice).wander(0, 4);
    return misreported(
      sketch,
      sketch.seek(wanted, () => sketch.wander(1, 3)),
      (tried) => change(tried, sketch),
    );
  };
}

const isFree = ({ other }: Attempt): boolean => !other;
const meetsAnybody = ({ other }: Attempt): boolean => other !== undefined;
const meetsAlly = (tried: Attempt): boolean => meetsAnybody(tried) && !enemyMet(tried);
const DEATHS = [{ actorDied: true }, { otherDied: true }, { actorDied: true, otherDied: true }];

function unusedSlot(dice: Dice): Case {
  const sketch = new Sketch(dice).kill(0, 1).wander(0, 3);
  const { slots, living, dead } = sketch.state;
  const unused = slots.filter((slot) => ![...living, ...dead].some((unit) => unit.slot === slot));
  return spoiled(sketch, { ...STANDING, actor: slots.indexOf(dice.pick(unused)) });
}

/** Others often stand in the corner, so it may take a few tries to get there. */
function overCorner(dice: Dice, [kind, step]: [Kind, Step], tries: number = 4): Case {
  const [sketch, slot] = atEdge(dice, kind, step);
  const isThere = !attempt(sketch.state, livingIn(sketch.state, slot) as Unit, step);
  if (!isThere && tries > 1) return overCorner(dice, [kind, step], tries - 1);
  return spoiled(sketch, { ...STANDING, ...step, actor: slot });
}

function laterInScan(dice: Dice): Case {
  const sketch = new Sketch(dice, dice.between(2, 4));
  const tried = sketch.seekInCrowd((each) => allMet(sketch.state, each).length > 1);
  return misreported(sketch, tried, (each) => ({
    other: numberOf(sketch.state, allMet(sketch.state, each)[1]),
  }));
}

function staleOther(dice: Dice): Case {
  const sketch = new Sketch(dice).kill(1, 2);
  const hasShifted = ({ other }: Attempt): boolean => !!other && numberOf(sketch.state, other) !== other.slot;
  const tried = sketch.seek(hasShifted, () => sketch.wander(1, 3));
  return misreported(sketch, tried, ({ other }) => ({ other: other?.slot }));
}

function deadActs(dice: Dice): Case {
  const sketch = new Sketch(dice).kill(1, 2).wander(0, 2);
  const tried = sketch.attempts(sketch.state.dead);
  return spoiled(sketch, tried.length > 0 ? sketch.preview(dice.pick(tried)).action : undefined);
}

function deadBlocks(dice: Dice): Case {
  const sketch = new Sketch(dice).kill(1, 2);
  const haunted = { ...sketch.state, living: [...sketch.state.living, ...sketch.state.dead] };
  const blocked = sketch.state.living
    .flatMap((unit) => STEPS.flatMap((step) => attempt(haunted, unit, step) ?? []))
    .filter(({ other }) => other && haunted.dead.includes(other));
  return spoiled(
    sketch,
    blocked.length > 0 ? turnOf(haunted, dice.pick(blocked), NO_DEATHS, 0).action : undefined,
  );
}

function longStep(dice: Dice): Case {
  const sketch = new Sketch(dice).wander(0, 3);
  const [long, short] = [dice.pick([-2, 2, 2, 3]), dice.between(-1, 1)];
  const step = dice.chance(0.5) ? { dx: long, dy: short } : { dx: short, dy: long };
  return misreported(sketch, attempt(sketch.state, dice.pick(sketch.state.living), step), () => ({}));
}

function retyped(edit: (words: string[], dice: Dice) => string[]): Spoiler {
  return (dice) => {
    const sketch = new Sketch(dice).wander(0, 3);
    const { action } = sketch.preview(dice.pick(sketch.attempts([dice.pick(sketch.state.living)])));
    return spoiled(sketch, actionOf(edit(lineText(action).split(' '), dice)));
  };
}

function badHeader(...texts: string[]): Spoiler {
  return (dice) => ({
    task: 'replay',
    log: { header: headerOf(dice.pick(texts).split(' ')), actions: new Sketch(dice).wander(0, 2).actions },
  });
}

const MALFORMED: readonly Spoiler[] = [
  longStep,
  longStep,
  retyped((words, dice) => words.slice(0, dice.between(1, 6))),
  retyped((words, dice) => [...words, dice.pick(['false', '0'])]),
  retyped((words, dice) => words.with(dice.between(5, 6), dice.pick(['0', 'no', 'False', 'fals']))),
  retyped((words, dice) => words.with(dice.between(0, 4), dice.pick(['x', '1.0', '-', 'false']))),
  retyped((words, dice) => words.with(1, dice.pick(['-1', `${SLOTS.length}`]))),
  retyped((words, dice) => words.with(2, dice.pick(['-2', `${SLOTS.length}`]))),
  retyped((_, dice) => ['0', `${dice.between(0, 4)}`]),
  badHeader('0 5', '0 -1', '0 7'),
  badHeader('0', '0 1 0', '0 x', 'x 1'),
];

function oddDelays(dice: Dice): Case {
  const { log } = new Sketch(dice).wander(1, 4);
  const delay = (): number => dice.pick([0, 7, -dice.between(1, 3_599_999), dice.between(1000, 3_599_999)]);
  const actions = log.actions.map((action) => ({ ...action, delay: delay() }));
  return { task: 'replay', log: { header: { ...log.header, delay: delay() }, actions } };
}

function twoFaults(dice: Dice): Case {
  const sketch = new Sketch(dice).wander(0, 4);
  const first = {
    ...STANDING,
    actor: numberOf(sketch.state, dice.pick(sketch.state.living)),
    actorDied: true,
  };
  const { log } = spoiled(sketch, first);
  const second = dice.chance(0.5) ? first : actionOf(['0', '0']);
  return { task: 'replay', log: { ...log, actions: [...log.actions, second] } };
}

function illegal(
  id: string,
  rule: RuleId,
  offence: Offence,
  sentence: string,
  spoilers: readonly Spoiler[],
  weight: number = 2,
): Family<Case> {
  const cases = builtForEach(spoilers, (dice, spoil) => spoil(dice));
  return { id, rule, sentence, weight, cases, reaches: { [`illegal: ${offence}`]: 0.6 } };
}

const CORNERS = product<Kind, Step>(
  ['c', 'f', 's'],
  STEPS.filter(({ dx, dy }) => dx !== 0 && dy !== 0),
);

export const faultFamilies: readonly Family<Case>[] = [
  illegal(
    'unused-slots',
    'levels',
    'unused-slot',
    'A slot acts that the level does not use.',
    [unusedSlot],
    1.5,
  ),
  illegal(
    'corners',
    'edges',
    'corner',
    'A step over both edges is logged.',
    CORNERS.map((corner) => (dice) => overCorner(dice, corner)),
  ),
  illegal(
    'wrong-others',
    'meeting',
    'wrong-other',
    'b is nobody, somebody else, a itself, or a unit later in the scan.',
    [
      when(meetsAnybody, () => ({ other: NOBODY })),
      when(meetsAnybody, ({ other }, { state, dice }) => ({
        other: numberOf(state, dice.pick(state.living.filter((unit) => unit !== other))),
      })),
      when(isFree, (_, { state, dice }) => ({ other: numberOf(state, dice.pick(state.living)) })),
      when(isFree, ({ actor }, { state }) => ({ other: numberOf(state, actor) })),
      laterInScan,
    ],
    4,
  ),
  illegal(
    'friendly-fire',
    'allies',
    'peaceful-death',
    'Somebody dies in a meeting of allies.',
    DEATHS.map((deaths) => when(meetsAlly, () => deaths)),
    1.5,
  ),
  illegal(
    'lonely-deaths',
    'fights',
    'peaceful-death',
    'Somebody dies with nobody met.',
    DEATHS.map((deaths) => when(isFree, () => deaths)),
    1.5,
  ),
  illegal('dead-actors', 'the-dead', 'dead-actor', 'A dead unit acts.', [deadActs], 1.5),
  illegal('dead-others', 'the-dead', 'wrong-other', 'A dead unit is met where it fell.', [deadBlocks], 1.5),
  illegal(
    'stale-numbers',
    'numbering',
    'wrong-other',
    'After a death, b is given by its slot.',
    [staleOther],
    1.5,
  ),
  illegal(
    'malformed',
    'log-format',
    'malformed',
    'A line has a field too few, too many, unreadable or out of range.',
    MALFORMED,
    7,
  ),
  {
    id: 'odd-delays',
    rule: 'log-format',
    sentence: 'Legal logs with long and negative delays.',
    weight: 1.5,
    cases: built(oddDelays),
    reaches: { 'a negative delay': 0.4 },
  },
  {
    id: 'two-faults',
    rule: 'report',
    sentence: 'A second illegal line follows the first.',
    weight: 2,
    cases: built(twoFaults),
    reaches: { 'lines follow the illegal one': 1 },
  },
];
