import fc from 'fast-check';
import { TINTS } from '../../../../harness/model/scene.ts';

export const at = (row, column) => ({ row, column });

export const unit = (label, tint, row, column, more = {}) => ({
  shape: 'unit',
  label,
  tint,
  title: `${tint} ${label}`,
  row,
  column,
  ...more,
});

export const food = (amount, row, column) => ({
  shape: 'item',
  label: String(amount),
  tint: 'food',
  title: 'food',
  row,
  column,
});

export const trail = (role, cells, more = {}) => ({
  role,
  title: 'RA',
  cells: cells.map(([row, column]) => at(row, column)),
  ...more,
});

export const board = (side, pieces, trails = []) => ({
  rows: side,
  columns: side,
  origin: 1,
  pieces,
  trails,
});

export const small = board(
  4,
  [unit('RA', 'red', 2, 1), unit('BS', 'blue', 2, 4), food(7, 2, 3)],
  [
    trail(
      'expected',
      [
        [2, 1],
        [2, 2],
        [2, 3],
        [2, 4],
      ],
      { cut: true },
    ),
    trail('actual', [
      [2, 1],
      [1, 1],
      [0, 1],
    ]),
  ],
);

export const sparse = board(
  1000,
  [unit('RA', 'red', 500, 500), food(3, 100, 900), food(250, 500, 20)],
  [
    trail('expected', [
      [500, 500],
      [500, 0],
    ]),
    trail('actual', [
      [500, 500],
      [0, 1000],
    ]),
  ],
);

export const crowded = board(
  1000,
  Array.from({ length: 216 }, (_, index) => {
    const [row, column] = [1 + ((index * 379) % 1000), 1 + ((index * index * 31 + index * 617) % 1000)];
    return index < 16 ? unit(`U${index}`, TINTS[index % 4], row, column) : food(index, row, column);
  }),
  [
    trail('expected', [
      [380, 649],
      [380, 1001],
    ]),
    trail('actual', [
      [380, 649],
      [1001, 28],
    ]),
  ],
);

const tiles = Array.from({ length: 51 * 51 }, (_, index) => at(Math.floor(index / 51), index % 51));
const isWall = ({ row, column }) =>
  column % 50 === 0 || row % 50 === 0 || (row % 2 === 0 && column !== (row % 4 === 0 ? 1 : 49));

export const maze = {
  rows: 51,
  columns: 51,
  origin: 0,
  pieces: [
    ...tiles
      .filter(isWall)
      .map((cell) => ({ ...cell, shape: 'block', label: '#', tint: 'wall', title: 'wall' })),
    ...tiles
      .filter(({ row }) => row === 9)
      .slice(1, -1)
      .map((cell) => ({ ...cell, shape: 'shade', label: '', tint: 'blue', title: 'seen' })),
    unit('S', 'green', 1, 1),
  ],
  trails: [
    trail('expected', [
      [1, 1],
      [1, 49],
      [3, 49],
      [3, 1],
      [5, 1],
      [5, 30],
    ]),
    trail(
      'actual',
      [
        [1, 1],
        [1, 20],
        [2, 20],
      ],
      { cut: true },
    ),
  ],
};

const text = fc.oneof(
  fc.string({ unit: 'binary', maxLength: 4 }),
  fc.constantFrom('<b>', '"', '\u001b[2J', 'a\nb'),
);

/** Trails stray off the board, as those of a wrong program do. */
export const anyScene = fc
  .tuple(fc.integer({ min: 1, max: 1000 }), fc.integer({ min: 1, max: 30 }))
  .chain(([rows, columns]) => {
    const within = (spill) => ({
      row: fc.integer({ min: 1 - spill, max: rows + spill }),
      column: fc.integer({ min: 1 - spill, max: columns + spill }),
    });
    return fc.record({
      rows: fc.constant(rows),
      columns: fc.constant(columns),
      origin: fc.constantFrom(0, 1),
      pieces: fc.array(
        fc.record({
          ...within(0),
          shape: fc.constantFrom('unit', 'item', 'block', 'shade'),
          label: text,
          title: text,
          tint: fc.constantFrom(...TINTS),
          faded: fc.boolean(),
          width: fc.constantFrom(1, 2),
        }),
      ),
      trails: fc.array(
        fc.record({
          cells: fc.array(fc.oneof(...[0, 1, 1e9].map((spill) => fc.record(within(spill))))),
          role: fc.constantFrom('expected', 'actual', 'hint'),
          title: text,
          cut: fc.boolean(),
        }),
        { maxLength: 4 },
      ),
    });
  });
