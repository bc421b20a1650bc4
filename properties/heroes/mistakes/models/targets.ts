import { shields } from '../../../../engine/heroes/targets.ts';
import type { Side, Targets, Unit } from '../../../../engine/heroes/vocabulary.ts';
import { cellText } from '../../../../engine/heroes/vocabulary.ts';
import { printCounted } from '../../../../engine/print.ts';
import type { Choice } from '../../../../harness/game.ts';
import type { Answer } from '../../common/answer.ts';
import { cellsOf } from '../../common/answer.ts';
import { sameCells } from '../../judge/targets.ts';
import { reports } from '../slip.ts';

export interface TargetsModel {
  readonly side: (given: Side) => Side;
  readonly mayCover: (unit: Unit) => boolean;
  readonly mayBeHit: (unit: Unit) => boolean;
  readonly finish: (open: readonly Unit[], army: Targets) => readonly Unit[];
  readonly crashes: (army: Targets) => boolean;
  readonly fault: { readonly code: string; readonly when: (open: readonly Unit[]) => boolean } | undefined;
}

export const RIGHT: TargetsModel = {
  side: (given) => given,
  mayCover: ({ alive }) => alive,
  mayBeHit: ({ alive }) => alive,
  finish: (open) => open,
  crashes: () => false,
  fault: undefined,
};

/** `byList` takes the order of a list for the order of y. */
function chosen(model: TargetsModel, army: Targets, choice: Choice, byList: boolean): readonly Unit[] {
  const places = army.units.map((unit, index) => (byList ? { ...unit, y: index } : unit));
  const covers = places.filter(model.mayCover);
  const isOpen = (unit: Unit, index: number): boolean =>
    model.mayBeHit(unit) &&
    !covers.some((other) => shields(other, places[index] as Unit, model.side(army.side), choice));
  return model.finish(army.units.filter(isOpen), army);
}

export function run(model: TargetsModel, army: Targets, choice: Choice): string | null {
  if (model.crashes(army)) return null;
  const open = chosen(model, army, choice, false);
  return model.fault?.when(open) ? `fault ${model.fault.code}\n` : printCounted(open.map(cellText));
}

export function fits(model: TargetsModel, army: Targets, answer: Answer | null, choice: Choice): boolean {
  if (!answer || model.crashes(army)) return !answer && model.crashes(army);
  if (answer.faults.length > 0) return reports(answer, model.fault?.code);
  const cells = cellsOf(answer);
  const orders = choice.cover?.startsWith('column-') ? [false, true] : [false];
  return (
    cells !== undefined && orders.some((byList) => sameCells(cells, chosen(model, army, choice, byList)))
  );
}
