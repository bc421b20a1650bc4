/** A scene as one SVG element. It has no ids and no style sheet, so that a page can hold many. */

import type { Piece, Scene } from '../../model/scene.ts';
import { isFold } from './fold.ts';
import { type Axis, type Band, type Layout, layoutOf, MARGIN } from './layout.ts';
import { type Markup, markup } from './markup.ts';
import { PALETTE, painted } from './palette.ts';
import { drawable } from './paths.ts';
import { svgLegend } from './svg-legend.ts';
import { type Box, boxPath, groundShape, labelShape, pieceShape } from './svg-shapes.ts';
import { placedCross, placedTrail } from './svg-trails.ts';

const NARROWEST = 320;
const SMALLEST_GRID_CELL = 6;
const MOST_DESCRIBED = 20;

/** As many line numbers as fit; where not all do and nothing is folded, round ones. */
function numbered({ bands }: Axis, room: number, cell: number): Band[] {
  const crowded = cell < room && (cell < 16 || !bands.some(isFold));
  const step = (crowded && [2, 5, 10, 20, 50, 100, 1000].find((each) => each * cell >= room)) || 1;
  let free = Number.NEGATIVE_INFINITY;
  return bands.filter((band, index) => {
    const wanted = band.first % step === 0 || isFold(bands[index - 1] ?? band);
    if (isFold(band) || !wanted || band.start < free) return false;
    free = band.start + room;
    return true;
  });
}

function board({ x, y, cell }: Layout): Markup {
  const whole = { x: x.start, y: y.start, width: x.end - x.start, height: y.end - y.start };
  const folds = [
    ...x.bands.filter(isFold).map(({ start, size }) => ({ ...whole, x: start, width: size })),
    ...y.bands.filter(isFold).map(({ start, size }) => ({ ...whole, y: start, height: size })),
  ];
  const across = numbered(x, String(x.bands.at(-1)?.last).length * 7 + 8, cell);
  const down = numbered(y, cell < SMALLEST_GRID_CELL ? 24 : 13, cell);
  const ruled = cell >= SMALLEST_GRID_CELL;
  const lines = [
    (ruled ? x.bands : across).map(({ start }) => markup`M${start} ${y.start}V${y.end}`),
    (ruled ? y.bands : down).map(({ start }) => markup`M${x.start} ${start}H${x.end}`),
  ];
  return markup`<path d="${boxPath(whole)}" ${painted({ fill: PALETTE.board })}/>
    <path d="${folds.map(boxPath)}" ${painted({ fill: PALETTE.fold })}/>
    <path d="${lines}" ${painted({ stroke: PALETTE.grid })}/>
    <path d="${boxPath(whole)}" fill="none" ${painted({ stroke: PALETTE.quiet })}/>
    <g font-size="11" ${painted({ fill: PALETTE.quiet })}>
    <g text-anchor="middle">${across.map(({ first }) => markup`<text x="${x.at(first)}" y="${y.start - MARGIN}">${first}</text>`)}</g>
    <g text-anchor="end">${down.map(({ first }) => markup`<text x="${x.start - MARGIN}" y="${y.at(first) + 4}">${first}</text>`)}</g>
    </g>`;
}

function boxOf({ row, column, width = 1, height = 1 }: Piece, { x, y }: Layout, side: number): Box {
  const [left, top] = [x.at(column), y.at(row)];
  return {
    x: left - side / 2,
    y: top - side / 2,
    width: x.at(column + width - 1) - left + side,
    height: y.at(row + height - 1) - top + side,
  };
}

/** Tiles that look alike become one path, which keeps a large board small. */
function ground(scene: Scene, shape: 'shade' | 'block', layout: Layout): Markup {
  const pieces = scene.pieces.filter((piece) => piece.shape === shape);
  const kinds = new Map<string, { piece: Piece; boxes: Box[] }>();
  for (const piece of pieces) {
    const key = `${piece.tint} ${piece.faded} ${piece.title}`;
    const kind = kinds.get(key) ?? { piece, boxes: [] };
    kind.boxes.push(boxOf(piece, layout, layout.cell));
    kinds.set(key, kind);
  }
  // A wall's label is only its look in a terminal.
  const labelled =
    layout.cell < layout.marker
      ? []
      : pieces.filter(({ label, tint }) => tint !== 'wall' || /\w/.test(label));
  return markup`${[...kinds.values()].map(({ piece, boxes }) => groundShape(piece, boxes))}${labelled.map(
    (piece) => labelShape(piece, boxOf(piece, layout, layout.cell)),
  )}`;
}

function placeOf({ title, row, column }: Piece): string {
  return `${title} (row ${row}, column ${column})`;
}

function figures(scene: Scene, shape: 'item' | 'unit', layout: Layout): Markup[] {
  const side = shape === 'unit' && layout.cell < layout.marker ? layout.marker * 1.5 : layout.marker;
  return scene.pieces
    .filter((piece) => piece.shape === shape)
    .toSorted((a, b) => Number(b.faded === true) - Number(a.faded === true))
    .map((piece) => pieceShape(piece, boxOf(piece, layout, side), placeOf(piece)));
}

function description({ rows, columns, pieces, trails }: Scene): string {
  const named = [
    ...pieces.filter(({ shape }) => shape === 'unit' || shape === 'item').map(placeOf),
    ...trails.map(({ role, title }) => `${role} path: ${title}`),
  ];
  const more = named.length > MOST_DESCRIBED ? [`and ${named.length - MOST_DESCRIBED} more`] : [];
  return [`A board of ${rows} rows and ${columns} columns`, ...named.slice(0, MOST_DESCRIBED), ...more].join(
    '; ',
  );
}

export function sceneToSvg(given: Scene): string {
  const scene = drawable(given);
  const layout = layoutOf(scene);
  const width = Math.ceil(Math.max(NARROWEST, layout.x.end + MARGIN + 4));
  const legend = svgLegend(scene, layout, layout.y.end + MARGIN + 4, width);
  const height = Math.ceil(legend.bottom);
  const trails = (['hint', 'expected', 'actual'] as const).flatMap((role) =>
    scene.trails.filter((each) => each.role === role),
  );
  return markup`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" height="${height}" role="img" aria-label="${description(scene)}" font-family="system-ui, sans-serif" style="color-scheme:var(--scheme,light dark)">
    <rect width="${width}" height="${height}" rx="8" ${painted({ fill: PALETTE.paper })}/>
    ${board(layout)}
    ${ground(scene, 'shade', layout)}${ground(scene, 'block', layout)}
    ${trails.map((each) => placedTrail(scene, each, layout))}
    ${figures(scene, 'item', layout)}${figures(scene, 'unit', layout)}
    ${trails.filter(({ cut }) => cut).map((each) => placedCross(each, layout))}
    ${legend.shapes}
    </svg>
    `.source;
}
