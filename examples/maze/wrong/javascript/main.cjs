// Maze, with two mistakes: the DFS takes from the front of its list, and mazes are carved depth-first.
const input = require('node:fs').readFileSync(0, 'utf8').trim().split('\n');
const task = input[0];
const sizes = input[1].split(' ').map(Number);
const WAYS = [
  [0, 1],
  [0, -1],
  [1, 0],
  [-1, 0],
];

function carve(maze, row, column) {
  maze[row][column] = '.';
  const ways = [...WAYS];
  while (ways.length > 0) {
    const [[down, right]] = ways.splice(Math.floor(Math.random() * ways.length), 1);
    if (maze[row + 2 * down]?.[column + 2 * right] !== '#') continue;
    maze[row + down][column + right] = '.';
    carve(maze, row + 2 * down, column + 2 * right);
  }
  return maze;
}

function find(grid, symbol) {
  const row = grid.findIndex((line) => line.includes(symbol));
  return { row, column: grid[row].indexOf(symbol), steps: 0 };
}

if (task === 'wilson') {
  const [width, height, count] = sizes;
  const solid = () => Array.from({ length: 2 * height + 1 }, () => [...'#'.repeat(2 * width + 1)]);
  const rows = Array.from({ length: count }, () => carve(solid(), 1, 1)).flat();
  console.log(rows.map((row) => row.join('')).join('\n'));
} else {
  const grid = input.slice(2).map((line) => [...line]);
  const goal = find(grid, 'G');
  const left = ({ row, column }) => Math.abs(row - goal.row) + Math.abs(column - goal.column);
  const list = [find(grid, 'S')];
  const expanded = [];
  let found;
  while (list.length > 0 && !found) {
    if (task === 'gbfs') list.sort((one, other) => left(one) - left(other));
    if (task === 'astar') list.sort((one, other) => one.steps + left(one) - other.steps - left(other));
    const node = list.shift();
    if (grid[node.row][node.column] === '#') continue;
    grid[node.row][node.column] = '#';
    expanded.push(node);
    if (left(node) === 0) found = node;
    for (const [down, right] of WAYS) {
      const next = { row: node.row + down, column: node.column + right, steps: node.steps + 1, parent: node };
      if ((grid[next.row]?.[next.column] ?? '#') !== '#') list.push(next);
    }
  }
  const path = [];
  for (let node = found; node; node = node.parent) path.unshift(node);
  for (const nodes of [path, expanded])
    console.log([nodes.length, ...nodes.map(({ row, column }) => `${row} ${column}`)].join('\n'));
}
