/** Mistakes in which files are refused. */

import { HEADER, isOnBoard } from '../../../engine/insects/validate.ts';
import { type Case, COLOURS, KINDS, LIMITS } from '../../../engine/insects/vocabulary.ts';
import { type Position, samePosition } from '../../../engine/vocabulary.ts';
import { product, range } from '../../shared/lists.ts';
import type { Change, Mutant } from '../../shared/mutants.ts';
import type { RuleId } from '../rules.ts';
import { against } from './declare.ts';
import { type Entity, isFood, type Model } from './models/steps.ts';

const limits = against('limits');
const checks = against('entity-checks');

const FIELDS = {
  size: { id: 'size', words: (value: number) => `A side of ${value}`, name: 'The side of the board' },
  insectCount: {
    id: 'insects',
    words: (value: number) => `An insect count of ${value}`,
    name: 'The number of insects',
  },
  foodCount: {
    id: 'foods',
    words: (value: number) => `A food count of ${value}`,
    name: 'The number of food points',
  },
} as const;

/** `verdict` gives undefined where the old check stands. */
function limited(
  field: keyof typeof LIMITS,
  verdict: (value: number, board: Case) => boolean | undefined,
): Change<Model> {
  return (old) => ({
    inLimits: (board, each) =>
      (each === field ? verdict(board[field], board) : undefined) ?? old.inLimits(board, each),
  });
}

const limitMutants: readonly Mutant<RuleId, Model>[] = HEADER.flatMap((field) => {
  const { least, most } = LIMITS[field];
  const { id, words, name } = FIELDS[field];
  return [
    ...[least - 1, most + 1].map((edge) =>
      limits(
        `${id}-${edge}-accepted`,
        `${words(edge)} is accepted.`,
        limited(field, (value) => value === edge || undefined),
      ),
    ),
    ...[least, most].map((edge) =>
      limits(
        `${id}-${edge}-refused`,
        `${words(edge)} is refused.`,
        limited(field, (value) => (value === edge ? false : undefined)),
      ),
    ),
    limits(
      `${id}-no-lower-limit`,
      `${name} is not checked against its lower limit.`,
      limited(field, (value) => value < least || undefined),
    ),
    limits(
      `${id}-no-upper-limit`,
      `${name} is not checked against its upper limit.`,
      limited(field, (value) => value > most || undefined),
    ),
    limits(
      `${id}-unchecked`,
      `${name} is never checked.`,
      limited(field, () => true),
    ),
  ];
});

function accepting(accepts: Model['onBoard']): Change<Model> {
  return (old) => ({ onBoard: (entity, size) => accepts(entity, size) || old.onBoard(entity, size) });
}

function refusing(refuses: Model['onBoard']): Change<Model> {
  return (old) => ({ onBoard: (entity, size) => !refuses(entity, size) && old.onBoard(entity, size) });
}

/** Checks the position as `seen` sees each coordinate. */
function seeing(seen: (at: number, size: number) => number): Change<Model> {
  return (old) => ({
    onBoard: (entity, size) =>
      old.onBoard({ ...entity, row: seen(entity.row, size), column: seen(entity.column, size) }, size),
  });
}

const AXES = [
  ['row', 'X'],
  ['column', 'Y'],
] as const;

const positionMutants: readonly Mutant<RuleId, Model>[] = [
  checks(
    'no-lower-bound-on-position',
    'Coordinates below 1 are accepted.',
    seeing((at) => Math.max(at, 1)),
  ),
  checks(
    'no-upper-bound-on-position',
    'Coordinates beyond the side of the board are accepted.',
    seeing(Math.min),
  ),
  checks(
    'coordinate-0-accepted',
    'The coordinate 0 is accepted.',
    seeing((at) => (at === 0 ? 1 : at)),
  ),
  checks(
    'coordinate-past-edge-accepted',
    'A coordinate one beyond the side of the board is accepted.',
    seeing((at, size) => (at === size + 1 ? size : at)),
  ),
  checks(
    'negative-coordinate-accepted',
    'Negative coordinates are accepted.',
    seeing((at) => (at < 0 ? 1 : at)),
  ),
  checks(
    'coordinate-1-refused',
    'The first row and column are refused.',
    refusing(({ row, column }) => row === 1 || column === 1),
  ),
  checks(
    'last-coordinate-refused',
    'The last row and column are refused.',
    refusing(({ row, column }, size) => row === size || column === size),
  ),
  checks(
    'position-needs-both-axes',
    'A position is refused only when both X and Y are off the board.',
    accepting(
      ({ row, column }, size) => isOnBoard({ row, column: 1 }, size) || isOnBoard({ row: 1, column }, size),
    ),
  ),
  ...product(product(['insect', 'food'], AXES), ['0', 'past-edge']).map(([[what, [axis, letter]], edge]) =>
    checks(
      `${what}-${letter}-${edge}-accepted`,
      `For ${what === 'food' ? 'food' : 'an insect'}, ${letter} may be ${edge === '0' ? '0' : 'one beyond the side of the board'}.`,
      (old) => ({
        onBoard: (entity, size) => {
          const mutants =
            isFood(entity) === (what === 'food') && entity[axis] === (edge === '0' ? 0 : size + 1);
          return old.onBoard(mutants ? { ...entity, [axis]: 2 } : entity, size);
        },
      }),
    ),
  ),
  checks('food-position-unchecked', 'The position of food is never checked.', accepting(isFood)),
  checks(
    'insect-position-unchecked',
    'The position of an insect is never checked.',
    accepting((entity) => !isFood(entity)),
  ),
  ...AXES.map(([axis, letter]) =>
    checks(`${letter}-unchecked`, `${letter} is never checked against the board.`, (old) => ({
      onBoard: (entity, size) => old.onBoard({ ...entity, [axis]: 2 }, size),
    })),
  ),
];

function ignoring(ignores: (entity: Entity, other: Entity) => boolean): Change<Model> {
  return (old) => ({
    neighbours: (entity, earlier) =>
      old.neighbours(entity, earlier).filter((other) => !ignores(entity, other)),
  });
}

function joinedDigits({ row, column }: Position): Position[] {
  const digits = `${row}${column}`;
  const cells = range(1, digits.length - 1).map((cut) => ({
    row: Number(digits.slice(0, cut)),
    column: Number(digits.slice(cut)),
  }));
  return cells.filter((cell) => `${cell.row}${cell.column}` === digits);
}

const entityMutants: readonly Mutant<RuleId, Model>[] = [
  ...(
    [
      ['colour', 'colour', COLOURS],
      ['kind', 'type', KINDS],
    ] as const
  ).flatMap(([field, name, words]) => [
    checks(`${name}-unchecked`, `An unknown ${name} is accepted.`, (old) => ({
      knows: (each, word) => each === field || old.knows(each, word),
    })),
    checks(`${name}-by-first-letter`, `A ${name} is recognised by its first letter alone.`, (old) => ({
      knows: (each, word) =>
        (each === field && words.some((known) => known[0] === word[0])) || old.knows(each, word),
    })),
  ]),
  checks('duplicates-unchecked', 'Two insects of the same colour and type are accepted.', () => ({
    duplicates: () => false,
  })),
  checks(
    'duplicates-only-on-one-cell',
    'Two insects count as duplicates only when they also share a cell.',
    (old) => ({
      duplicates: (insect, earlier) =>
        old.duplicates(
          insect,
          earlier.filter((other) => samePosition(other, insect)),
        ),
    }),
  ),
  checks(
    'duplicates-only-adjacent',
    'An insect is compared only with the line just before it for duplicates.',
    (old) => ({
      duplicates: (insect, earlier) => old.duplicates(insect, earlier.slice(-1)),
    }),
  ),
  ...(
    [
      ['colour', 'colour'],
      ['kind', 'type'],
    ] as const
  ).map(([field, name]) =>
    checks(`duplicates-by-${name}`, `Two insects of one ${name} count as duplicates.`, () => ({
      duplicates: (insect, earlier) => earlier.some((other) => other[field] === insect[field]),
    })),
  ),
  checks(
    'shared-cells-unchecked',
    'Two entities on one cell are accepted.',
    ignoring(() => true),
  ),
  checks(
    'two-foods-may-share',
    'Two food points on one cell are accepted.',
    ignoring((_, other) => isFood(other)),
  ),
  checks(
    'two-insects-may-share',
    'Two insects on one cell are accepted.',
    ignoring((entity) => !isFood(entity)),
  ),
  checks(
    'food-may-lie-under-insect',
    "Food on an insect's cell is accepted.",
    ignoring((entity, other) => isFood(entity) && !isFood(other)),
  ),
  checks(
    'shared-cells-only-adjacent',
    'A cell is compared only with that of the line just before.',
    (old) => ({
      neighbours: (entity, earlier) => old.neighbours(entity, earlier.slice(-1)),
    }),
  ),
  checks(
    'cell-key-joins-digits',
    'Cells whose X and Y give the same digits are confused, such as (1, 12) and (11, 2).',
    () => ({ aliases: joinedDigits }),
  ),
  checks(
    'cell-key-times-100',
    'Cells with the same 100 * X + Y are confused, such as (1, 101) and (2, 1).',
    () => ({
      aliases: ({ row, column }) =>
        range(-9, 9).map((rows) => ({ row: row + rows, column: column - 100 * rows })),
    }),
  ),
  checks('cell-key-in-bytes', 'Cells that lie 256 apart are confused, such as (1, 257) and (1, 1).', () => ({
    aliases: ({ row, column }) =>
      product(range(0, 3), range(0, 3)).map(([rows, columns]) => ({
        row: (row % 256) + 256 * rows,
        column: (column % 256) + 256 * columns,
      })),
  })),
];

export const checkingMutants: readonly Mutant<RuleId, Model>[] = [
  ...limitMutants,
  limits(
    'foods-limited-like-insects',
    'The number of food points is held to the limit for insects, 16.',
    limited('foodCount', (value) => (value > 16 ? false : undefined)),
  ),
  ...positionMutants,
  ...entityMutants,
];
