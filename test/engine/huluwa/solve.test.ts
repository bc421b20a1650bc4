import { describe, expect, test } from 'vitest';
import { Battle, drawDeaths, newLog } from '../../../engine/huluwa/battle.ts';
import { attempt, endingOf, livingIn, nextLevel, startOf } from '../../../engine/huluwa/field.ts';
import { legalLog, parse, parseLog, printLog } from '../../../engine/huluwa/format.ts';
import { replay } from '../../../engine/huluwa/replay.ts';
import { foughtOut, remarks, solve } from '../../../engine/huluwa/solve.ts';
import { deathChance } from '../../../engine/huluwa/vocabulary.ts';
import { toBars } from '../../support/bars.ts';
import { GOOD_WINS, logOf } from '../../support/huluwa.ts';

const answer = (text) => toBars(solve(parse(text)));
const stateOf = (text) => replay(parseLog(text)).state;
const unit = (kind, x, y, slot = 9) => ({ slot, kind, x, y });
const fieldOf = (...living) => ({ ...startOf(0), living });

test.each([
  [0, '5 5|c 1 0|c 0 1|c 0 3|c 1 4|f 8 0|f 8 1|f 8 2|f 8 3|f 8 4|g 1 2', '0 1 2 3 10 11 12 13 14 15'],
  [1, '5 4|c 4 0|c 3 1|c 1 3|c 0 4|s 8 1|f 8 0|f 8 3|f 8 4|g 2 2', '0 1 2 3 7 10 11 12 15'],
  [2, '8 3|c 2 1|c 0 2|c 2 2|c 0 3|c 1 3|c 2 3|c 3 3|s 7 1|S 8 3|f 8 0|g 1 2', '0 1 2 3 4 5 6 7 9 10 15'],
  [
    3,
    '8 7|c 2 0|c 1 1|c 3 1|c 0 2|c 4 2|c 2 3|c 2 4|s 8 3|S 8 0|f 5 0|f 6 1|f 7 2|f 6 3|f 5 4|g 2 2',
    '0 1 2 3 4 5 6 7 9 10 11 12 13 14 15',
  ],
  [
    4,
    '8 6|c 2 0|c 1 1|c 3 1|c 4 2|c 1 3|c 3 3|c 2 4|s 8 0|s 5 3|S 7 2|f 5 0|f 5 1|f 8 4|g 0 2',
    '0 1 2 3 4 5 6 7 8 9 10 11 12 15',
  ],
])('level index %i starts as its map shows', (level, units, slots) => {
  expect(answer(logOf(level))).toBe(`unfinished ${units}`);
  expect(
    startOf(level)
      .living.map(({ slot }) => slot)
      .join(' '),
  ).toBe(slots);
});

describe('a step', () => {
  test.each([
    ['c', 9, 4],
    ['g', 9, 4],
    ['f', 8, 4],
    ['s', 8, 3],
    ['S', 8, 3],
  ])('of %s reaches as far as (%i, %i), and slides there', (kind, x, y) => {
    const to = (from, dx, dy) => attempt(fieldOf(), unit(kind, ...from), { dx, dy })?.to;
    expect([to([x - 1, y - 1], 1, 1), to([x, y - 1], 1, 1), to([x - 1, y], 1, 1), to([x, y], 1, 0)]).toEqual(
      Array(4).fill({ x, y }),
    );
    expect([to([1, 1], -1, -1), to([0, 1], -1, -1), to([1, 0], -1, -1)]).toEqual(
      Array(3).fill({ x: 0, y: 0 }),
    );
    expect([to([x, y], 1, 1), to([0, 0], -1, -1), to([0, y], -1, 1)]).toEqual(Array(3).fill(undefined));
  });

  test('meets a large unit on exactly its cells', () => {
    const field = fieldOf(unit('S', 4, 1));
    const row = (y) =>
      [3, 4, 5, 6].map((x) => (attempt(field, unit('c', x, y, 0), { dx: 0, dy: 0 }).other ? 'S' : '.'));
    expect([0, 1, 2, 3].map((y) => row(y).join(''))).toEqual(['....', '.SS.', '.SS.', '....']);
  });

  test('finds the first unit by columns, and never the mover', () => {
    const mover = unit('S', 4, 1);
    const others = [
      unit('c', 5, 3, 0),
      unit('c', 6, 2, 1),
      unit('c', 6, 3, 2),
      unit('c', 7, 2, 3),
      unit('c', 5, 4, 4),
    ];
    const met = (from) =>
      attempt(fieldOf(mover, ...others.slice(from).reverse()), mover, { dx: 1, dy: 1 }).other?.slot;
    expect([0, 1, 2, 3].map(met)).toEqual([0, 1, 2, undefined]);
  });

  test('moves only its unit, and nobody when it meets an ally or an enemy', () => {
    expect(answer(logOf(0, '15 -1 1 -1'))).toBe(answer(logOf(0)).replace('g 1 2', 'g 2 1'));
    expect(answer(logOf(0, '0 1 -1 1'))).toBe(answer(logOf(0)));
    expect(answer(logOf(4, '3 11 1 -1'))).toBe(answer(logOf(4)));
  });
});

describe('deaths', () => {
  test.each([
    ['A', '7 6', [3, 0, 1, 2, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]],
    ['B', '8 5', [11, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 13, 14, 15]],
    ['A B', '7 5', [3, 11, 0, 1, 2, 4, 5, 6, 7, 8, 9, 10, 12, 13, 14, 15]],
  ])('of %s renumber the list', (who, counts, slots) => {
    const text = logOf(4, `3 11 1 -1 ${who}`);
    expect(stateOf(text).slots).toEqual(slots);
    expect(answer(text).split('|')[0]).toBe(`unfinished ${counts}`);
  });

  test('leave the winner in place, and the cell free', () => {
    expect(answer(logOf(4, '3 11 1 -1 B'))).toContain('c 4 2');
    expect(answer(logOf(4, '3 11 1 -1 B', '4 -1 1 -1'))).toContain('c 3 1|c 5 1|c 1 3');
  });

  test('come with the chances of the table, whoever attacks', () => {
    const chances = (pair) => [
      deathChance(unit(pair[0]), unit(pair[1])),
      deathChance(unit(pair[1]), unit(pair[0])),
    ];
    expect(['cS', 'cs', 'cf', 'gS', 'gs', 'gf'].flatMap(chances)).toEqual([
      70, 15, 60, 10, 15, 80, 50, 5, 10, 70, 70, 10,
    ]);
    const drawn = (...rolls) =>
      drawDeaths({ below: (bound) => bound === 100 && rolls.shift() }, unit('c'), unit('f'));
    expect(drawn(14, 80)).toEqual({ actorDied: true, otherDied: false });
    expect(drawn(15, 79)).toEqual({ actorDied: false, otherDied: true });
  });

  test.each([
    ['gf', 2, 'unfinished', 2],
    ['g', 2, 'good wins', 3],
    ['c', 4, 'good wins', 0],
    ['S', 3, 'evil wins', 0],
    ['', 3, 'evil wins', 0],
  ])('that leave "%s" on level index %i mean %s, and lead to index %i', (kinds, level, ending, next) => {
    const state = { ...fieldOf(...[...kinds].map((kind) => unit(kind))), level };
    expect([endingOf(state), nextLevel(state)]).toEqual([ending, next]);
  });
});

describe('an illegal line', () => {
  const FIGHT = '3 11 1 -1 B';
  test.each([
    [logOf(5), 1, 'malformed', 'the level must be from 0 to 4, not 5'],
    [logOf(-1), 1, 'malformed', 'the level must be from 0 to 4, not -1'],
    ['0\n', 1, 'malformed', 'expected 2 fields, found 1: "0"'],
    ['x 1\n', 1, 'malformed', 'the delay must be a whole number of at most 15 digits, not "x"'],
    ['0 1x\n', 1, 'malformed', 'the level must be a whole number of at most 15 digits, not "1x"'],
    ['0 0\n0 0\n', 2, 'malformed', 'expected 7 fields, found 2: "0 0"'],
    ...['the delay', 'a', 'b', 'dx', 'dy'].map((field, index) => [
      `0 0\n${'0 0 -1 0 0 false false'.split(' ').with(index, '1234567890123456').join(' ')}`,
      2,
      'malformed',
      `${field} must be a whole number of at most 15 digits, not "1234567890123456"`,
    ]),
    ['0 0\n0 0 -1 0 0 True false', 2, 'malformed', 'a-died must be true or false, not "True"'],
    ['0 0\n0 0 -1 0 0 false 0', 2, 'malformed', 'b-died must be true or false, not "0"'],
    [logOf(0, '16 -1 0 0'), 2, 'malformed', 'a must be from 0 to 15, not 16'],
    [logOf(0, '0 -2 0 0'), 2, 'malformed', 'b must be from -1 to 15, not -2'],
    [logOf(0, '0 -1 2 0'), 2, 'malformed', 'dx must be from -1 to 1, not 2'],
    [logOf(0, '0 -1 0 -2'), 2, 'malformed', 'dy must be from -1 to 1, not -2'],
    [logOf(4, FIGHT, '0 -1 0 0'), 3, 'dead-actor', 'Frog 0 (slot 11) is dead, and cannot act'],
    [logOf(1, '4 -1 0 0'), 2, 'unused-slot', 'number 4 is slot 4, which this level does not use'],
    [
      logOf(2, '9 -1 1 1'),
      2,
      'corner',
      'Scorpion 9 at (8, 3) would leave the field on both axes, and such a step is never logged',
    ],
    [
      logOf(2, '15 -1 1 0', '0 0'),
      2,
      'wrong-other',
      'Grandpa 15 meets Brother 2 at (2, 2), so b must be 2, not -1',
    ],
    [
      logOf(4, FIGHT, '8 0 0 0'),
      3,
      'wrong-other',
      'Snake 8 (slot 7) meets nobody at (8, 0), so b must be -1, not 0',
    ],
    [
      logOf(0, '0 -1 1 0 A'),
      2,
      'peaceful-death',
      'Brother 0 meets nobody at (2, 0), so there is no fight and nobody can die',
    ],
    [
      logOf(0, '10 11 0 1 B'),
      2,
      'peaceful-death',
      'Frog 10 meets Frog 11 at (8, 1), so there is no fight and nobody can die',
    ],
  ])('in %j is line %i (%s)', (text, line, offence, reason) => {
    expect(replay(parseLog(text)).illegal).toEqual({ line, offence, reason });
    expect(solve(parse(text))).toBe(`illegal line ${line}\n`);
    expect(remarks(parse(text))).toEqual([`line ${line}: ${reason}`]);
  });
});

describe('the scheduler', () => {
  test('gives one legal, finished log for each seed', () => {
    const instance = parse('battle 42\n0 2\n');
    const log = solve(instance);
    expect(log.split('\n').slice(0, 3)).toEqual([
      '0 2',
      '0 0 -1 -1 -1 false false',
      '0 1 -1 -1 -1 false false',
    ]);
    expect([log.split('\n').length, ...remarks(instance)]).toEqual([627, 'good wins 2 0']);
    expect(answer(log).split('|')[0]).toBe(remarks(instance)[0]);
    expect(solve(parse('battle 43\n0 2\n'))).not.toBe(log);
  });

  test('lets everybody act at once, and then rest for 80 to 1079 ms', () => {
    const rests = [];
    for (let seed = 0; seed < 20; seed++) {
      const battle = new Battle(newLog(2), seed);
      const [last, first] = [new Map(), []];
      let [now, logged] = [0, 0];
      while (!battle.over) {
        now += battle.wait;
        const turn = battle.advance();
        if (!turn) {
          last.clear();
          continue;
        }
        logged += turn.action.delay;
        if (logged !== now) expect.fail(`the log is at ${logged} ms, and the clock at ${now}`);
        if (now === 0) first.push(turn.actor.slot);
        if (last.has(turn.actor.slot)) rests.push(now - last.get(turn.actor.slot));
        last.set(turn.actor.slot, now);
      }
      expect(first.slice(0, 8)).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
    }
    expect([Math.min(...rests), Math.max(...rests)]).toEqual([80, 1079]);
  });

  test('goes on from a log, and leaves a finished one alone', () => {
    const [open, won] = [logOf(2, ...GOOD_WINS.slice(0, 5)), logOf(2, ...GOOD_WINS)];
    const longer = solve(parse(`battle 1\n${open}`));
    expect([longer.startsWith(open), answer(longer)]).toEqual([true, expect.stringMatching(/^\w+ wins/)]);
    const battle = foughtOut(legalLog(parseLog(won)), 1);
    expect([battle.over, battle.wait, battle.advance(), battle.steer('up')]).toEqual([
      true,
      0,
      undefined,
      undefined,
    ]);
    expect([printLog(battle.log), battle.steered]).toEqual([won, false]);
  });

  test('stops at its cap', () => {
    const battle = new Battle(newLog(2), 1);
    battle.finish(3);
    expect([battle.log.actions.length, battle.log.header]).toEqual([3, { delay: 0, level: 2 }]);
  });

  test('leaves Grandpa to the arrows until he is released', () => {
    const battle = new Battle(newLog(0), 1);
    const places = ['right', 'down', 'left', 'up'].map((arrow) => battle.steer(arrow).to);
    expect(places).toEqual([
      { x: 2, y: 2 },
      { x: 2, y: 3 },
      { x: 1, y: 3 },
      { x: 1, y: 2 },
    ]);
    const actors = () => new Set(Array.from({ length: 40 }, () => battle.advance()?.actor.slot));
    expect([battle.steered, [...actors()].filter((slot) => slot === 15 || slot === 0)]).toEqual([true, [0]]);
    battle.release();
    expect([battle.steered, actors().has(15)]).toEqual([false, true]);
  });

  test('times an arrow within the present wait', () => {
    const battle = new Battle(newLog(2), 1);
    battle.finish(11);
    const { wait } = battle;
    const delays = [-5, 9.6, 1e6].map((elapsed) => battle.steer('up', elapsed).action.delay);
    expect([...delays, battle.wait]).toEqual([0, 10, wait - 10, 0]);
  });

  test('ignores the arrows once Grandpa is dead', () => {
    const log = logOf(1, ...Array(5).fill('15 -1 1 0'), '15 7 1 0 A');
    const battle = new Battle(legalLog(parseLog(log)), 1);
    expect([livingIn(battle.state, 15), battle.over, battle.steer('up')]).toEqual([
      undefined,
      false,
      undefined,
    ]);
  });
});
