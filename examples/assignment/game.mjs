// A sample assignment; statement.md has its rules. Only `input` and `solution` are needed.
// Delete any other part that you do not want, with whatever names it.
import { oracle } from './oracle.mjs';

const STEPS = { N: [-1, 0], E: [0, 1], S: [1, 0], W: [0, -1] };

/** Plays by the rules, or with one of them bent. */
function walk({ cells, commands }, bent = {}) {
  const [rows, columns] = [cells.length, cells[0].length];
  const path = [[0, 0]];
  const events = [];
  let coins = 0;
  for (const command of commands) {
    let [row, column] = path.at(-1).map((at, axis) => at + STEPS[command][axis]);
    if (bent.wraps) [row, column] = [(row + rows) % rows, (column + columns) % columns];
    const cell = cells[row]?.[column];
    events.push({ '.': 'step', '#': 'wall', o: 'coin', _: 'coin is gone' }[cell] ?? 'edge');
    if (cell === '#' && bent.halts) break;
    if (cell === undefined || (cell === '#' && !bent.ghost)) continue;
    if (cell === 'o') coins++;
    // Each function is given its own copy of the case, so it may change it.
    if (cell === 'o' && !bent.coinsStay) cells[row][column] = '_';
    path.push([row, column]);
  }
  const [row, column] = path.at(-1);
  return { path, events, answer: `${row + 1} ${column + 1} ${coins}\n` };
}

/** @type {import('antlion').Assignment<{ cells: string[][], commands: string }>} */
export default ({ fc, grid, lines, unreadable }) => {
  // Small boards and long walks make the rules collide. A case shrinks towards the first of `symbols`.
  const boards = (symbols, side) =>
    fc
      .tuple(
        grid(fc.constantFrom(...symbols), { rows: [1, side], columns: [1, side] }),
        fc.array(fc.constantFrom(...'ESWN'), { minLength: 1, maxLength: 30, size: 'max' }),
      )
      .map(([[[, ...top], ...rest], commands]) => ({
        cells: [['.', ...top], ...rest],
        commands: commands.join(''),
      }));
  const bending = (bent) => (board) => walk(board, bent).answer;
  const flipped = { N: 'W', W: 'N', S: 'E', E: 'S' };

  return {
    title: 'Coins',
    input: boards('..#o', 8),
    // Or the path of a program in Java, C++ or Python: solution: 'Solution.java'
    solution: (board) => walk(board).answer,
    examples: ['2 3\n.o#\n.oo\nEESEN\n'],

    // With these two, the other functions take a board in place of the input text.
    parse(text) {
      const [size = '', ...rest] = lines(text);
      if (!/^[1-8] [1-8]$/.test(size)) throw unreadable(1, 'expected the rows and columns, from 1 to 8');
      const [rows, columns] = size.split(' ').map(Number);
      for (let row = 0; row < rows; row++) {
        if (rest[row]?.length !== columns || /[^.#o]/.test(rest[row]))
          throw unreadable(row + 2, `expected ${columns} of . # o`);
      }
      if (rest[0][0] !== '.') throw unreadable(2, 'the first cell must be empty');
      if (!/^[NESW]{1,30}$/.test(rest.slice(rows).join('\n')))
        throw unreadable(rows + 2, 'expected one last line of 1 to 30 commands');
      return { cells: rest.slice(0, rows).map((row) => [...row]), commands: rest[rows] };
    },
    print: ({ cells, commands }) =>
      [`${cells.length} ${cells[0].length}`, ...cells.map((row) => row.join('')), commands].join('\n'),

    // The units of feedback and of the score, and cases that aim at each.
    rules: [
      { id: 'edge', sentence: 'A command that leads off the board does nothing.' },
      { id: 'wall', sentence: 'A command that leads into a wall does nothing.' },
      { id: 'coin', sentence: 'The robot picks up each coin that it reaches, once.' },
    ],
    families: [
      { id: 'open', rule: 'edge', input: boards('.', 4), reaches: { edge: 0.8 } },
      { id: 'walled', rule: 'wall', input: boards('.#', 4), reaches: { wall: 0.5 } },
      { id: 'rich', rule: 'coin', input: boards('.oo', 3), reaches: { 'coin is gone': 0.3 } },
    ],
    situations: (board) => [...new Set(walk(board).events)],

    // A program that answers just like one of these is told its sentence.
    mistakes: [
      {
        id: 'wraps',
        rule: 'edge',
        sentence: 'The robot comes back in on the far side.',
        answer: bending({ wraps: true }),
      },
      {
        id: 'ghost',
        rule: 'wall',
        sentence: 'The robot walks through walls.',
        answer: bending({ ghost: true }),
      },
      {
        id: 'halts',
        rule: 'wall',
        sentence: 'The robot gives up at the first wall.',
        answer: bending({ halts: true }),
      },
      {
        id: 'coins-stay',
        rule: 'coin',
        sentence: 'A coin is counted at every visit.',
        answer: bending({ coinsStay: true }),
      },
    ],

    // `antlion verify` holds the solution to these.
    oracle,
    invariants: [
      {
        id: 'ends-on-floor',
        rule: 'wall',
        sentence: 'The robot ends on the board, and not in a wall.',
        holds({ cells }, answer) {
          const [row, column] = answer.split(' ').map(Number);
          return ['.', 'o'].includes(cells[row - 1]?.[column - 1]);
        },
      },
      {
        id: 'mirror',
        rule: 'edge',
        sentence: 'Swapping rows with columns swaps them in the answer.',
        variant: ({ cells, commands }) => ({
          cells: cells[0].map((_, column) => cells.map((row) => row[column])),
          commands: commands.replace(/./g, (command) => flipped[command]),
        }),
        holds: (_board, answer, mirrored) => mirrored === answer.replace(/(\d+) (\d+)/, '$2 $1'),
      },
    ],

    // For `antlion explain` and the reports.
    draw(board) {
      const looks = {
        '#': { shape: 'block', tint: 'wall', label: '#', title: 'Wall' },
        o: { shape: 'item', tint: 'food', label: 'o', title: 'Coin' },
      };
      const [rows, columns] = [board.cells.length, board.cells[0].length];
      const at = (row, column) => ({ row: row + 1, column: column + 1 });
      const pieces = board.cells.flatMap((cells, row) =>
        cells.flatMap((cell, column) => (looks[cell] ? [{ ...looks[cell], ...at(row, column) }] : [])),
      );
      pieces.push({ shape: 'unit', tint: 'blue', label: 'R', title: 'Robot', ...at(0, 0) });
      const { path, events } = walk(board);
      const trails = [{ role: 'expected', title: 'The walk', cells: path.map((cell) => at(...cell)) }];
      const reasons = events.map((event, turn) => `${board.commands[turn]}: ${event}`);
      return {
        overview: { rows, columns, origin: 1, pieces, trails },
        steps: [{ title: 'Commands', reasons }],
      };
    },

    // For `antlion generate --format domjudge` and the other problem packages.
    problem: {
      statement: 'statement.md',
      inputValidator: 'validate.py',
      accepted: ['class/sample-01/main.cjs'],
      wrong: ['class/sample-02/main.cjs'],
    },
  };
};
