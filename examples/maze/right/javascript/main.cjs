// Maze, all five tasks. DFS is recursive, BFS stops when it sees the goal, ties go to the newest tile, and
// the generator ignores SEED.
const [task, ...words] = require('node:fs').readFileSync(0, 'utf8').trim().split(/\s+/);

function search(rows) {
  const width = rows[0].length + 1;
  const tiles = rows.join('#');
  const [start, goal] = [tiles.indexOf('S'), tiles.indexOf('G')];
  const place = (tile) => [Math.floor(tile / width), tile % width];
  const around = (tile) =>
    [tile - 1, tile - width, tile + 1, tile + width].filter((near) => (tiles[near] ?? '#') !== '#');
  const distance = (tile) =>
    Math.abs(place(tile)[0] - place(goal)[0]) + Math.abs(place(tile)[1] - place(goal)[1]);
  const parents = new Map([[start, undefined]]);
  const expanded = [];

  function descend(tile) {
    expanded.push(tile);
    return (
      tile === goal ||
      around(tile).some((near) => !parents.has(near) && parents.set(near, tile) && descend(near))
    );
  }

  function spread() {
    for (const tile of parents.keys()) {
      expanded.push(tile);
      for (const near of around(tile)) if (!parents.has(near)) parents.set(near, tile);
      if (parents.has(goal)) return expanded.push(goal);
    }
  }

  function bestFirst() {
    const steps = new Map([[start, 0]]);
    const rank = (tile) => distance(tile) + (task === 'astar' ? steps.get(tile) : 0);
    const waiting = new Set([start]);
    while (waiting.size > 0 && expanded.at(-1) !== goal) {
      const tile = [...waiting].reduce((best, each) => (rank(each) <= rank(best) ? each : best));
      waiting.delete(tile);
      expanded.push(tile);
      for (const near of around(tile)) {
        if (steps.has(near) && !(waiting.has(near) && steps.get(tile) + 1 < steps.get(near))) continue;
        steps.set(near, steps.get(tile) + 1);
        parents.set(near, tile);
        waiting.add(near);
      }
    }
  }

  ({ dfs: descend, bfs: spread, gbfs: bestFirst, astar: bestFirst })[task](start);
  const path = [];
  for (let tile = goal; parents.has(tile); tile = parents.get(tile)) path.unshift(tile);
  return [path, expanded].flatMap((list) => [list.length, ...list.map((tile) => place(tile).join(' '))]);
}

function generate(width, height) {
  const rows = Array.from({ length: 2 * height + 1 }, () => Array(2 * width + 1).fill('#'));
  const tileOf = (cell) => [2 * Math.floor(cell / width) + 1, 2 * (cell % width) + 1];
  const inMaze = new Set([Math.floor(Math.random() * width * height)]);
  for (let first = width * height - 1; first >= 0; first--) {
    const walk = [first];
    while (!inMaze.has(walk.at(-1))) {
      const cell = walk.at(-1);
      const way = Math.floor(Math.random() * 4);
      if (![cell >= width, cell < width * (height - 1), cell % width > 0, cell % width < width - 1][way])
        continue;
      const next = cell + [-width, width, -1, 1][way];
      if (walk.includes(next)) walk.length = walk.indexOf(next);
      walk.push(next);
    }
    walk.forEach((cell, index) => {
      const [[row, column], [nextRow, nextColumn]] = [cell, walk[index + 1] ?? cell].map(tileOf);
      rows[row][column] = '.';
      rows[(row + nextRow) / 2][(column + nextColumn) / 2] = '.';
      inMaze.add(cell);
    });
  }
  return rows.map((row) => row.join(''));
}

const [width, height, count] = words.map(Number);
const lines =
  task === 'wilson'
    ? Array.from({ length: count }, () => generate(width, height)).flat()
    : search(words.slice(2));
console.log(lines.join('\n'));
