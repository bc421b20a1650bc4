import { coverOf, openUnits, shields } from '../../../engine/heroes/targets.ts';
import { cellText, type Targets, type Unit } from '../../../engine/heroes/vocabulary.ts';
import { placeOf } from '../../../engine/print.ts';
import { type Point, samePoint } from '../../../engine/vocabulary.ts';
import type { Choice } from '../../../harness/model/game.ts';
import { type Breach, breach, breachBy, type Review, rulesWhere } from '../../shared/breach.ts';
import { firstRepeat } from '../../shared/lists.ts';
import { keyOf } from '../common/cells.ts';
import type { RuleId } from '../rules.ts';

const LIST_ORDER_NOTE =
  'Targets are taken from the ends of the lists. That is the lowest or highest y only in sorted lists, and the game does not sort them.';

export function sameCells(one: readonly Point[], other: readonly Point[]): boolean {
  const key = (cells: readonly Point[]): string => cells.map(cellText).sort().join();
  return one.length === other.length && key(one) === key(other);
}

/** The open units for a program that takes each list to be sorted by y. Only the column readings allow that. */
function openByListOrder(army: Targets, choice: Choice): Unit[] | undefined {
  if (!choice.cover?.startsWith('column-')) return undefined;
  const units = army.units.map((unit, y) => ({ ...unit, y }));
  return openUnits({ ...army, units }, choice).map(({ y }) => army.units[y] as Unit);
}

function leftOut(army: Targets, unit: Unit, choice: Choice): Breach<RuleId> {
  const corpse = army.units.find((other) => shields(other, unit, army.side, choice));
  const missing = `The unit at ${placeOf(unit)} is missing`;
  return corpse
    ? breach(
        'living-targets',
        'A dead unit gives cover.',
        `${missing}: the one at ${placeOf(corpse)} is dead, and covers nobody.`,
        'missing',
      )
    : breach('cover', 'A unit that nobody covers is missing.', `${missing}: nobody covers it.`, 'missing');
}

export function reviewTargets(army: Targets, cells: readonly Point[], choice: Choice): Review<RuleId> {
  const open = openUnits(army, choice);
  const kept = (): RuleId[] =>
    rulesWhere<RuleId>({
      'living-targets': cells.length > 0 && army.units.some(({ alive }) => !alive),
      cover: cells.length > 0 && army.units.some((unit) => unit.alive && !open.includes(unit)),
      'target-list': cells.length > 0,
    });
  if (sameCells(cells, open)) return { breaches: [], kept };
  const byListOrder = openByListOrder(army, choice);
  if (byListOrder && sameCells(cells, byListOrder)) return { breaches: [], kept, notes: [LIST_ORDER_NOTE] };
  const isListed = (unit: Point): boolean => cells.some((cell) => samePoint(cell, unit));
  const listed = army.units.filter(isListed);
  const missing = open.find((unit) => !listed.includes(unit));
  return {
    kept,
    breaches: [
      ...breachBy(
        cells.find((cell) => !listed.some((unit) => samePoint(cell, unit))),
        'target-list',
        'The list holds a cell with no unit.',
        (cell) => `No unit stands at ${placeOf(cell)}.`,
        'stranger',
      ),
      ...breachBy(
        firstRepeat(cells, keyOf),
        'target-list',
        'A unit is listed twice.',
        (cell) => `The unit at ${placeOf(cell)} is listed twice.`,
        'twice',
      ),
      ...breachBy(
        listed.find(({ alive }) => !alive),
        'living-targets',
        'A dead unit is a target.',
        (unit) => `The unit at ${placeOf(unit)} is dead.`,
        'dead',
      ),
      ...breachBy(
        listed.find((unit) => coverOf(army, unit, choice)),
        'cover',
        'A covered unit is a target.',
        (unit) =>
          `The unit at ${placeOf(unit)} is covered by the one at ${placeOf(coverOf(army, unit, choice) as Point)}.`,
        'covered',
      ),
      ...(missing ? [leftOut(army, missing, choice)] : []),
    ],
  };
}
