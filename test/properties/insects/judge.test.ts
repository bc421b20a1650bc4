import { expect, test } from 'vitest';
import { insects } from '../../../properties/insects/game.ts';
import { shorthandsFor } from '../../support/games.ts';

const { caseOf } = shorthandsFor(insects);
test.each([
  ['4|1|1|Red Spider 1 1|1 1 2', 'Red Spider East 1', 'moves'],
  ['4|1|1|Red Grasshopper 1 1|1 3 3', 'Red Grasshopper South-East 1', 'grasshopper-jump'],
  ['4|1|1|Red Grasshopper 1 1|1 1 2', 'Red Grasshopper East 1', 'grasshopper-jump'],
  [
    '4|2|1|Red Grasshopper 1 1|Blue Ant 1 2|1 1 3',
    'Red Grasshopper East 0|Blue Ant East 1',
    'grasshopper-jump',
  ],
  ['4|1|2|Red Ant 1 1|1 1 2|2 2 1', 'Red Ant East 1', 'most-food'],
  ['4|1|2|Red Ant 1 1|1 1 2|1 2 1', 'Red Ant South 1', 'direction-priority'],
  ['4|2|1|Red Ant 1 1|Red Spider 2 1|1 1 2', 'Red Ant East 2|Red Spider North-East 0', 'eating'],
  ['4|2|1|Red Ant 1 1|Blue Ant 2 1|1 1 2', 'Red Ant East 1|Blue Ant North-East 1', 'eating'],
  ['4|2|1|Red Ant 1 1|Blue Ant 1 2|1 1 3', 'Red Ant East 1|Blue Ant North 0', 'kill'],
  ['4|2|1|Red Ant 1 1|Red Spider 1 2|1 1 3', 'Red Ant East 0|Red Spider North-East 0', 'same-colour'],
  ['4|2|1|Red Spider 1 2|Blue Ant 1 1|1 1 3', 'Red Spider North-East 0|Blue Ant East 0', 'turn-order'],
  ['3|1|1|Red Ant 1 1|1 1 2', 'Red Ant East 1', 'limits'],
  ['4|1|1|Red Ant 1 1|1 1 2', 'Invalid board size', 'limits'],
  ['4|1|1|Red Ant 0 1|1 1 2', '', 'entity-checks'],
  ['4|1|1|Pink Ant 1 1|1 0 2', 'Invalid entity position', 'validation-order'],
  ['4|1|1|Pink Ant 1 1|1 1 2', 'Invalid insect color|Pink Ant East 1', 'validation-order'],
  ['4|1|1|Red Ant 1 1|1 1 2', 'Red Ant east 1', 'output-format'],
  ['4|1|1|Red Ant 1 1|1 1 2', 'Red Ant East 01', 'output-format'],
  ['4|1|1|Red Ant 1 1|1 1 2', '|Red Ant East 1', 'output-format'],
])('%s answered with %s', (lines, output, rule) => {
  expect(insects.judge(caseOf(lines), output.replaceAll('|', '\n'), {}, '')).toMatchObject({
    right: false,
    rule,
  });
});

test('line ends and trailing spaces are no fault', () => {
  expect(insects.judge(caseOf('4|1|1|Red Ant 1 1|1 1 2'), 'Red Ant East 1 \r\n\r\n', {}, '').right).toBe(
    true,
  );
});

test('any error of a line is right only under that reading', () => {
  const twice = caseOf('4|1|1|Pink Bug 1 1|1 1 2');
  expect(insects.judge(twice, 'Invalid insect type', { 'line-errors': 'any' }, '').right).toBe(true);
  expect(insects.judge(twice, 'Invalid insect type', {}, '').right).toBe(false);
});
