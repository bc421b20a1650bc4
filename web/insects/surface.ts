/** The picture as something to point at: a cursor for the keyboard, dragging for a mouse, and taps for a finger. */
import { isOnBoard } from '../../engine/insects/validate.ts';
import type { Cell, Scene } from '../../harness/model/scene.ts';
import { type Axis, type Layout, layoutOf } from '../../harness/report/draw/layout.ts';
import { markup } from '../../harness/report/draw/markup.ts';
import { element } from '../parts/dom.ts';
import { arrowKeys, onKeys } from '../parts/keys.ts';
import { paint, picture } from '../parts/picture.ts';

export interface Hands {
  /** Uses the chosen tool, and says whether it has picked up a piece instead. */
  press(cell: Cell): boolean;
  /** Shows the held piece on another cell, and with `drop` leaves it there. */
  carry(from: Cell, to: Cell, drop: boolean): void;
  erase(cell: Cell): void;
}

interface Surface {
  readonly parts: readonly HTMLElement[];
  show(scene: Scene): void;
}

function lineAt({ bands }: Axis, pixel: number): number {
  const band = bands.find(({ start, size }) => pixel >= start && pixel < start + size);
  if (!band) return Number.NaN;
  return band.first + Math.floor(((pixel - band.start) / band.size) * (band.last - band.first + 1));
}

export function surface(hands: Hands, signal: AbortSignal): Surface {
  const figure = Object.assign(picture(), { tabIndex: 0, role: 'application', ariaLabel: 'Board to edit' });
  const where = element('p', { className: 'quiet', role: 'status' });
  let shown: { scene: Scene; layout: Layout; svg: SVGSVGElement };
  let cursor: Cell = { row: 1, column: 1 };
  let held: Cell | undefined;

  const show = (scene: Scene): void => {
    // A large board folds differently as a piece moves, which must not shift it under the hand.
    const layout = layoutOf(scene);
    shown = { scene, layout: held ? shown.layout : layout, svg: paint(figure, scene) };
    cursor = { row: Math.min(cursor.row, scene.rows), column: Math.min(cursor.column, scene.columns) };
    const [{ row, column }, side] = [layout.point(cursor), layout.marker];
    const ring = markup`<rect class="cursor${held && ' holding'}" x="${column - side / 2}" y="${row - side / 2}" width="${side}" height="${side}" rx="4"/>`;
    shown.svg.insertAdjacentHTML('beforeend', ring.source);
    const piece = scene.pieces.find((each) => each.row === cursor.row && each.column === cursor.column);
    where.textContent = `Row ${cursor.row}, column ${cursor.column}: ${held ? 'holding ' : ''}${piece?.title ?? 'empty'}`;
  };
  const aim = (cell: Cell): boolean => {
    if (!isOnBoard(cell, shown.scene.rows)) return false;
    if (cell.row === cursor.row && cell.column === cursor.column) return true;
    cursor = cell;
    if (held) hands.carry(held, cursor, false);
    else show(shown.scene);
    return true;
  };
  const press = (): void => {
    if (hands.press(cursor)) held = cursor;
    show(shown.scene);
  };
  const drop = (to: Cell | undefined): void => {
    const from = held;
    held = undefined;
    if (from && to) hands.carry(from, to, true);
  };
  const cellUnder = ({ clientX, clientY }: PointerEvent): Cell => {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(shown.svg.getScreenCTM()?.inverse());
    return { row: lineAt(shown.layout.y, y), column: lineAt(shown.layout.x, x) };
  };

  /** A finger that moves scrolls the page, which cancels its pointer, so only its taps count. */
  const isFinger = ({ pointerType }: PointerEvent): boolean => pointerType === 'touch';

  figure.classList.add('editable');
  figure.onpointerdown = (event) => {
    if (event.button !== 0 || isFinger(event)) return;
    figure.setPointerCapture(event.pointerId);
    figure.focus({ preventScroll: true });
    if (aim(cellUnder(event)) && !held) press();
  };
  figure.onpointermove = (event) => held && event.buttons === 1 && !isFinger(event) && aim(cellUnder(event));
  figure.onpointerup = (event) => {
    if (!isFinger(event)) drop(cursor);
    else if (aim(cellUnder(event))) use();
  };
  figure.onpointercancel = (event) => isFinger(event) || drop(held);
  figure.onblur = () => drop(cursor);
  const use = (): void => (held ? drop(cursor) : press());
  const erase = (): void => {
    drop(cursor);
    hands.erase(cursor);
  };
  const arrows = arrowKeys((way) => aim({ row: cursor.row + way.row, column: cursor.column + way.column }));
  onKeys(
    figure,
    { ...arrows, Enter: use, ' ': use, Delete: erase, Backspace: erase, Escape: () => drop(held) },
    signal,
  );
  return { parts: [figure, where], show };
}
