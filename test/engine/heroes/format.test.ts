import { expect, test } from 'vitest';
import { parse, print } from '../../../engine/heroes/format.ts';
import { fromBars } from '../../support/bars.ts';

const OFFERS = 'Archer 10 2 10|Knight 40 9 30|Pikeman 30 3 20|Swordsman 30 4 25';

test.each([
  `preset|0|${OFFERS}`,
  'preset|1000000|Knight 10000 10000 10000|Archer 1 1 1|Pikeman 1 2 3|Swordsman 3 2 1',
  'targets|left|2|0 0 alive|2 20 dead',
  'targets|right|2|24 0 dead|26 20 alive',
  'path|0 0|26 20|2|1 0 alive|0 1 dead',
  'path|3 3|3 3|0',
  'battle|1 2|Knight 9 5 24 0 field|Archer 5 4 0 0 self|Pikeman 4 2 2 0 weakest',
])('%s survives printing, and untidy saving', (bars) => {
  expect(print(parse(fromBars(bars)))).toBe(fromBars(bars));
  expect(print(parse(`\ufeff${bars.replaceAll(' ', ' \t').replaceAll('|', ' \r\n\r\n')}`))).toBe(
    fromBars(bars),
  );
});

test.each([
  ['war', 1, 'the task must be one of preset, targets, path, battle, not "war"'],
  ['toString', 1, 'the task must be one of preset, targets, path, battle, not "toString"'],
  ['path now', 1, 'expected the task, found "path now"'],
  ['preset', 2, 'the file ends where the budget should be'],
  ['preset|-1', 2, 'the budget must be from 0 to 1000000, not "-1"'],
  ['preset|1000001', 2, 'the budget must be from 0 to 1000000, not "1000001"'],
  ['preset|5|Archer 1 1', 3, 'expected a type (Type Health Attack Cost), found "Archer 1 1"'],
  ['preset|5|Elf 1 1 1', 3, 'the type must be one of Archer, Knight, Pikeman, Swordsman, not "Elf"'],
  ['preset|5|Archer 0 1 1', 3, 'the health must be from 1 to 10000, not "0"'],
  ['preset|5|Archer 1 10001 1', 3, 'the attack must be from 1 to 10000, not "10001"'],
  ['preset|5|Archer 1 1 0', 3, 'the cost must be from 1 to 10000, not "0"'],
  ['preset|5|Knight 1 1 1|Archer 1 1 1|Archer 2 2 2', 5, 'Archer is listed twice'],
  [`preset|5|${OFFERS}|more`, 7, 'the case is complete, but more follows: "more"'],
  ['targets|up', 2, 'the army under attack must be one of left, right, not "up"'],
  ['targets|left|64', 3, 'the number of units must be from 0 to 63, not "64"'],
  ['targets|left|1|3 0 alive', 4, 'x must be from 0 to 2, not "3"'],
  ['targets|right|1|23 0 alive', 4, 'x must be from 24 to 26, not "23"'],
  ['targets|left|1|0 21 alive', 4, 'y must be from 0 to 20, not "21"'],
  ['targets|left|1|0 0', 4, 'expected a unit (x y alive, or x y dead), found "0 0"'],
  ['targets|left|1|0 0 ill', 4, 'the state must be one of alive, dead, not "ill"'],
  ['targets|left|2|1 2 dead|1 2 alive', 5, 'the cell 1 2 is taken by line 4'],
  ['path|0', 2, 'expected the attacker (x y), found "0"'],
  ['path|0 0|1', 3, 'expected the target (x y), found "1"'],
  ['path|27 0', 2, 'x must be from 0 to 26, not "27"'],
  ['path|0 0|1 1|566', 4, 'the number of units must be from 0 to 565, not "566"'],
  ['path|0 0|1 1|1|0 0 dead', 5, 'the cell 0 0 is taken by line 2'],
  ['path|0 0|1 1|1|1 1 dead', 5, 'the cell 1 1 is taken by line 3'],
  ['battle|1', 2, 'expected the sizes of the two armies, found "1"'],
  ['battle|64 0', 2, 'the size of the player\'s army must be from 0 to 63, not "64"'],
  ['battle|0 64', 2, 'the size of the computer\'s army must be from 0 to 63, not "64"'],
  ['battle|1 0|Archer 1 1', 3, 'expected a unit (Type Health Attack x y Aim), found "Archer 1 1"'],
  ['battle|1 0|Archer 1 1 0 0 first', 3, 'x must be from 24 to 26, not "0"'],
  ['battle|0 1|Archer 1 1 3 0 first', 3, 'x must be from 0 to 2, not "3"'],
  ['battle|0 2|Archer 1 1 0 0 last|Archer 1 1 0 0 last', 4, 'the cell 0 0 is taken by line 3'],
  [
    'battle|0 1|Archer 1 1 0 0 any',
    3,
    'the aim must be one of first, last, weakest, strongest, none, self, field, not "any"',
  ],
])('%s is refused', (bars, line, message) => {
  expect(() => parse(fromBars(bars))).toThrow(expect.objectContaining({ name: 'InputError', line, message }));
});
