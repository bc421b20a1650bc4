// Wrong on purpose: it passes the five examples, but accepts 0 as a coordinate.
const { existsSync, readFileSync, writeFileSync } = require('node:fs');

const NAMES = ['North', 'East', 'South', 'West', 'North-East', 'South-East', 'South-West', 'North-West'];
const DX = [-1, 0, 1, 0, -1, 1, 1, -1];
const DY = [0, 1, 0, -1, 1, 1, -1, -1];
const WAYS = new Map([
  ['Ant', [0, 1, 2, 3, 4, 5, 6, 7]],
  ['Butterfly', [0, 1, 2, 3]],
  ['Spider', [4, 5, 6, 7]],
  ['Grasshopper', [0, 1, 2, 3]],
]);

function answer(lines) {
  const [d, n, m] = lines.slice(0, 3).map(Number);
  if (d < 4 || d > 1000) return 'Invalid board size';
  if (n < 1 || n > 16) return 'Invalid number of insects';
  if (m < 1 || m > 200) return 'Invalid number of food points';

  const things = [];
  for (const line of lines.slice(3, 3 + n + m)) {
    const parts = line.split(' ');
    const [x, y] = parts.splice(-2).map(Number);
    const [color, type] = things.length < n ? parts : [];
    if (color && !/^(Red|Green|Blue|Yellow)$/.test(color)) return 'Invalid insect color';
    if (color && !WAYS.has(type)) return 'Invalid insect type';
    // The mistake: the board starts at 1.
    if (x < 0 || y < 0 || x > d || y > d) return 'Invalid entity position';
    if (color && things.some((t) => t.color === color && t.type === type)) return 'Duplicate insects';
    if (things.some((t) => t.x === x && t.y === y)) return 'Two entities in the same position';
    things.push({ x, y, color, type, amount: color ? 0 : Number(parts[0]) });
  }

  const results = [];
  while (results.length < n) results.push(move(things.shift(), things));
  return results.join('\n');
}

function move(me, things) {
  const far = (t) => Math.max(Math.abs(t.x - me.x), Math.abs(t.y - me.y));
  const jump = me.type === 'Grasshopper' ? 2 : 1;
  const reachable = things.filter((t) => t.x >= 1 && t.y >= 1 && far(t) % jump === 0);
  const along = (w) =>
    reachable.filter((t) => t.x === me.x + DX[w] * far(t) && t.y === me.y + DY[w] * far(t));
  const worth = (w) => along(w).reduce((sum, t) => sum + t.amount, 0);
  const way = WAYS.get(me.type).reduce((best, w) => (worth(w) > worth(best) ? w : best));
  let eaten = 0;
  for (const t of along(way).sort((a, b) => far(a) - far(b))) {
    if (t.color && t.color !== me.color) break;
    eaten += t.amount;
    t.amount = 0;
  }
  return `${me.color} ${me.type} ${NAMES[way]} ${eaten}`;
}

const files = existsSync('input.txt');
const lines = readFileSync(files ? 'input.txt' : 0, 'utf8').split(/\r?\n/);
writeFileSync(files ? 'output.txt' : 1, `${answer(lines)}\n`);
