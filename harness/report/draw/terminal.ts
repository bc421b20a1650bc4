/** A scene as lines of text. */
import { printable } from '../../base/text.ts';
import type { Cell, Piece, Scene, Tint, Trail } from '../../model/scene.ts';
import { type Painter, painter, type Style } from './ansi.ts';
import { type Folded, fold, isFold, type Track, trackIndex } from './fold.ts';
import { CUT_LEGEND, FOLD_LEGEND, legendOf } from './legend.ts';
import { cellsOf, distance, drawable, heading, walk } from './paths.ts';

interface Mark {
  readonly text: string;
  readonly style: Style;
  /** A trail is cut short here. */
  readonly cut?: boolean;
}

const MAX_WIDTH = 160;
const MAX_ROWS = 100;
const LEGEND_WIDTH = 100;
const SHARED = '*';
const CUT = '×';

const TINT_STYLES: Readonly<Record<Tint, Style>> = {
  red: 'red',
  green: 'green',
  blue: 'blue',
  yellow: 'yellow',
  food: 'bold',
  wall: 'dim',
  neutral: 'plain',
};

/** Arrows as on a compass, read row by row. */
const TRAIL_LOOKS: Readonly<Record<Trail['role'], { readonly arrows: string; readonly style: Style }>> = {
  hint: { arrows: '+++++++++', style: 'dim' },
  expected: { arrows: '↖↑↗←•→↙↓↘', style: 'cyan' },
  actual: { arrows: '⇖⇑⇗⇐◦⇒⇙⇓⇘', style: 'magenta' },
};

function oneLine(text: string): string {
  return printable(text).replace(/\s/g, ' ');
}

function pieceMark({ label, shape, tint, faded }: Piece): Mark {
  const text = oneLine(label) || { unit: '@', item: 'o', block: '#', shade: '░' }[shape];
  return { text: faded ? `(${text})` : text, style: faded || shape === 'shade' ? 'dim' : TINT_STYLES[tint] };
}

/** The cells on which a trail is marked: those it names if it jumps evenly, and otherwise all it crosses. */
function stops(trail: Trail): readonly Cell[] {
  const jumps = trail.cells.every((cell, index) => distance(trail.cells[index - 1] ?? cell, cell) <= 2);
  if (jumps && trail.cells.length > 2) return trail.cells;
  return walk(trail).map(({ row, column }) => ({ row: Math.round(row), column: Math.round(column) }));
}

/** What stands on each cell of the folded board, by "row column" in tracks. */
function marksOf(scene: Scene, folded: Folded): Map<string, Mark> {
  const marks = new Map<string, Mark>();
  const keyOf = ({ row, column }: Cell): string =>
    `${trackIndex(folded.rows, row)} ${trackIndex(folded.columns, column)}`;
  const place = (shape: Piece['shape']): void => {
    const pieces = scene.pieces.filter((piece) => piece.shape === shape);
    for (const piece of [...pieces.filter(({ faded }) => faded), ...pieces.filter(({ faded }) => !faded)]) {
      for (const cell of cellsOf(piece)) marks.set(keyOf(cell), pieceMark(piece));
    }
  };
  place('shade');
  const expected = new Set<string>();
  for (const role of ['hint', 'expected', 'actual'] as const) {
    const { arrows, style } = TRAIL_LOOKS[role];
    for (const cells of scene.trails.filter((trail) => trail.role === role).map(stops)) {
      cells.forEach((cell, index) => {
        const next = cells[index + 1];
        const { row, column } = next ? heading(cell, next) : heading(cells[index - 1] ?? cell, cell);
        const shared = role === 'actual' && expected.has(keyOf(cell));
        marks.set(keyOf(cell), { text: shared ? SHARED : arrows.charAt(row * 3 + column + 4), style });
        if (role === 'expected') expected.add(keyOf(cell));
      });
    }
  }
  for (const shape of ['block', 'item', 'unit'] as const) place(shape);
  const cuts = scene.trails.filter(({ cut }) => cut).map(({ cells }) => keyOf(cells.at(-1) as Cell));
  for (const key of cuts) marks.set(key, { ...(marks.get(key) as Mark), cut: true });
  return marks;
}

/** Every column's number where they fit; otherwise every fifth, which may reach over its left neighbours. */
function header(columns: readonly Track[], width: number, indent: number): string {
  const fits = columns.every(({ last }) => String(last).length < width);
  let line = ' '.repeat(indent);
  columns.forEach((track, index) => {
    const end = indent + (index + 1) * width;
    const text = isFold(track) ? '…' : String(track.first);
    const shown = fits || index === 0 || track.first % 5 === 0;
    if (shown && (index === 0 || end - text.length > line.length)) line += text.padStart(end - line.length);
  });
  return line;
}

function gridLines(folded: Folded, marks: Map<string, Mark>, paint: Painter): string[] | undefined {
  const { rows, columns } = folded;
  const digits = (tracks: readonly Track[]): number => String((tracks.at(-1) as Track).last).length;
  const widest = [...marks.values()].reduce((most, { text }) => Math.max(most, text.length), 1);
  const roomy = Math.max(widest, digits(columns), 2) + 1;
  const width = columns.some(isFold) || columns.length * roomy <= LEGEND_WIDTH ? roomy : widest + 1;
  if (columns.length * width > MAX_WIDTH || rows.length > MAX_ROWS) return undefined;

  const usesMargin = [...marks.keys()].some((key) => key.endsWith(' -1'));
  const lines = [paint('dim', header(columns, width, digits(rows) + (usesMargin ? width : 0)))];
  for (let row = -1; row <= rows.length; row++) {
    const track = rows[row];
    const name = track ? (isFold(track) ? '⋮' : String(track.first)) : '';
    let line = name ? paint('dim', name.padStart(digits(rows))) : ' '.repeat(digits(rows));
    for (let column = usesMargin ? -1 : 0; column <= columns.length; column++) {
      const across = columns[column];
      const empty = track && across && !isFold(track) && !isFold(across) ? '·' : '';
      const { text, style, cut } = marks.get(`${row} ${column}`) ?? { text: empty, style: 'dim' };
      // The sign of a cut takes the space before the next cell.
      line +=
        ' '.repeat(width - text.length - (marks.get(`${row} ${column - 1}`)?.cut ? 1 : 0)) +
        paint(style, text) +
        (cut ? CUT : '');
    }
    if (line.trim() !== '') lines.push(line.trimEnd());
  }
  return lines;
}

/** Fills lines with whole entries. Lengths are taken without colour codes. */
function flow(entries: readonly (readonly [Mark, string])[], paint: Painter): string[] {
  const lines: string[] = [];
  let used = Number.POSITIVE_INFINITY;
  for (const [{ text, style }, words] of entries) {
    const entry = `${paint(style, text)} ${oneLine(words)}`;
    const length = text.length + words.length + 4;
    if (used + length > LEGEND_WIDTH) {
      lines.push(entry);
      used = length;
    } else {
      lines.push(`${lines.pop()}   ${entry}`);
      used += length;
    }
  }
  return lines;
}

function trailMark(role: Trail['role']): Mark {
  return { text: TRAIL_LOOKS[role].arrows.charAt(5), style: TRAIL_LOOKS[role].style };
}

function listLines(scene: Scene, paint: Painter): string[] {
  const at = ({ row, column }: Cell): string => `(${row}, ${column})`;
  const pieces = scene.pieces
    .filter(({ shape }) => shape === 'unit' || shape === 'item')
    .toSorted((a, b) => b.shape.localeCompare(a.shape) || a.row - b.row || a.column - b.column);
  const trails = scene.trails.map(({ role, title, cells, cut }): [Mark, string] => [
    trailMark(role),
    `${title}: ${at(cells[0] as Cell)} to ${at(cells.at(-1) as Cell)}${cut ? ` ${CUT}` : ''}`,
  ]);
  return [
    `A board of ${scene.rows} by ${scene.columns}, too crowded to draw in text. By (row, column):`,
    ...flow(
      pieces.map((piece) => [pieceMark(piece), `at ${at(piece)}`]),
      paint,
    ),
    ...trails.flatMap((entry) => flow([entry], paint)),
  ];
}

function legendLines(scene: Scene, signs: readonly (readonly [string, string])[], paint: Painter): string[] {
  const { pieces, trails } = legendOf(scene);
  return [
    ...flow(
      pieces.map(({ piece, text }) => [pieceMark(piece), text]),
      paint,
    ),
    ...flow(
      [
        ...trails.map(({ role, text }): [Mark, string] => [trailMark(role), text]),
        ...signs.map(([text, words]): [Mark, string] => [{ text, style: 'plain' }, words]),
      ],
      paint,
    ),
  ];
}

/** The board and its legend, without a final newline. */
export function sceneToText(given: Scene, { colour }: { readonly colour: boolean }): string {
  const scene = drawable(given);
  const paint = painter(colour);
  const folded = fold(scene);
  const marks = marksOf(scene, folded);
  const grid = gridLines(folded, marks, paint);
  const signs: [string, string][] = [];
  if (grid && [...marks.values()].some(({ text, style }) => text === SHARED && style === 'magenta')) {
    signs.push([SHARED, 'both paths']);
  }
  if (scene.trails.some(({ cut }) => cut)) signs.push([CUT, CUT_LEGEND]);
  if (grid && [...folded.rows, ...folded.columns].some(isFold)) signs.push(['…', FOLD_LEGEND]);
  return [...(grid ?? listLines(scene, paint)), '', ...legendLines(scene, signs, paint)].join('\n').trimEnd();
}
