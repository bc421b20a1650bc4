// A right solution of Insects.
const fs = require('node:fs');

/** The text of the input in, the text of the output out. It uses nothing outside itself. */
function solve(text) {
  const COLOURS = ['Red', 'Green', 'Blue', 'Yellow'];
  const TYPES = ['Ant', 'Butterfly', 'Spider', 'Grasshopper'];
  // In the order that settles ties.
  const DIRECTIONS = [
    { name: 'North', down: -1, right: 0 },
    { name: 'East', down: 0, right: 1 },
    { name: 'South', down: 1, right: 0 },
    { name: 'West', down: 0, right: -1 },
    { name: 'North-East', down: -1, right: 1 },
    { name: 'South-East', down: 1, right: 1 },
    { name: 'South-West', down: 1, right: -1 },
    { name: 'North-West', down: -1, right: -1 },
  ];

  const words = text.trim().split(/\s+/);
  const side = Number(words.shift());
  const insectCount = Number(words.shift());
  const foodCount = Number(words.shift());
  const insects = [];
  const insectAt = new Map();
  const foodAt = new Map();

  function key(row, column) {
    return `${row},${column}`;
  }

  function onBoard(row, column) {
    return row >= 1 && row <= side && column >= 1 && column <= side;
  }

  function readInsect() {
    const colour = words.shift();
    const type = words.shift();
    const row = Number(words.shift());
    const column = Number(words.shift());
    if (!COLOURS.includes(colour)) return 'Invalid insect color';
    if (!TYPES.includes(type)) return 'Invalid insect type';
    if (row < 1 || row > side || column < 1 || column > side) return 'Invalid entity position';
    for (const other of insects) {
      if (other.colour === colour && other.type === type) return 'Duplicate insects';
    }
    if (insectAt.has(key(row, column))) return 'Two entities in the same position';
    const insect = { colour, type, row, column };
    insects.push(insect);
    insectAt.set(key(row, column), insect);
  }

  function readFood() {
    const amount = Number(words.shift());
    const row = Number(words.shift());
    const column = Number(words.shift());
    if (!onBoard(row, column)) return 'Invalid entity position';
    const cell = key(row, column);
    if (insectAt.has(cell) || foodAt.has(cell)) return 'Two entities in the same position';
    foodAt.set(cell, amount);
  }

  function readUntilError() {
    if (side < 4 || side > 1000) return 'Invalid board size';
    if (insectCount < 1 || insectCount > 16) return 'Invalid number of insects';
    if (foodCount < 1 || foodCount > 200) return 'Invalid number of food points';
    for (let i = 0; i < insectCount; i++) {
      const error = readInsect();
      if (error) return error;
    }
    for (let i = 0; i < foodCount; i++) {
      const error = readFood();
      if (error) return error;
    }
  }

  function directionsOf(insect) {
    if (insect.type === 'Ant') return DIRECTIONS;
    if (insect.type === 'Spider') return DIRECTIONS.slice(4, 8);
    return DIRECTIONS.slice(0, 4);
  }

  function visibleFood(insect, direction) {
    const stride = insect.type === 'Grasshopper' ? 2 : 1;
    let sum = 0;
    for (let distance = stride; distance < side; distance += stride) {
      const row = insect.row + direction.down * distance;
      const column = insect.column + direction.right * distance;
      if (!onBoard(row, column)) break;
      sum += foodAt.get(key(row, column)) ?? 0;
    }
    return sum;
  }

  function bestDirection(insect) {
    let best;
    let most = -1;
    for (const direction of directionsOf(insect)) {
      const sum = visibleFood(insect, direction);
      if (sum > most) {
        most = sum;
        best = direction;
      }
    }
    return best;
  }

  function travel(insect, direction) {
    const stride = insect.type === 'Grasshopper' ? 2 : 1;
    let row = insect.row + direction.down * stride;
    let column = insect.column + direction.right * stride;
    let eaten = 0;
    while (row >= 1 && row <= side && column >= 1 && column <= side) {
      const cell = key(row, column);
      if (insectAt.has(cell) && insectAt.get(cell).colour !== insect.colour) break;
      if (foodAt.has(cell)) {
        eaten += foodAt.get(cell);
        foodAt.delete(cell);
      }
      row += direction.down * stride;
      column += direction.right * stride;
    }
    insectAt.delete(key(insect.row, insect.column));
    return eaten;
  }

  const error = readUntilError();
  if (error) return `${error}\n`;
  let output = '';
  for (const insect of insects) {
    const direction = bestDirection(insect);
    const eaten = travel(insect, direction);
    output += `${insect.colour} ${insect.type} ${direction.name} ${eaten}\n`;
  }
  return output;
}

// A contest judge offers no input.txt, and uses the standard streams.
if (fs.existsSync('input.txt')) fs.writeFileSync('output.txt', solve(fs.readFileSync('input.txt', 'utf8')));
else process.stdout.write(solve(fs.readFileSync(0, 'utf8')));
