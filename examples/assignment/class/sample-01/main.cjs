// A sample submission that is right.
const [rows, , ...rest] = require('node:fs').readFileSync(0, 'utf8').trim().split(/\s+/);
const board = rest.slice(0, Number(rows)).map((line) => line.split(''));
let [y, x, coins] = [0, 0, 0];
for (const letter of rest.at(-1)) {
  const toY = letter === 'N' ? y - 1 : letter === 'S' ? y + 1 : y;
  const toX = letter === 'W' ? x - 1 : letter === 'E' ? x + 1 : x;
  if ((board[toY]?.[toX] ?? '#') !== '#') [y, x] = [toY, toX];
  if (board[y][x] === 'o') coins++;
  board[y][x] = '.';
}
console.log(`${y + 1} ${x + 1} ${coins}`);
