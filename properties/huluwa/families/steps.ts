/** Legal logs about single steps: who is where, the edges, and whom a step meets. */

import { type Attempt, livingIn } from '../../../engine/huluwa/field.ts';
import { type Case, HEIGHT, type Kind, LEVELS, type Step, WIDTH } from '../../../engine/huluwa/vocabulary.ts';
import type { Family } from '../../../harness/model/game.ts';
import { builtForEach, type Dice } from '../../shared/dice.ts';
import { product } from '../../shared/lists.ts';
import { eachAt } from '../../shared/situations.ts';
import { type Happening, happens, isCutShort, STEPS } from '../common/encounters.ts';
import type { RuleId } from '../rules.ts';
import { Sketch } from './sketch.ts';

const KINDS: readonly Kind[] = ['c', 'g', 'f', 's', 'S'];

/** Walks a unit of this kind towards an edge or a corner, until `step` would take it over. */
export function atEdge(dice: Dice, kind: Kind, step: Step): [Sketch, slot: number] {
  const level = dice.pick([...LEVELS.keys()].filter((index) => LEVELS[index]?.join('').includes(kind)));
  const sketch = new Sketch(dice, level);
  const { slot } = dice.pick(sketch.state.living.filter((unit) => unit.kind === kind));
  for (let left = 2 * WIDTH; left > 0; left--) {
    const unit = livingIn(sketch.state, slot);
    if (!unit) break;
    const blocked = (way: Step): boolean =>
      (way.dx === 0 && way.dy === 0) ||
      sketch
        .attempts([unit])
        .some((tried) => tried.step.dx === way.dx && tried.step.dy === way.dy && isCutShort(tried));
    if (blocked({ dx: step.dx, dy: 0 }) && blocked({ dx: 0, dy: step.dy })) break;
    const [x, y] = [[0, unit.x, WIDTH - 1][step.dx + 1], [0, unit.y, HEIGHT - 1][step.dy + 1]] as [
      number,
      number,
    ];
    sketch.approach(unit, { x, y });
  }
  return [sketch, slot];
}

function againstEdge(dice: Dice, [kind, step]: [Kind, Step]): Case {
  const [sketch, slot] = atEdge(dice, kind, step);
  dice.repeat(1, 2, () => {
    const sideways = dice.between(-1, 1);
    sketch.step(slot, step.dx === 0 ? { ...step, dx: sideways } : { ...step, dy: sideways });
  });
  return sketch.wander(0, 2).replay();
}

function aimedAt(
  id: string,
  rule: RuleId,
  sentence: string,
  aims: readonly Happening[],
  weight: number,
): Family<Case> {
  const build = (dice: Dice, aim: Happening): Case => {
    const sketch = new Sketch(dice, rule === 'meeting' ? dice.between(2, 4) : undefined).wander(0, 3);
    const wanted = (tried: Attempt): boolean => happens(aim, sketch.preview(tried));
    const tried =
      rule === 'meeting' ? sketch.seekInCrowd(wanted) : sketch.seek(wanted, () => sketch.wander(1, 3));
    sketch.take(tried, sketch.anyFate);
    return sketch.wander(0, 2).replay();
  };
  return {
    id,
    rule,
    sentence,
    weight,
    cases: builtForEach(aims, build),
    reaches: eachAt(aims, 0.5 / aims.length),
  };
}

export const stepFamilies: readonly Family<Case>[] = [
  {
    id: 'openings',
    rule: 'levels',
    sentence: 'The start of each level, with up to a dozen random steps.',
    weight: 5,
    cases: builtForEach(product([...LEVELS.keys()], [1, 3, 12]), (dice, [level, most]) =>
      new Sketch(dice, level).wander(0, most).replay(),
    ),
    reaches: eachAt(['level 1', 'level 2', 'level 3', 'level 4', 'level 5'], 0.2),
  },
  {
    id: 'edges',
    rule: 'edges',
    sentence: 'Each kind of unit pushes against each edge, straight or at a slant.',
    weight: 7,
    cases: builtForEach(
      product(
        KINDS,
        STEPS.filter(({ dx, dy }) => (dx === 0) !== (dy === 0)),
      ),
      againstEdge,
    ),
    reaches: eachAt(['slides along an edge', 'is stopped by an edge'], 0.35),
  },
  aimedAt(
    'large-units',
    'footprints',
    'A large unit moves, or is met on a cell other than its first.',
    ['a large unit moves', 'meets the far part of a unit'],
    6,
  ),
  aimedAt(
    'free-steps',
    'moving',
    'A unit walks, stands still, or passes another diagonally.',
    ['walks', 'stands still', 'brushes past a unit'],
    4,
  ),
  aimedAt(
    'crowds',
    'meeting',
    'A large unit steps into several others.',
    ['meets several', 'an ally hides an enemy', 'rows would find another'],
    7,
  ),
  aimedAt('allies', 'allies', 'A unit walks into an ally.', ['meets an ally'], 3),
];
