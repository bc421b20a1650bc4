import type { Scene } from '../../model/scene.ts';
import { isFold } from './fold.ts';
import type { Layout } from './layout.ts';
import { CUT_LEGEND, FOLD_LEGEND, legendOf } from './legend.ts';
import { type Markup, markup } from './markup.ts';
import { PALETTE, painted } from './palette.ts';
import { boxPath, crossShape, groundShape, labelShape, pieceShape, trailShape } from './svg-shapes.ts';

const LINE = 26;
const TEXT_LINE = 17;
const ICON = 32;
const PADDING = 14;
/** A generous guess, since text cannot be measured without a browser. */
const LETTER = 7.2;

function entriesOf(scene: Scene, { x, y }: Layout): [icon: Markup, text: string][] {
  const { pieces, trails } = legendOf(scene);
  const box = { x: 1, y: 0, width: 24, height: 24 };
  const tile = { x: 3, y: 2, width: 20, height: 20 };
  const stroke = [1, 25].map((column) => ({ row: 12, column }));
  const entries = pieces.map(({ piece, text }): [Markup, string] => [
    piece.shape === 'block' || piece.shape === 'shade'
      ? markup`${groundShape(piece, [tile])}${labelShape(piece, tile)}`
      : pieceShape(piece, box, text),
    text,
  ]);
  for (const { role, text } of trails) entries.push([trailShape({ role, title: text }, stroke, [], 2), text]);
  if (scene.trails.some(({ cut }) => cut)) {
    entries.push([crossShape({ row: 12, column: 13 }, 5, PALETTE.ink), CUT_LEGEND]);
  }
  if ([...x.bands, ...y.bands].some(isFold)) {
    const colours = painted({ fill: PALETTE.fold, stroke: PALETTE.grid });
    entries.push([markup`<path d="${boxPath(tile)}" ${colours}/>`, FOLD_LEGEND]);
  }
  return entries;
}

function wrapped(text: string, letters: number): string[] {
  const lines = text.match(new RegExp(`\\S.{0,${letters - 1}}(?=\\s|$)|\\S{${letters}}`, 'gu'));
  return lines ?? [''];
}

/** Entries flow like words, from `top` down. */
export function svgLegend(
  scene: Scene,
  layout: Layout,
  top: number,
  width: number,
): { readonly shapes: Markup; readonly bottom: number } {
  const room = width - 2 * PADDING;
  let [left, y, bottom] = [0, top, top];
  const shapes = entriesOf(scene, layout).map(([icon, text]) => {
    const lines = wrapped(text, Math.floor((room - ICON) / LETTER));
    const length = lines.length > 1 ? room : ICON + text.length * LETTER;
    if (left > 0 && left + length > room) [left, y] = [0, bottom];
    const words = lines.map(
      (line, index) => markup`<text x="${ICON}" y="${16.5 + index * TEXT_LINE}">${line}</text>`,
    );
    const shape = markup`<g transform="translate(${PADDING + left} ${y})">${icon}${words}</g>`;
    left += length + PADDING;
    bottom = y + LINE + (lines.length - 1) * TEXT_LINE;
    return shape;
  });
  return {
    shapes: markup`<g class="legend" font-size="13" ${painted({ fill: PALETTE.ink })}>${shapes}</g>`,
    bottom: bottom + PADDING / 2,
  };
}
