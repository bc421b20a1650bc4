import { describe, expect, test } from 'vitest';
import { bestOf, bothArmiesLive, muster, routeBetween } from '../../../engine/heroes/attack.ts';
import { fight } from '../../../engine/heroes/battle.ts';
import { parse } from '../../../engine/heroes/format.ts';
import { acrossEmptyField, errandOf, route, terrainOf } from '../../../engine/heroes/path.ts';
import { advantage } from '../../../engine/heroes/preset.ts';
import { remarks, solve } from '../../../engine/heroes/solve.ts';
import { fromBars, toBars } from '../../support/bars.ts';

const answer = (bars, readings) => toBars(solve(parse(fromBars(bars)), readings));
const OFFERS = 'Archer 10 2 10|Knight 40 9 30|Pikeman 30 3 20|Swordsman 30 4 25';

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
    expect(remarks(parse(fromBars(`preset|${bars}`)))).toEqual([
      `This army: ${greedy}.`,
      `The optimum: ${optimum}.`,
    ]);
  });

  test('other tasks have no remarks', () => expect(remarks(parse(fromBars('battle|0 0')))).toEqual([]));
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
      fromBars(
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
      fromBars('attack P1 none|log P1 none|attack C1 P1|log C1 P1|end'),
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

const soldier = (side, health, x = 0, y = 0) => ({ side, health, x, y });

test('a battle needs a living unit on each side', () => {
  const live = (left, right) => bothArmiesLive([soldier('left', left), soldier('right', right)]);
  expect([live(1, 1), live(0, 1), live(1, 0), live(0, 0)]).toEqual([true, false, false, false]);
});

test('the first of equals is the best', () => {
  const soldiers = [1, 3, 3, 2].map((health) => soldier('left', health));
  expect(bestOf(soldiers, ({ health }) => health)).toBe(soldiers[1]);
});

test('a route between two soldiers passes over the dead', () => {
  const soldiers = [soldier('left', 1, 0, 0), soldier('left', 0, 1, 0), soldier('right', 1, 2, 0)];
  expect(routeBetween(soldiers[0], soldiers[2], soldiers, {})).toEqual([0, 1, 2].map((x) => ({ x, y: 0 })));
});

test.each([
  ['four', '-1 0|0 1|1 0|0 -1'],
  ['eight-weighted', '-1 0|0 1|1 0|0 -1|-1 1 1.4|1 1 1.4|1 -1 1.4|-1 -1 1.4'],
])('the steps of %s go clockwise, the straight ones first', (moves, expected) => {
  const cell = { x: 0, y: 0 };
  const { steps } = errandOf({ attacker: cell, target: cell, units: [] }, terrainOf({ moves })).quest;
  expect(steps.map((step) => Object.values(step).join(' ')).join('|')).toBe(expected);
});

test('an advantage is cross-multiplied', () => {
  expect(advantage({ attack: 7, cost: 2 }, { attack: 5, cost: 3 }, 'attack')).toBe(11);
});

test("the player's army is on the right", () => {
  expect(muster({ player: [{}], computer: [{}] }).map(({ side }) => side)).toEqual(['right', 'left']);
});

test('by default a diagonal step costs 1', () => {
  expect(terrainOf({})).toEqual({ diagonal: 1, width: 27, height: 21 });
});

test('of equally cheap routes, the one that nears the target soonest is taken', () => {
  const path = { attacker: { x: 0, y: 0 }, target: { x: 2, y: 1 }, units: [] };
  expect(route(path, terrainOf({ moves: 'eight-weighted' }))[1]).toEqual({ x: 1, y: 1 });
});
