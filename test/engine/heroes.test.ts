import { describe, expect, test } from 'vitest';
import { muster } from '../../engine/heroes/attack.ts';
import { fight } from '../../engine/heroes/battle.ts';
import { parse, print } from '../../engine/heroes/format.ts';
import { acrossEmptyField, route, terrainOf } from '../../engine/heroes/path.ts';
import { remarks, solve } from '../../engine/heroes/solve.ts';

const text = (bars) => `${bars.replaceAll('|', '\n')}\n`;
const answer = (bars, readings) =>
  solve(parse(text(bars)), readings)
    .trimEnd()
    .replaceAll('\n', '|');
const OFFERS = 'Archer 10 2 10|Knight 40 9 30|Pikeman 30 3 20|Swordsman 30 4 25';

describe('text', () => {
  test.each([
    `preset|0|${OFFERS}`,
    'preset|1000000|Knight 10000 10000 10000|Archer 1 1 1|Pikeman 1 2 3|Swordsman 3 2 1',
    'targets|left|2|0 0 alive|2 20 dead',
    'targets|right|2|24 0 dead|26 20 alive',
    'path|0 0|26 20|2|1 0 alive|0 1 dead',
    'path|3 3|3 3|0',
    'battle|1 2|Knight 9 5 24 0 field|Archer 5 4 0 0 self|Pikeman 4 2 2 0 weakest',
  ])('%s survives printing, and untidy saving', (bars) => {
    expect(print(parse(text(bars)))).toBe(text(bars));
    expect(print(parse(`\ufeff${bars.replaceAll(' ', ' \t').replaceAll('|', ' \r\n\r\n')}`))).toBe(
      text(bars),
    );
  });

  test.each([
    ['war', 1, 'the task must be one of preset, targets, path, battle, not "war"'],
    ['toString', 1, 'the task must be one of preset, targets, path, battle, not "toString"'],
    ['path now', 1, 'expected the task, found "path now"'],
    ['preset', 2, 'the file ends where the budget should be'],
    ['preset|-1', 2, 'the budget must be from 0 to 1000000, not -1'],
    ['preset|1000001', 2, 'the budget must be from 0 to 1000000, not 1000001'],
    ['preset|5|Archer 1 1', 3, 'expected a type (Type Health Attack Cost), found "Archer 1 1"'],
    ['preset|5|Elf 1 1 1', 3, 'the type must be one of Archer, Knight, Pikeman, Swordsman, not "Elf"'],
    ['preset|5|Archer 0 1 1', 3, 'the health must be from 1 to 10000, not 0'],
    ['preset|5|Archer 1 10001 1', 3, 'the attack must be from 1 to 10000, not 10001'],
    ['preset|5|Archer 1 1 0', 3, 'the cost must be from 1 to 10000, not 0'],
    ['preset|5|Knight 1 1 1|Archer 1 1 1|Archer 2 2 2', 5, 'Archer is listed twice'],
    [`preset|5|${OFFERS}|more`, 7, 'more lines than the case needs: "more"'],
    ['targets|up', 2, 'the army under attack must be one of left, right, not "up"'],
    ['targets|left|64', 3, 'the number of units must be from 0 to 63, not 64'],
    ['targets|left|1|3 0 alive', 4, 'x must be from 0 to 2, not 3'],
    ['targets|right|1|23 0 alive', 4, 'x must be from 24 to 26, not 23'],
    ['targets|left|1|0 21 alive', 4, 'y must be from 0 to 20, not 21'],
    ['targets|left|1|0 0', 4, 'expected a unit (x y alive, or x y dead), found "0 0"'],
    ['targets|left|1|0 0 ill', 4, 'the state must be one of alive, dead, not "ill"'],
    ['targets|left|2|1 2 dead|1 2 alive', 5, 'the cell 1 2 is taken by line 4'],
    ['path|0', 2, 'expected the attacker (x y), found "0"'],
    ['path|0 0|1', 3, 'expected the target (x y), found "1"'],
    ['path|27 0', 2, 'x must be from 0 to 26, not 27'],
    ['path|0 0|1 1|566', 4, 'the number of units must be from 0 to 565, not 566'],
    ['path|0 0|1 1|1|0 0 dead', 5, 'the cell 0 0 is taken by line 2'],
    ['path|0 0|1 1|1|1 1 dead', 5, 'the cell 1 1 is taken by line 3'],
    ['battle|1', 2, 'expected the sizes of the two armies, found "1"'],
    ['battle|64 0', 2, "the size of the player's army must be from 0 to 63, not 64"],
    ['battle|0 64', 2, "the size of the computer's army must be from 0 to 63, not 64"],
    ['battle|1 0|Archer 1 1', 3, 'expected a unit (Type Health Attack x y Aim), found "Archer 1 1"'],
    ['battle|1 0|Archer 1 1 0 0 first', 3, 'x must be from 24 to 26, not 0'],
    ['battle|0 1|Archer 1 1 3 0 first', 3, 'x must be from 0 to 2, not 3'],
    ['battle|0 2|Archer 1 1 0 0 last|Archer 1 1 0 0 last', 4, 'the cell 0 0 is taken by line 3'],
    [
      'battle|0 1|Archer 1 1 0 0 any',
      3,
      'the aim must be one of first, last, weakest, strongest, none, self, field, not "any"',
    ],
  ])('%s is refused', (bars, line, message) => {
    expect(() => parse(text(bars))).toThrow(expect.objectContaining({ name: 'InputError', line, message }));
  });
});

describe('preset', () => {
  test.each([
    [`70|${OFFERS}`, '3|Knight 0 0|Knight 0 1|Archer 0 2'],
    [`9|${OFFERS}`, '0'],
    [`29|${OFFERS}`, '2|Archer 0 0|Archer 0 1'],
    ['2|Archer 1 2 2|Knight 3 2 2|Pikeman 1 1 1|Swordsman 9 1 2', '1|Knight 0 0'],
    ['1|Pikeman 1 1 1|Archer 1 1 1|Knight 1 1 1|Swordsman 1 1 1', '1|Pikeman 0 0'],
  ])('%s buys %s', (bars, army) => expect(answer(`preset|${bars}`)).toBe(army));

  test('a full army has 11 of each type, column by column', () => {
    const lines = answer(`preset|1500|${OFFERS}`).split('|');
    expect([0, 11, 12, 21, 22, 23, 44].map((at) => lines[at])).toEqual([
      '44',
      'Knight 0 10',
      'Archer 0 11',
      'Archer 0 20',
      'Archer 1 0',
      'Swordsman 1 1',
      'Pikeman 2 1',
    ]);
  });

  test.each([
    [`9|${OFFERS}`, 'no units (attack 0, health 0, cost 0)', 'no units (attack 0, health 0, cost 0)'],
    [
      '10|Archer 7 7 6|Knight 9 5 5|Pikeman 1 5 5|Swordsman 1 1 99',
      '1 Archer (attack 7, health 7, cost 6)',
      '2 Knight (attack 10, health 18, cost 10)',
    ],
    [
      '5|Archer 10000 1 5|Knight 1 1 3|Pikeman 1 1 2|Swordsman 1 1 2',
      '2 Pikeman (attack 2, health 2, cost 4)',
      '1 Knight, 1 Pikeman (attack 2, health 2, cost 5)',
    ],
    [
      '2|Archer 1 1 1|Knight 1 1 1|Pikeman 1 1 1|Swordsman 2 1 1',
      '2 Swordsman (attack 2, health 4, cost 2)',
      '2 Swordsman (attack 2, health 4, cost 2)',
    ],
  ])('%s has its optimum beside it', (bars, greedy, optimum) => {
    expect(remarks(parse(text(`preset|${bars}`)))).toEqual([
      `This army: ${greedy}.`,
      `The optimum: ${optimum}.`,
    ]);
  });

  test('other tasks have no remarks', () => expect(remarks(parse(text('battle|0 0')))).toEqual([]));
});

describe('targets', () => {
  const UNITS = [
    [0, 0],
    [2, 0],
    [0, 1],
    [1, 1],
    [0, 3],
  ];
  const open = (side, cover) => {
    const cells = UNITS.map(([x, y]) => `${side === 'left' ? x : 26 - x} ${y}`);
    const dead = `${side === 'left' ? 1 : 25} 3 dead`;
    const lines = answer(`targets|${side}|6|${cells.map((cell) => `${cell} alive`).join('|')}|${dead}`, {
      cover,
    }).split('|');
    return lines
      .slice(1)
      .map((line) => cells.indexOf(line))
      .join('');
  };

  test.each([
    [undefined, '0134', '0134'],
    ['front', '134', '134'],
    ['rear-adjacent', '0124', '0124'],
    ['rear', '024', '024'],
    ['column-end', '013', '134'],
    ['column-end-flipped', '134', '013'],
    ['column-lowest', '013', '013'],
    ['column-highest', '134', '134'],
    ['y-neighbour', '0134', '1234'],
    ['y-neighbour-flipped', '1234', '0134'],
  ])('cover %s', (cover, left, right) =>
    expect([open('left', cover), open('right', cover)]).toEqual([left, right]),
  );
});

describe('path', () => {
  test.each([
    ['3 3|3 3|0', {}, '1|3 3'],
    ['1 2|0 0|1|1 1 alive', {}, '3|1 2|0 1|0 0'],
    ['0 0|1 1|2|0 1 alive|1 0 alive', {}, '2|0 0|1 1'],
    ['0 0|1 1|2|0 1 alive|1 0 alive', { moves: 'four' }, '0'],
    ['0 0|1 1|2|0 1 alive|1 0 dead', { moves: 'four' }, '3|0 0|1 0|1 1'],
    ['26 20|24 20|3|25 20 alive|25 19 alive|26 19 alive', {}, '0'],
    ['5 5|8 5|0', {}, '4|5 5|6 5|7 5|8 5'],
    ['5 5|5 2|0', { moves: 'eight-weighted' }, '4|5 5|5 4|5 3|5 2'],
  ])('%s with %o', (bars, readings, cells) => expect(answer(`path|${bars}`, readings)).toBe(cells));

  test('every neighbour is one step away, or two without diagonals', () => {
    for (const x of [4, 5, 6]) {
      for (const y of [4, 5, 6].filter((each) => each !== 5 || x !== 5)) {
        expect(answer(`path|5 5|${x} ${y}|0`)).toBe(`2|5 5|${x} ${y}`);
        expect(answer(`path|5 5|${x} ${y}|0`, { moves: 'four' })[0]).toBe(x === 5 || y === 5 ? '2' : '3');
      }
    }
  });

  test('dearer diagonals can make a route of more steps the shorter', () => {
    // One way is six diagonal steps; the other runs straight beside a wall, in seven.
    const free = new Set([
      '0 3',
      '1 2',
      '2 1',
      '3 0',
      '4 1',
      '5 2',
      '6 3',
      '0 4',
      '1 5',
      '2 5',
      '3 5',
      '4 5',
      '5 4',
    ]);
    const units = Array.from({ length: 49 }, (_, at) => ({
      x: at % 7,
      y: Math.floor(at / 7),
      alive: true,
    })).filter(({ x, y }) => !free.has(`${x} ${y}`));
    const path = { attacker: { x: 0, y: 3 }, target: { x: 6, y: 3 }, units };
    expect(['eight', 'eight-weighted'].map((moves) => route(path, terrainOf({ moves })).length)).toEqual([
      7, 8,
    ]);
  });

  test('lengths across an empty field', () => {
    expect(
      ['eight', 'four', 'eight-weighted'].map((moves) => acrossEmptyField(terrainOf({ moves }))(5, 7)),
    ).toEqual([7, 12, 9]);
  });
});

describe('battle', () => {
  /** Units are `health attack aim`, or with a type and a cell as in the text form. */
  function battle(player, computer) {
    const lines = (army, x) => army.map((unit, y) => unit.replace(/^(\d+ \d+) /, `Archer $1 ${x} ${y} `));
    return parse(
      text(
        ['battle', `${player.length} ${computer.length}`, ...lines(player, 24), ...lines(computer, 0)].join(
          '|',
        ),
      ),
    );
  }
  const blows = (player, computer, readings = {}) =>
    [...fight(muster(battle(player, computer)), readings)]
      .map(({ round, attacker, target }) => `${round}:${attacker.name}>${target?.name ?? ''}`)
      .join(' ');

  test('the record logs each attack, and ends', () => {
    expect(solve(battle(['1 1 none'], ['1 1 first']))).toBe(
      text('attack P1 none|log P1 none|attack C1 P1|log C1 P1|end'),
    );
    expect(solve(battle(['1 1 self'], []))).toBe('end\n');
    expect(solve(battle([], []))).toBe('end\n');
  });

  test.each([
    [undefined, '1:P2>P2 1:C1> 1:P1> 1:C2> 1:P3>'],
    ['computer-first', '1:C1> 1:P2>P2 1:C2> 1:P1> 1:P3>'],
    ['merged', '1:C1> 1:P2>P2 1:P1> 1:P3> 1:C2>'],
  ])('turns %s, and a stalemate after one round', (turns, order) => {
    expect(blows(['1 2 none', '1 3 self', '1 2 none'], ['1 4 none', '1 2 none'], { turns })).toBe(order);
  });

  test('the computer moves first when it is read so, even with the weaker unit', () => {
    expect(blows(['1 9 none'], ['1 1 none'], { turns: 'computer-first' })).toBe('1:C1> 1:P1>');
  });

  test('the dead do not open the next round', () => {
    expect(blows(['1 9 none', '9 1 first'], ['2 1 first'])).toBe('1:P1> 1:C1>P1 1:P2>C1 2:P2>C1');
  });

  test('the dead leave the queue, their army keeps its turn, and the last blow ends the battle', () => {
    expect(blows(['9 2 first', '9 1 first'], ['2 5 first', '3 1 last'])).toBe(
      '1:P1>C1 1:C2>P2 1:P2>C2 2:P1>C2',
    );
  });

  test.each([
    ['first', 'C1'],
    ['last', 'C5'],
    ['weakest', 'C2'],
    ['strongest', 'C3'],
  ])('the aim %s hits %s', (aim, target) => {
    const enemies = ['5 1 none', '3 1 none', '4 7 none', '3 7 none', '6 1 none'];
    expect(blows([`9 1 ${aim}`], enemies).split(' ')[0]).toBe(`1:P1>${target}`);
  });

  test('on the field, an archer shoots past cover, and others take the first open enemy', () => {
    const enemies = ['Archer 1 1 0 0 none', 'Archer 1 1 1 0 none'];
    expect(blows(['Archer 1 1 24 0 field'], enemies)).toBe('1:P1>C1 1:C2> 2:P1>C2');
    expect(blows(['Knight 1 1 24 0 field'], enemies)).toBe('1:P1>C2 1:C1> 2:P1>C1');
    expect(blows(['Knight 1 1 24 0 field'], enemies, { cover: 'rear' })).toBe('1:P1>C1 1:C2> 2:P1>C2');
  });

  test('on the field, a unit that is shut in returns itself until the dead open a way', () => {
    const player = ['Knight 9 9 26 0 field', 'Archer 1 1 25 0 none', 'Archer 9 1 26 1 none'];
    expect(blows(player, ['1 1 none']).split(' ')[0]).toBe('1:P1>C1');
    expect(blows(player, ['1 1 weakest'], { moves: 'four' })).toBe('1:P1>P1 1:C1>P2 1:P3> 2:P1>C1');
  });
});
