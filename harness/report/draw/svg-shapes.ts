/** Pieces and trails in SVG, for the board and its legend alike. Points are in pixels. */

import type { Cell, Piece, Trail } from '../../model/scene.ts';
import { type Markup, markup } from './markup.ts';
import { type Colour, PALETTE, painted, TINT_COLOURS } from './palette.ts';

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export function boxPath({ x, y, width, height }: Box): Markup {
  return markup`M${x} ${y}h${width}v${height}h${-width}z`;
}

export function groundShape({ shape, tint, faded, title }: Piece, boxes: readonly Box[]): Markup {
  const opacity = (shape === 'shade' ? 0.3 : 1) * (faded ? 0.45 : 1);
  const colours = painted({ fill: TINT_COLOURS[tint].body });
  return markup`<path d="${boxes.map(boxPath)}" opacity="${opacity}" ${colours}><title>${title}</title></path>`;
}

export function labelShape({ label, shape, tint }: Piece, { x, y, width, height }: Box): Markup {
  if (label === '') return markup``;
  const size = Math.min(height * 0.5, (width * 1.15) / [...label].length);
  const colours = painted({ fill: shape === 'shade' ? PALETTE.quiet : TINT_COLOURS[tint].label });
  return markup`<text x="${x + width / 2}" y="${y + height / 2 + size * 0.35}" font-size="${size}" font-weight="600" text-anchor="middle" ${colours}>${label}</text>`;
}

/** A unit is round and an item is square, so that they differ without colour. */
export function pieceShape(piece: Piece, box: Box, title: string): Markup {
  const side = Math.min(box.width, box.height);
  const round = piece.shape === 'unit';
  const inset = side * (round ? 0.08 : 0.16);
  const [width, height] = [box.width - 2 * inset, box.height - 2 * inset];
  const body = { x: box.x + inset, y: box.y + inset, width, height };
  const colours = painted({ fill: TINT_COLOURS[piece.tint].body, stroke: PALETTE.quiet });
  return markup`<g${piece.faded && markup` opacity=".45"`}><title>${title}</title><rect x="${body.x}" y="${body.y}" width="${width}" height="${height}" rx="${round ? Math.min(width, height) / 2 : side * 0.1}" ${piece.faded && markup`stroke-dasharray="3 2" `}${colours}/>${labelShape(piece, round ? body : { ...body, y: box.y + side * 0.08, height: box.height - side * 0.16 })}</g>`;
}

export function crossShape({ row, column }: Cell, reach: number, colour: Colour): Markup {
  const path = markup`M${column - reach} ${row - reach}l${2 * reach} ${2 * reach}m0 ${-2 * reach}l${-2 * reach} ${2 * reach}`;
  return markup`<g stroke-linecap="round"><path d="${path}" stroke-width="6" ${painted({ stroke: PALETTE.paper })}/><path d="${path}" stroke-width="3" ${painted({ stroke: colour })}/></g>`;
}

function arrowHead(from: Cell, tip: Cell, size: number): Markup {
  const angle = Math.atan2(tip.row - from.row, tip.column - from.column);
  const wing = (turn: number): Markup =>
    markup`${tip.column - size * Math.cos(angle + turn)} ${tip.row - size * Math.sin(angle + turn)}`;
  return markup`M${wing(0.5)}L${tip.column} ${tip.row}L${wing(-0.5)}`;
}

/** Expected is solid with a filled head, actual is dashed with an open one, and a hint is dotted. */
export function trailShape(
  { role, title, cut }: Omit<Trail, 'cells'>,
  points: readonly Cell[],
  landings: readonly Cell[],
  thickness: number,
): Markup {
  const colour = PALETTE[role];
  const dashes = { expected: 'none', actual: `${thickness * 2} ${thickness * 2}`, hint: '.1 5' }[role];
  const [before, tip] = points.slice(-2);
  const line = points.map(({ row, column }, index) => markup`${index === 0 ? 'M' : 'L'}${column} ${row}`);
  const head = before && tip && !cut && role !== 'hint' && arrowHead(before, tip, thickness * 3.5);
  return markup`<g class="${role}" stroke-width="${thickness}" stroke-linecap="round" stroke-linejoin="round" ${painted({ fill: colour, stroke: colour })}><title>${title}</title><path d="${line}" fill="none" stroke-dasharray="${dashes}"/>${
    head && (role === 'expected' ? markup`<path d="${head}z"/>` : markup`<path d="${head}" fill="none"/>`)
  }${landings.map(({ row, column }) => markup`<circle cx="${column}" cy="${row}" r="${thickness}"/>`)}</g>`;
}
