/** Laws of a single turn, stated on a grid of cells, which the engine does not have. */

import { attempt, countOf, covers, type State, type Turn } from '../../../engine/huluwa/field.ts';
import {
  type Case,
  GRANDPA,
  HEIGHT,
  KINDS,
  SLOTS,
  sideOf,
  type Unit,
  WIDTH,
} from '../../../engine/huluwa/vocabulary.ts';
import type { Point } from '../../../engine/vocabulary.ts';
import type { Invariant } from '../../../harness/model/game.ts';
import { allMet, cellsOf } from '../common/encounters.ts';
import { turnLaw } from './observe.ts';

function footprint(unit: Unit, at: Point = unit): Point[] {
  return cellsOf(at, KINDS[unit.kind]);
}

function gridOf({ living }: State): (Unit | undefined)[] | undefined {
  const grid = new Array<Unit | undefined>(WIDTH * HEIGHT);
  for (const unit of living) {
    for (const { x, y } of footprint(unit)) {
      if (x < 0 || x >= WIDTH || y < 0 || y >= HEIGHT || grid[y * WIDTH + x]) return undefined;
      grid[y * WIDTH + x] = unit;
    }
  }
  return grid;
}

function keepsApart({ after, actor }: Turn): boolean {
  const grid = gridOf(after);
  const around = cellsOf({ x: actor.x - 1, y: actor.y - 1 }, { width: 4, height: 4 }).filter(
    ({ x }) => x >= 0 && x < WIDTH,
  );
  return (
    grid !== undefined &&
    around.every(({ x, y }) => grid[y * WIDTH + x] === after.living.find((unit) => covers(unit, x, y)))
  );
}

function movesOnlyActor({ before, after, actor, other }: Turn): boolean {
  return after.living.every((unit) => {
    const old = before.living.find(({ slot }) => slot === unit.slot) ?? unit;
    const reach = unit.slot === actor.slot && !other ? 1 : 0;
    return Math.abs(unit.x - old.x) <= reach && Math.abs(unit.y - old.y) <= reach;
  });
}

function meetsFirstScanned({ before, actor, to, other }: Turn): boolean {
  const grid = gridOf(before);
  const first = footprint(actor, to)
    .map(({ x, y }) => grid?.[y * WIDTH + x])
    .find((unit) => unit && unit !== actor);
  return before.living.includes(actor) && first === other;
}

function diesOnlyInFight({ before, after, actor, other, action }: Turn): boolean {
  const fallen = after.dead.slice(before.dead.length).map(({ slot }) => slot);
  const flagged = [...(action.actorDied ? [actor.slot] : []), ...(action.otherDied ? [other?.slot] : [])];
  return (
    fallen.join() === flagged.join() && (flagged.length === 0 || (!!other && sideOf(other) !== sideOf(actor)))
  );
}

function deadStayDead({ before, after }: Turn): boolean {
  return (
    before.dead.every((unit, index) => after.dead[index] === unit) &&
    !after.living.some(({ slot }) => after.dead.some((unit) => unit.slot === slot)) &&
    (['good', 'evil'] as const).every((side) => countOf(after, side) <= countOf(before, side))
  );
}

function listsDeadFirst({ after }: Turn): boolean {
  const dead = after.dead.map(({ slot }) => slot);
  const list = [...dead, ...[...SLOTS.keys()].filter((slot) => !dead.includes(slot))];
  return (
    list.length === after.slots.length &&
    list.every((slot, number) => after.slots[number] === slot) &&
    (dead.includes(GRANDPA) || after.slots[GRANDPA] === GRANDPA)
  );
}

function mirrorsUnlessCrowded(turn: Turn): boolean {
  const { before, actor, step, to, other } = turn;
  if (allMet(before, turn).length > 1) return true;
  const flip = (unit: Unit): Unit => ({ ...unit, x: WIDTH - KINDS[unit.kind].width - unit.x });
  const image = attempt({ ...before, living: before.living.map(flip) }, flip(actor), {
    dx: -step.dx,
    dy: step.dy,
  });
  return (
    image?.to.x === flip({ ...actor, ...to }).x && image.to.y === to.y && image.other?.slot === other?.slot
  );
}

function atEveryTurn(holds: (turn: Turn) => boolean): (turns: readonly Turn[]) => true | string {
  return (turns) => {
    const at = turns.findIndex((turn) => !holds(turn));
    return at < 0 || `It fails at action ${at + 1}.`;
  };
}

export const turnInvariants: readonly Invariant<Case>[] = [
  turnLaw(
    'footprints-apart',
    'footprints',
    'Living footprints lie on the field without overlap, and hold exactly their cells.',
    atEveryTurn(keepsApart),
  ),
  turnLaw(
    'one-short-move',
    'moving',
    'Only the actor moves, by at most 1 on each axis, and only if it meets nobody.',
    atEveryTurn(movesOnlyActor),
  ),
  turnLaw(
    'first-scanned',
    'meeting',
    'The actor is alive, and b is the first other unit in the scan.',
    atEveryTurn(meetsFirstScanned),
  ),
  turnLaw(
    'deaths-need-enemies',
    'fights',
    'Exactly the flagged units die, a first, and only in a meeting of enemies.',
    atEveryTurn(diesOnlyInFight),
  ),
  turnLaw(
    'dead-stay-dead',
    'the-dead',
    'The dead never return to the field, and no side grows.',
    atEveryTurn(deadStayDead),
  ),
  turnLaw(
    'dead-first',
    'numbering',
    'The list holds all 16 slots, the dead first, and a living Grandpa last.',
    atEveryTurn(listsDeadFirst),
  ),
  turnLaw(
    'mirroring',
    'edges',
    'A step in the mirror does the same, unless it meets several units.',
    atEveryTurn(mirrorsUnlessCrowded),
  ),
];
