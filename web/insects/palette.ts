/** The choice of what a click does: place one of the insects, place food, or erase. */
import { COLOURS, KINDS } from '../../engine/insects/vocabulary.ts';
import type { Piece } from '../../harness/model/scene.ts';
import { markup } from '../../harness/report/draw/markup.ts';
import { pieceShape } from '../../harness/report/draw/svg-shapes.ts';
import { draw } from '../../properties/insects/draw.ts';
import { field, numberBox } from '../parts/controls.ts';
import { box, type Child, element } from '../parts/dom.ts';
import { boardWith, type Stamp, stamped } from './edits.ts';

interface Palette {
  readonly root: HTMLElement;
  /** Undefined for the eraser. */
  stamp(): Stamp | undefined;
}

const AMOUNTS = { least: 1, most: 9999 };

/** The piece as the board would show it. */
function token(stamp: Stamp): HTMLElement {
  const alone = stamped(boardWith(1, [], []), stamp, { row: 1, column: 1 });
  const piece = draw(alone, {}).overview?.pieces[0] as Piece;
  const shape = pieceShape(piece, { x: 0, y: 0, width: 36, height: 36 }, piece.title);
  return element('span', {
    innerHTML: markup`<svg viewBox="0 0 36 36" aria-hidden="true">${shape}</svg>`.source,
  });
}

export function palette(): Palette {
  let food = { amount: 5 };
  let chosen = (): Stamp | undefined => food;
  const tool = (name: string, face: Child, stamp: () => Stamp | undefined): HTMLElement => {
    const onchange = (): void => {
      chosen = stamp;
    };
    const radio = element('input', { type: 'radio', name: 'tool', ariaLabel: name, onchange });
    radio.checked = name === 'Food';
    return element('label', { className: 'tool', title: name }, radio, face);
  };
  const insects = KINDS.map((kind) => [
    element('span', { className: 'quiet' }, kind),
    COLOURS.map((colour) => tool(`${colour} ${kind}`, token({ colour, kind }), () => ({ colour, kind }))),
  ]);
  const foodTool = tool('Food', token(food), () => food);
  const amount = numberBox(food.amount, AMOUNTS, (value) => {
    food = { amount: value };
    foodTool.lastChild?.replaceWith(token(food));
    foodTool.click();
  });
  const others = [
    element('span', { className: 'quiet' }, 'Food, eraser'),
    foodTool,
    tool('Eraser', element('span', { className: 'eraser', ariaHidden: 'true' }, '×'), () => undefined),
  ];
  const tools = Object.assign(box('palette', insects, others), {
    role: 'radiogroup',
    ariaLabel: 'What to place',
  });
  return { root: box('stack', tools, field('Amount of new food', amount)), stamp: () => chosen() };
}
