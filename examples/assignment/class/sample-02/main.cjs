// A sample submission that is wrong: it leaves the coins on the board.
const lines = require('node:fs').readFileSync(0, 'utf8').trim().split('\n');
const commands = lines.pop();
const robot = { row: 1, column: 1, coins: 0 };
for (const command of commands) {
  const row = robot.row + ({ N: -1, S: 1 }[command] ?? 0);
  const column = robot.column + ({ W: -1, E: 1 }[command] ?? 0);
  const cell = row > 0 ? lines[row]?.[column - 1] : undefined;
  if (cell === '.' || cell === 'o') Object.assign(robot, { row, column });
  if (cell === 'o') robot.coins++;
}
console.log(`${robot.row} ${robot.column} ${robot.coins}`);
