import { maze } from '../../properties/maze/game.ts';
import { fromBars } from './bars.ts';
import { shorthandsFor } from './games.ts';

const { caseOf, known } = shorthandsFor(maze);

/** An answer from two lists of positions, each written as two digits. */
export function answerOf(...lists) {
  const printed = lists.map((list) =>
    list
      .split(' ')
      .filter(Boolean)
      .map((digits) => [...digits].join(' ')),
  );
  return fromBars(printed.flatMap((list) => [list.length, ...list]).join('|'));
}

const ROOM = '3 3|...|.S.|G..';
const TRAP = 'astar|3 5|...#G|S#.#.|.....';

/** A case, an output, and the rule that it breaks with the reason; a right output has neither. */
export const VERDICTS = [
  [`dfs|${ROOM}`, answerOf('11 10 20', '11 12 22 02 10 20')],
  [`dfs|${ROOM}`, answerOf('11 01 00 10 20', '11 01 00 10 20')],
  [`dfs|${ROOM}`, answerOf('11 10 20', '11 11 10 20')],
  [`bfs|${ROOM}`, answerOf('11 10 20', '11 12 10 21 01 00 20')],
  [`bfs|${ROOM}`, answerOf('11 10 20', '11 12 10 20')],
  [`gbfs|${ROOM}`, answerOf('11 10 20', '11 10 20')],
  [`astar|${ROOM}`, answerOf('11 21 20', '11 10 21 20')],
  ['bfs|1 3|S#G', '\uFEFF0 \r\n\r\n1\r\n0  0'],
  ['wilson|1 1 2 0', fromBars('###|#.#|###||###|#.#|###')],
  ['bfs|1 2|SG', answerOf('01 00', '00 01'), 'path', 'The path is backwards: it must begin at the start.'],
  ['bfs|1 2|SG', answerOf('01', '00 01'), 'path', 'The path begins at (0, 1), not at the start (0, 0).'],
  ['bfs|1 2|SG', answerOf('00', '00 01'), 'path', 'The path ends at (0, 0), not at the goal (0, 1).'],
  ['bfs|1 2|SG', answerOf('00 02 01', '00 01'), 'path', 'The path holds (0, 2), which is off the grid.'],
  ['dfs|2 2|S#|.G', answerOf('00 01 11', '00 10 11'), 'path', 'The path holds (0, 1), which is a wall.'],
  [
    'dfs|2 2|S#|.G',
    answerOf('00 11', '00 10 11'),
    'path',
    'The path goes from (0, 0) to (1, 1), which is not a single step.',
  ],
  ['dfs|1 3|.SG', answerOf('01 00 01 02', '01 00 02'), 'path', 'The path comes to (0, 1) twice.'],
  [
    'bfs|1 2|SG',
    answerOf('', '00 01'),
    'no-route',
    'No path is given, but the goal can be reached in 1 step.',
  ],
  [
    'bfs|1 3|S#G',
    answerOf('00 01 02', '00'),
    'no-route',
    'The goal cannot be reached, so K must be 0. The path holds (0, 1), which is a wall.',
  ],
  [
    TRAP,
    known('astar-never-revises').answer(caseOf(TRAP), {}),
    'shortest',
    'The path takes 9 steps, but there is one of 7.',
  ],
  [
    'bfs|1 2|SG',
    answerOf('00 01', '01'),
    'expansion',
    'The first tile expanded is (0, 1), not the start (0, 0).',
  ],
  ['bfs|1 2|SG', answerOf('00 01', '00 00 00 01'), 'expansion', '(0, 0) is expanded twice.'],
  ['bfs|1 3|S#G', answerOf('', '00 01'), 'expansion', 'The expanded tiles hold (0, 1), which is a wall.'],
  [
    'bfs|1 3|S.G',
    answerOf('00 01 02', '00 02'),
    'expansion',
    '(0, 2) is expanded before any of its neighbours.',
  ],
  ['bfs|1 3|SG.', answerOf('00 01', '00 01 02'), 'expansion', '(0, 2) is expanded after the goal.'],
  [
    'bfs|1 4|S.#G',
    answerOf('', '00'),
    'expansion',
    'The expanded tiles end without the goal, while (0, 1) is waiting.',
  ],
  [
    `dfs|${ROOM}`,
    answerOf('11 21 20', '11 10 20'),
    'expansion',
    'The path uses (2, 1), which was never expanded.',
  ],
  [
    'dfs|1 4|..SG',
    answerOf('02 03', '02 01 03'),
    'depth-first',
    'The search goes back to (0, 2) to expand (0, 3), while (0, 0) is waiting beside the later tile (0, 1).',
  ],
  // Up to (1, 2) it is recursion, and from there a stack that pushes a tile once.
  [
    `dfs|${ROOM}`,
    answerOf('11 10 20', '11 01 02 12 22 00 10 20'),
    'depth-first',
    'The search goes back to (0, 1) to expand (0, 0), while (2, 1) is waiting beside the later tile (2, 2).',
  ],
  [
    'bfs|1 4|..SG',
    answerOf('02 03', '02 01 00 03'),
    'breadth-first',
    '(0, 0) is expanded while (0, 3) is waiting (steps from the start: 2 against 1).',
  ],
  [
    'gbfs|1 3|.SG',
    answerOf('01 02', '01 00 02'),
    'greedy',
    '(0, 0) is expanded while (0, 2) is waiting (distance to the goal: 2 against 0).',
  ],
  [
    'astar|1 3|.SG',
    answerOf('01 02', '01 00 02'),
    'a-star',
    '(0, 0) is expanded while (0, 2) is waiting (steps plus distance: 3 against 1).',
  ],
  [
    'bfs|1 3|S#G',
    fromBars('-1|1|0 0'),
    'output-format',
    'Line 1 of the output: the number of tiles on the path cannot be -1; an empty list has 0.',
  ],
  [
    'bfs|1 3|S#G',
    fromBars('0|999999999|0 0'),
    'output-format',
    'Line 4 of the output: the file ends where one of the 999999999 expanded tiles (ROW COLUMN) should be.',
  ],
  [
    'bfs|1 3|S#G',
    fromBars('0|1|0 0|done'),
    'output-format',
    'Line 4 of the output: the answer is complete, but more follows: "done".',
  ],
  [
    'wilson|1 1 1 0',
    fromBars('###|#S#|###'),
    'output-format',
    'Line 2 of the output: expected a row of 3 tiles, each # or ., found "#S#".',
  ],
  [
    'wilson|1 1 1 0',
    fromBars('###|#.#|###|###'),
    'output-format',
    'Line 4 of the output: the answer is complete, but more follows: "###".',
  ],
  [
    'wilson|1 1 2 0',
    fromBars('###|#.#|###|###|###|###'),
    'lattice',
    'In maze 2, (1, 1) is a cell, and must be open.',
  ],
  [
    'wilson|1 1 1 0',
    fromBars('###|#..|###'),
    'lattice',
    'In maze 1, (1, 2) is on the border, and must be a wall.',
  ],
  [
    'wilson|2 2 1 0',
    fromBars('#####|#...#|#..##|#...#|#####'),
    'lattice',
    'In maze 1, (2, 2) is a corner between cells, and must be a wall.',
  ],
  [
    'wilson|2 1 1 0',
    fromBars('#####|#.#.#|#####'),
    'perfect',
    'In maze 1, no route joins (1, 1) and (1, 3).',
  ],
  [
    'wilson|2 2 1 0',
    fromBars('#####|#...#|#.#.#|#...#|#####'),
    'perfect',
    'In maze 1, there is a loop through (3, 3).',
  ],
  ['wilson|2 2 25 0', fromBars('#####|#...#|#.###|#...#|#####').repeat(25)],
  [
    'wilson|2 2 26 0',
    fromBars('#####|#...#|#.###|#...#|#####').repeat(26),
    'uniform',
    'Among the 26 mazes, ##### / #...# / #.### / #...# / ##### comes 26 times; an even draw gives about 6.5, and chance cannot explain the gap.',
  ],
];
