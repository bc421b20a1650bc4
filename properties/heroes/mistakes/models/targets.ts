import { shields } from '../../../../engine/heroes/targets.ts';
import { cellText, type Side, type Targets, type Unit } from '../../../../engine/heroes/vocabulary.ts';
import { printCounted } from '../../../../engine/print.ts';
import type { Choice } from '../../../../harness/model/game.ts';
import type { Program } from '../../../shared/mutants.ts';
import { answerIn, cellsOf, reports } from '../../common/answer.ts';
import { sameCells } from '../../judge/targets.ts';

export interface TargetsModel {
  readonly side: (given: Side) => Side;
  readonly mayCover: (unit: Unit) => boolean;
  readonly mayBeHit: (unit: Unit) => boolean;
  readonly finish: (open: readonly Unit[], army: Targets) => readonly Unit[];
  readonly crashes: (army: Targets) => boolean;
  readonly fault: { readonly code: string; readonly when: (open: readonly Unit[]) => boolean } | undefined;
}

const RIGHT: TargetsModel = {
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

function answer(model: TargetsModel, army: Targets, choice: Choice): string | null {
  if (model.crashes(army)) return null;
  const open = chosen(model, army, choice, false);
  const fault = model.fault?.when(open) ? `fault ${model.fault.code}\n` : '';
  return fault + (fault && open.length === 0 ? '' : printCounted(open.map(cellText)));
}

function fits(model: TargetsModel, army: Targets, output: string | null, choice: Choice): boolean {
  const given = answerIn(output);
  if (!given || model.crashes(army)) return !given && model.crashes(army);
  if (given.faults.length > 0 && !reports(given, model.fault?.code)) return false;
  const cells = given.faults.length > 0 && given.lines.length === 0 ? [] : cellsOf(given);
  const orders = choice.cover?.startsWith('column-') ? [false, true] : [false];
  return (
    cells !== undefined && orders.some((byList) => sameCells(cells, chosen(model, army, choice, byList)))
  );
}

export const targetsProgram: Program<Targets, TargetsModel> = {
  tasks: ['targets'],
  right: RIGHT,
  answer,
  fits,
};
