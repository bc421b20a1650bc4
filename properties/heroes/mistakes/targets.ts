import { shields } from '../../../engine/heroes/targets.ts';
import {
  COLUMNS,
  cellText,
  FIRST_COLUMN,
  type Side,
  type Targets,
  type Unit,
} from '../../../engine/heroes/vocabulary.ts';
import { printCounted } from '../../../engine/print.ts';
import type { Choice } from '../../../harness/game.ts';
import { type Answer, cellsOf } from '../answer.ts';
import { sameCells } from '../judge/targets.ts';
import { catalogueOf, reports, type Slip } from './slip.ts';

interface Model {
  readonly side: (given: Side) => Side;
  readonly mayCover: (unit: Unit) => boolean;
  readonly mayBeHit: (unit: Unit) => boolean;
  readonly finish: (open: readonly Unit[], army: Targets) => readonly Unit[];
  readonly crashes: (army: Targets) => boolean;
  readonly fault: { readonly code: string; readonly when: (open: readonly Unit[]) => boolean } | undefined;
}

const RIGHT: Model = {
  side: (given) => given,
  mayCover: ({ alive }) => alive,
  mayBeHit: ({ alive }) => alive,
  finish: (open) => open,
  crashes: () => false,
  fault: undefined,
};

/** `byList` takes the order of a list for the order of y. */
function chosen(model: Model, army: Targets, choice: Choice, byList: boolean): readonly Unit[] {
  const places = army.units.map((unit, index) => (byList ? { ...unit, y: index } : unit));
  const covers = places.filter(model.mayCover);
  const isOpen = (unit: Unit, index: number): boolean =>
    model.mayBeHit(unit) &&
    !covers.some((other) => shields(other, places[index] as Unit, model.side(army.side), choice));
  return model.finish(army.units.filter(isOpen), army);
}

function run(model: Model, army: Targets, choice: Choice): string | null {
  if (model.crashes(army)) return null;
  const open = chosen(model, army, choice, false);
  return model.fault?.when(open) ? `fault ${model.fault.code}\n` : printCounted(open.map(cellText));
}

function fits(model: Model, army: Targets, answer: Answer | null, choice: Choice): boolean {
  if (!answer || model.crashes(army)) return !answer && model.crashes(army);
  if (answer.faults.length > 0) return reports(answer, model.fault?.code);
  const cells = cellsOf(answer);
  const orders = choice.cover?.startsWith('column-') ? [false, true] : [false];
  return (
    cells !== undefined && orders.some((byList) => sameCells(cells, chosen(model, army, choice, byList)))
  );
}

const slips: readonly Slip<Model>[] = [
  {
    id: 'life-never-checked',
    rule: 'living-targets',
    sentence: 'Never asks whether a unit is alive, so the dead are targets and give cover.',
    change: { mayCover: () => true, mayBeHit: () => true },
  },
  {
    id: 'dead-are-targets',
    rule: 'living-targets',
    sentence: 'Returns dead units.',
    change: { mayBeHit: () => true },
  },
  {
    id: 'dead-give-cover',
    rule: 'living-targets',
    sentence: 'A dead unit still covers its neighbour, so the list can be empty while enemies live.',
    change: { mayCover: () => true },
  },
  {
    id: 'cover-ignored',
    rule: 'cover',
    sentence:
      'Returns every living unit, covered or not. Note that each list holds one x, so x never differs within it.',
    change: { mayCover: () => false },
  },
  {
    id: 'side-ignored',
    rule: 'cover',
    sentence: 'Looks for cover in the same direction for both armies.',
    change: { side: () => 'left' },
  },
  {
    id: 'front-column-only',
    rule: 'cover',
    sentence: 'Looks at the front column alone, so the list is empty once that has fallen.',
    change: {
      finish: (open, { side }) =>
        open.filter(({ x }) => x === (side === 'left' ? COLUMNS - 1 : FIRST_COLUMN.right)),
    },
  },
  {
    id: 'one-side-only',
    rule: 'cover',
    sentence: 'Finds targets in one of the two armies only.',
    sweeping: true,
    change: { finish: (open, { side }) => (side === 'left' ? open : []) },
    variants: [{ finish: (open, { side }) => (side === 'right' ? open : []) }],
  },
  {
    id: 'no-targets',
    rule: 'cover',
    sentence: 'Always returns an empty list.',
    sweeping: true,
    change: { finish: () => [], mayCover: () => false, mayBeHit: () => false },
  },
  {
    id: 'immutable-targets',
    rule: 'target-list',
    sentence: 'Returns a list that cannot be changed, as Stream.toList() does, and the game shuffles it.',
    change: { fault: { code: 'immutable-list', when: (open) => open.length > 1 } },
  },
  {
    id: 'null-for-no-targets',
    rule: 'target-list',
    sentence: 'Returns null in place of an empty list.',
    change: { fault: { code: 'null-result', when: (open) => open.length === 0 } },
  },
  {
    id: 'empty-column-crashes',
    rule: 'target-list',
    sentence: 'Fails when one of the three lists is empty.',
    change: { crashes: ({ units }) => new Set(units.map(({ x }) => x)).size < COLUMNS },
  },
];

export const targetsMistakes = catalogueOf({ task: 'targets', right: RIGHT, slips, run, fits });
