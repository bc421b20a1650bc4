/** Ways to get a case without typing it. */
import fc from 'fast-check';
import { sameOutput } from '../../harness/base/text.ts';
import type { Game } from '../../harness/model/game.ts';
import type { Shelf } from '../../harness/play/shelf.ts';
import type { Place } from '../../harness/report/link.ts';
import { button, field, menu } from '../parts/controls.ts';
import { box, element } from '../parts/dom.ts';

interface Picker {
  readonly root: HTMLElement;
  /** Shows which saved case this text is, if any. */
  point(input: string): void;
}

export function savedCases({ cases }: Shelf, pick: (place: Place) => void): Picker {
  const select = menu([], (value) => {
    const { input, readings } = cases[Number(value)] ?? {};
    pick({ input, readings });
  });
  const groups = [...new Set(cases.map(({ group }) => group))].map((label) => {
    const options = cases.map((each, index) => each.group === label && new Option(each.label, `${index}`));
    return element('optgroup', { label }, options);
  });
  select.append(element('option', { value: '-1', disabled: true }, 'Choose a case…'), ...groups);
  const point = (input: string): void => {
    const isIt = (each?: { readonly input: string }): boolean => !!each && sameOutput(each.input, input);
    if (!isIt(cases[Number(select.value)])) select.value = `${cases.findIndex(isIt)}`;
  };
  return { root: field('Examples and corpus', select), point };
}

/** A fresh case from one of the families that programs are checked on. */
export function randomCases(game: Game, pick: (place: Place) => void): HTMLElement {
  const draw = (): void => {
    const family = game.families[select.selectedIndex];
    if (!family) return;
    const [instance] = fc.sample(fc.oneof(...[family.cases].flat()), { numRuns: 1, unbiased: true });
    select.title = family.sentence;
    pick({ input: game.print(instance) });
  };
  const select = menu(
    game.families.map(({ id }) => [id, id]),
    draw,
  );
  return box('row ends', field('Or a random case of', select, 'grow'), button('New', draw));
}
