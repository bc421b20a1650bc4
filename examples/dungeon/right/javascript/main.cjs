// A right program for all five tasks. Its A* is always cheapest, and takes the newest cell on a tie.
const words = require('node:fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let wordsRead = 0;
const word = () => words[wordsRead++];
const number = () => Number(word());
const times = (count, make) => Array.from({ length: count }, make);
const position = () => times(2, number);
const same = (one, other) => one[0] === other[0] && one[1] === other[1];
const list = (cells) => [cells.length, ...cells.map((cell) => cell.join(' '))];
const between = (least, most) => least + Math.floor(Math.random() * (most - least + 1));

const DOWN = [0, 1, 1, 1, 0, -1, -1, -1];
const RIGHT = [1, 1, 0, -1, -1, -1, 0, 1];

const task = word();
const map = task === 'genetic' ? [] : times(position()[0], word);
const isFloor = ([row, column]) => (map[row]?.[column] ?? '1') !== '1';
const step = ([row, column], direction) => [row + DOWN[direction], column + RIGHT[direction]];
const around = (cell) => [6, 4, 2, 0, 7, 5, 3, 1].map((direction) => step(cell, direction)).filter(isFloor);

function sight() {
  const line = [position()];
  const direction = number() % 8;
  while (line.length < 5 && isFloor(step(line.at(-1), direction))) line.push(step(line.at(-1), direction));
  return list(line);
}

function genetic() {
  const [mutation, tries] = times(3, number);
  const [lows, highs, ...population] = times(5, () => times(4, number));
  const fitness = (genes) => genes.reduce((total, gene) => total + gene);
  const [best, second, worst] = [0, 1, 2].sort(
    (one, other) => fitness(population[other]) - fitness(population[one]),
  );
  return times(tries, () => {
    const cut = between(0, 4);
    const child = [...population[best].slice(0, cut), ...population[second].slice(cut)];
    if (between(1, 100) <= mutation) {
      const gene = between(0, 3);
      child[gene] = between(lows[gene], highs[gene]);
    }
    return population.with(worst, child).map((genes) => [...genes, fitness(genes)].join(' '));
  }).flat();
}

function wayBack() {
  const route = word();
  const path = [position()];
  const visited = new Set();
  while (path.length > 0) {
    const cell = path.at(-1);
    if (map[cell[0]][cell[1]] === route) break;
    visited.add(String(cell));
    const next = around(cell).find((each) => !visited.has(String(each)));
    if (next) path.push(next);
    else path.pop();
  }
  return list(path);
}

function astar() {
  const [start, player] = times(2, position);
  const apart = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]);
  const open = [{ cell: start, cost: 0, estimate: 0 }];
  const closed = new Map();
  const path = [];
  while (open.length > 0 && path.length === 0) {
    const node = open.sort((one, other) => other.estimate - one.estimate).pop();
    if (closed.has(String(node.cell))) continue;
    closed.set(String(node.cell), node.cell);
    if (same(node.cell, player)) for (let at = node; at; at = at.parent) path.unshift(at.cell);
    for (const cell of around(node.cell).filter((each) => !closed.has(String(each)))) {
      const cost = node.cost + apart(node.cell, cell);
      open.push({ cell, cost, estimate: cost + apart(cell, player), parent: node });
    }
  }
  return [...list(path), ...list([...closed.values()])];
}

function breadcrumbs() {
  const spectre = position();
  const index = number();
  const trail = times(number(), position);
  for (let entry = trail.length - 1; entry >= Math.max(index, 0); entry--) {
    if (same(trail[entry], spectre)) return [entry, (trail[entry + 1] ?? spectre).join(' ')];
  }
  return [index, spectre.join(' ')];
}

const backtrack = () => times(number(), wayBack).flat();
console.log({ sight, genetic, backtrack, astar, breadcrumbs }[task]().join('\n'));
