const text = (lines) => `${lines.join('\n')}\n`;

export const board = (side, insects, food) => text([side, insects.length, food.length, ...insects, ...food]);

const worked = (name, side, insects, food, ...output) => ({
  name,
  input: board(side, insects, food),
  output: text(output),
});

const COMPASS = [
  ['North', '1 3'],
  ['East', '3 5'],
  ['South', '5 3'],
  ['West', '3 1'],
  ['North-East', '1 5'],
  ['South-East', '5 5'],
  ['South-West', '5 1'],
  ['North-West', '1 1'],
];

/** From the middle of a 5 by 5 board, with equal food in this direction and in every later one. */
const ties = (type, directions) =>
  directions.map(([direction], index) =>
    worked(
      `direction-priority: ${type}, ${direction}`,
      5,
      [`Red ${type} 3 3`],
      directions.slice(index).map(([, cell]) => `2 ${cell}`),
      `Red ${type} ${direction} 2`,
    ),
  );

const SIXTEEN = ['Red', 'Green', 'Blue', 'Yellow'].flatMap((colour) =>
  ['Ant', 'Butterfly', 'Spider', 'Grasshopper'].map((type) => `${colour} ${type}`),
);
const inTopRow = (names) => names.map((name, index) => `${name} 1 ${index + 1}`);
const inRow500 = (count) => Array.from({ length: count }, (_, index) => `1 500 ${index + 18}`);

const ANT = ['Red Ant 1 1'];
const FOOD = ['1 4 4'];
const OFF_BOARD = 'Invalid entity position';
const SHARED = 'Two entities in the same position';

/** Cases whose answers were worked out from the rules, not by running a program. */
export const WORKED = [
  ...ties('Ant', COMPASS),
  ...ties('Butterfly', COMPASS.slice(0, 4)),
  ...ties('Grasshopper', COMPASS.slice(0, 4)),
  ...ties('Spider', COMPASS.slice(4)),
  worked('moves: no diagonal butterfly', 4, ['Red Butterfly 1 1'], ['9 2 2'], 'Red Butterfly North 0'),
  worked('moves: no straight spider', 4, ['Red Spider 1 1'], ['9 1 2'], 'Red Spider North-East 0'),
  worked('moves: no diagonal jump', 4, ['Red Grasshopper 1 1'], ['9 3 3'], 'Red Grasshopper North 0'),
  worked('moves: a row does not wrap', 4, ['Red Ant 1 4'], ['9 2 1'], 'Red Ant North 0'),
  worked(
    'grasshopper-jump: over food and a foe',
    5,
    ['Red Grasshopper 1 1', 'Blue Ant 1 2'],
    ['1 1 3', '7 1 4', '2 1 5', '50 2 1'],
    'Red Grasshopper East 3',
    'Blue Ant South-West 50',
  ),
  worked('most-food: the sum counts', 4, ANT, ['5 1 2', '3 2 1', '3 4 1'], 'Red Ant South 6'),
  worked(
    'most-food, kill, eating: lured by food behind a foe, which stays',
    4,
    ['Red Ant 1 1', 'Blue Ant 1 3'],
    ['4 1 2', '3 1 4', '6 2 1'],
    'Red Ant East 4',
    'Blue Ant East 3',
  ),
  worked(
    'kill: a grasshopper lands on a foe',
    5,
    ['Red Grasshopper 1 1', 'Blue Ant 1 3'],
    ['3 1 5'],
    'Red Grasshopper East 0',
    'Blue Ant East 3',
  ),
  worked(
    'same-colour: the one passed stays, and still kills',
    4,
    ['Red Ant 2 1', 'Blue Ant 1 2', 'Red Spider 2 2'],
    ['5 2 4', '3 4 2'],
    'Red Ant East 5',
    'Blue Ant South 0',
    'Red Spider North-East 0',
  ),
  worked(
    'turn-order: one that left is gone',
    4,
    ['Red Spider 1 2', 'Blue Ant 1 1'],
    ['5 1 3'],
    'Red Spider North-East 0',
    'Blue Ant East 5',
  ),
  worked(
    'turn-order: one that died is gone',
    4,
    ['Red Spider 2 2', 'Blue Ant 2 1', 'Green Ant 1 3'],
    ['5 2 3'],
    'Red Spider North-East 0',
    'Blue Ant East 5',
    'Green Ant North 0',
  ),
  worked('limits: the longest walk', 1000, ANT, ['8 1000 1000'], 'Red Ant South-East 8'),
  worked(
    'limits: the most insects and food',
    1000,
    inTopRow(SIXTEEN),
    inRow500(200),
    ...SIXTEEN.map((name) => `${name} ${name.endsWith('Spider') ? 'North-East' : 'North'} 0`),
  ),
  worked('limits: side 3', 3, [], [], 'Invalid board size'),
  worked('limits: side 1001', 1001, ANT, FOOD, 'Invalid board size'),
  worked('limits: no insects', 4, [], [], 'Invalid number of insects'),
  worked('limits: 17 insects', 20, inTopRow([...SIXTEEN, 'Red Ant']), FOOD, 'Invalid number of insects'),
  worked('limits: no food', 4, ['Pink Ant 1 1'], [], 'Invalid number of food points'),
  worked('limits: 201 food points', 1000, ANT, inRow500(201), 'Invalid number of food points'),
  worked('entity-checks: colour', 4, ['Pink Ant 1 1'], FOOD, 'Invalid insect color'),
  worked('entity-checks: type', 4, ['Red Bee 1 1'], FOOD, 'Invalid insect type'),
  ...['0 1', '1 0', '5 1', '1 5', '-1 2'].flatMap((cell) => [
    worked(`entity-checks: insect at ${cell}`, 4, [`Red Ant ${cell}`], FOOD, OFF_BOARD),
    worked(`entity-checks: food at ${cell}`, 4, ['Red Ant 2 1'], [`1 ${cell}`], OFF_BOARD),
  ]),
  worked('entity-checks: duplicate', 4, [...ANT, 'Blue Ant 2 1', 'Red Ant 3 1'], FOOD, 'Duplicate insects'),
  worked('entity-checks: two insects in a cell', 4, [...ANT, 'Blue Ant 1 1'], FOOD, SHARED),
  worked('entity-checks: food on an insect', 4, ANT, ['1 1 1'], SHARED),
  worked('entity-checks: two foods in a cell', 4, ANT, ['1 2 2', '1 2 2'], SHARED),
  worked(
    'validation-order: the earlier line',
    4,
    [...ANT, 'Blue Ant 1 1', 'Pink Ant 2 2'],
    ['1 0 0'],
    SHARED,
  ),
  worked('validation-order: a clash is on the later line', 4, [...ANT, 'Blue Ant 0 1'], ['1 1 1'], OFF_BOARD),
];
