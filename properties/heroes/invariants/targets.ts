import { type Case, WIDTH } from '../../../engine/heroes/vocabulary.ts';
import { type Point, samePoint } from '../../../engine/vocabulary.ts';
import type { Invariant } from '../../../harness/model/game.ts';
import { firstRepeat } from '../../shared/lists.ts';
import { cellsOf } from '../common/answer.ts';
import { keyOf } from '../common/cells.ts';
import { sameCells } from '../judge/targets.ts';
import { lawsOf } from './observe.ts';

function mirrored<Item extends Point>(cells: readonly Item[]): Item[] {
  return cells.map((cell) => ({ ...cell, x: WIDTH - 1 - cell.x }));
}

const law = lawsOf('targets', cellsOf);

export const targetsInvariants: readonly Invariant<Case>[] = [
  law(
    'living-units-once',
    'target-list',
    'Every target is a living unit of the input, and is listed once.',
    ({ units }, open) =>
      !firstRepeat(open, keyOf) &&
      open.every((cell) => units.some((unit) => unit.alive && samePoint(unit, cell))),
  ),
  law(
    'somebody-is-open',
    'cover',
    'There is a target as long as an enemy lives.',
    ({ units }, open) => open.length > 0 || units.every(({ alive }) => !alive),
  ),
  law(
    'list-order-is-nothing',
    'cover',
    'Reversing the list gives the same targets.',
    async (army, open, ask) => sameCells(open, await ask({ ...army, units: army.units.toReversed() })),
  ),
  law(
    'dead-are-absent',
    'living-targets',
    'Removing the dead gives the same targets.',
    async (army, open, ask) =>
      sameCells(open, await ask({ ...army, units: army.units.filter(({ alive }) => alive) })),
  ),
  law(
    'mirroring',
    'cover',
    'Mirroring x and changing sides mirrors the targets.',
    async ({ task, side, units }, open, ask) =>
      sameCells(
        mirrored(open),
        await ask({ task, side: side === 'left' ? 'right' : 'left', units: mirrored(units) }),
      ),
  ),
];
