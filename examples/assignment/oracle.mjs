/** The statement read word for word, text in and text out. It shares no code with the solution. */
export function oracle(input) {
  const lines = input.trim().split('\n');
  const [rows, columns] = lines[0].split(' ').map(Number);
  const entered = new Set();
  let row = 1;
  let column = 1;
  for (const command of lines[rows + 1]) {
    const nextRow = row + Number(command === 'S') - Number(command === 'N');
    const nextColumn = column + Number(command === 'E') - Number(command === 'W');
    if (nextRow < 1 || nextRow > rows || nextColumn < 1 || nextColumn > columns) continue;
    if (lines[nextRow][nextColumn - 1] === '#') continue;
    row = nextRow;
    column = nextColumn;
    if (lines[row][column - 1] === 'o') entered.add(`${row} ${column}`);
  }
  return `${row} ${column} ${entered.size}\n`;
}
