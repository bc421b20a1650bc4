import { describe, expect, test } from 'vitest';
import { oracle } from '../../oracle/huluwa/oracle.ts';
import { deviations, lines, tally } from '../support/lines.ts';

/** An action is `a b dx dy`, and then the two deaths if there are any. */
const log = (level, ...actions) =>
  lines(`0 ${level}`, ...actions.map((action) => `0 ${action}${/true/.test(action) ? '' : ' false false'}`));
const answer = (level, ...actions) => oracle(log(level, ...actions));
const verdict = (level, ...actions) => answer(level, ...actions).split('\n')[0];
const times = (count, action) => Array(count).fill(action);

/** On the first level, each frog walks left until it stands beside the good unit of its row. */
const LINED_UP = [6, 7, 6, 7, 6].flatMap((steps, row) => times(steps, `${10 + row} -1 -1 0`));
const FROGS_DIE = ['10 0', '11 2', '12 15', '13 5', '14 7'].map((pair) => `${pair} -1 0 true false`);

test.each([
  [0, '5 5', 'c 1 0, c 0 1, c 0 3, c 1 4, f 8 0, f 8 1, f 8 2, f 8 3, f 8 4, g 1 2'],
  [1, '5 4', 'c 4 0, c 3 1, c 1 3, c 0 4, s 8 1, f 8 0, f 8 3, f 8 4, g 2 2'],
  [2, '8 3', 'c 2 1, c 0 2, c 2 2, c 0 3, c 1 3, c 2 3, c 3 3, s 7 1, S 8 3, f 8 0, g 1 2'],
  [
    3,
    '8 7',
    'c 2 0, c 1 1, c 3 1, c 0 2, c 4 2, c 2 3, c 2 4, s 8 3, S 8 0, f 5 0, f 6 1, f 7 2, f 6 3, f 5 4, g 2 2',
  ],
  [
    4,
    '8 6',
    'c 2 0, c 1 1, c 3 1, c 4 2, c 1 3, c 3 3, c 2 4, s 8 0, s 5 3, S 7 2, f 5 0, f 5 1, f 8 4, g 0 2',
  ],
])('levels: index %i', (level, counts, units) => {
  expect(answer(level)).toBe(lines(`unfinished ${counts}`, units));
});

describe('a legal action', () => {
  test.each([
    ['moving: on the spot', 0, ['0 -1 0 0'], 'c 1 0'],
    ['moving: a diagonal passes between two units', 2, ['15 -1 -1 -1'], 'g 0 1'],
    ['edges: along the top', 0, ['0 -1 1 -1'], 'c 2 0'],
    ['edges: along the left', 0, ['1 -1 -1 -1'], 'c 0 0'],
    ['edges: a frog is two wide', 2, ['10 -1 1 0'], 'f 8 0'],
    ['edges: a scorpion is two high', 2, ['9 -1 -1 1'], 'S 7 3'],
    ['footprints: not in its own way', 1, ['7 -1 -1 0'], 's 7 1'],
    ['allies: nothing changes', 0, ['15 1 -1 -1'], 'g 1 2'],
    ['meeting: by column, not by row', 3, ['12 -1 1 0', '7 13 -1 -1'], 's 8 3'],
    ['meeting: the top of a column first', 3, ['7 12 -1 -1'], 's 8 3'],
    ['fights: nobody need die', 0, [...LINED_UP, '0 10 1 0'], 'f 2 0'],
    ['fights: a winner stays', 0, [...LINED_UP, '0 10 1 0 false true'], 'c 1 0'],
    ['the-dead: no longer in the way', 0, [...LINED_UP, '0 10 1 0 false true', '1 -1 1 0'], 'c 2 0'],
  ])('%s', (_name, level, actions, unit) => {
    expect(answer(level, ...actions).split('\n')).toContain(unit);
  });
});

describe('an illegal last line', () => {
  test.each([
    ['levels: an unused slot', 0, ['4 -1 0 0']],
    ['edges: both axes fail', 0, ['10 -1 1 -1']],
    ['moving: nobody is there', 0, ['0 1 1 0']],
    ['meeting: somebody is there', 0, ['15 -1 -1 -1']],
    ['meeting: by row', 3, ['12 -1 1 0', '7 12 -1 -1']],
    ['fights: `a` dies alone', 0, ['0 -1 1 0 true false']],
    ['fights: nobody is there to die', 0, ['0 -1 1 0 false true']],
    ['allies: `a` dies', 0, ['15 1 -1 -1 true false']],
    ['allies: `b` dies', 0, ['15 1 -1 -1 false true']],
    ['the-dead: one acts', 0, [...LINED_UP, '0 10 1 0 false true', '0 -1 0 0']],
    ['numbering: a number from before the death', 0, [...LINED_UP, FROGS_DIE[0], '11 1 -1 0']],
  ])('%s', (_name, level, actions) => {
    expect(answer(level, ...actions)).toBe(`illegal line ${actions.length + 1}\n`);
  });
});

describe('ending', () => {
  test('good wins, and may walk on', () => {
    expect(answer(0, ...LINED_UP, ...FROGS_DIE, '15 -1 1 0')).toBe(
      lines('good wins 5 0, c 1 0, c 0 1, c 0 3, c 1 4, g 2 2'),
    );
  });

  test("evil wins, but not by Grandpa's death", () => {
    const kills = ['10 0', '11 1', '12 15', '14 3', '15 4'].map((pair) => `${pair} -1 0 false true`);
    expect(verdict(0, ...LINED_UP, ...kills.slice(0, 4))).toBe('unfinished 1 5');
    expect(verdict(0, ...LINED_UP, ...kills)).toBe('evil wins 0 5');
  });

  test('evil wins when both sides are gone', () => {
    const kills = ['10 0', '11 2', '12 15', '14 6', '15 8'].map((pair) => `${pair} -1 0 true true`);
    expect(answer(0, ...LINED_UP, ...kills)).toBe('evil wins 0 0\n');
  });
});

describe('log-format', () => {
  test.each(['', '0', '0 0 0', 'x 0', '0 -1', '0 5', '0 1.0'])('the header "%s"', (header) => {
    expect(oracle(lines(header))).toBe('illegal line 1\n');
  });

  test.each([
    '0 0',
    '0 0 -1 0 0 false',
    '0 0 -1 0 0 false false false',
    'x 0 -1 0 0 false false',
    '0 -1 -1 0 0 false false',
    '0 16 -1 0 0 false false',
    '0 0 -2 0 0 false false',
    '0 0 -1 2 0 false false',
    '0 15 -1 0 -2 false false',
    '0 0 -1 0 0 False false',
    '0 0 -1 0 0 false 0',
  ])('the line "%s"', (line) => {
    expect(oracle(lines('0 0', line, 'bad too'))).toBe('illegal line 2\n');
  });

  test('a delay may be negative, and a blank line counts', () => {
    expect(oracle(lines('-5 0', '-3599000 0 -1 +1 0 false false', '', 'bad'))).toBe('illegal line 4\n');
  });
});

describe('battle', () => {
  const battle = (seed, given) => oracle(`battle ${seed}\n${given}`);

  test.each([0, 1, 2, 3, 4])('goes on from index %i until a side has just lost', (level) => {
    const given = log(level, '0 -1 0 0');
    const played = battle(level, given);
    expect(played.startsWith(given)).toBe(true);
    expect(oracle(played)).toMatch(/^(good|evil) wins/);
    expect(oracle(played.replace(/.*\n$/, ''))).toMatch(/^unfinished/);
  });

  test('adds nothing to a finished log, and refuses an illegal one', () => {
    const finished = log(0, ...LINED_UP, ...FROGS_DIE);
    expect(battle(1, finished)).toBe(finished);
    expect(() => battle(1, log(0, '4 -1 0 0'))).toThrow('line 2 of the log');
  });

  test('the seed decides the battle', () => {
    expect(battle(1, log(2))).toBe(battle(1, log(2)));
    expect(battle(1, log(2))).not.toBe(battle(2, log(2)));
  });

  /** Each meeting as two symbols, a good one first, and whether each died. */
  function fights(played) {
    const alive = [...'cccccccssSfffffg'];
    const found = [];
    for (const line of played.trim().split('\n').slice(1)) {
      const [, a, b, , , ...died] = line.split(' ');
      if (b === '-1') continue;
      const pair = [a, b].map((number, index) => ({ at: number - 16 + alive.length, died: died[index] }));
      const [good, evil] = 'cg'.includes(alive[pair[0].at]) ? pair : pair.toReversed();
      found.push(`${alive[good.at]}${alive[evil.at]} ${good.died} ${evil.died}`);
      for (const unit of pair.toSorted((one, other) => other.at - one.at)) {
        if (unit.died === 'true') alive.splice(unit.at, 1);
      }
    }
    return found;
  }

  test('death-chances: two independent draws', () => {
    const seen = Array.from({ length: 500 }, (_, seed) => fights(battle(seed, log(4)))).flat();
    const counts = tally(seen);
    const table = { cS: [70, 15], cs: [60, 10], cf: [15, 80], gS: [50, 5], gs: [10, 70], gf: [70, 10] };
    for (const [pair, [good, evil]] of Object.entries(table)) {
      const tries = seen.filter((fight) => fight.startsWith(pair)).length;
      const chances = {
        'true true': good * evil,
        'true false': good * (100 - evil),
        'false true': (100 - good) * evil,
      };
      for (const [deaths, chance] of Object.entries(chances)) {
        expect(deviations(counts[`${pair} ${deaths}`], tries, chance / 10_000), pair).toBeLessThan(4);
      }
    }
  });
});
