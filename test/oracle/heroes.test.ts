import { describe, expect, test } from 'vitest';
import { oracle } from '../../oracle/heroes/oracle.ts';
import { lines, tally } from '../support/lines.ts';

const counted = (items) => [items.length, ...items];
const alive = (...cells) => cells.map((cell) => `${cell} alive`);
/** The lines of an answer after its count. */
const items = (answer) => answer.trim().split('\n').slice(1);

describe('preset', () => {
  const CATALOGUE = 'Archer 10 2 10, Knight 40 9 30, Pikeman 30 3 20, Swordsman 30 4 25';
  const preset = (budget, catalogue = CATALOGUE) => oracle(lines('preset', budget, catalogue));

  test('buys by attack per cost, and spends the rest on what it can', () => {
    expect(preset(70)).toBe(lines('3, Knight 0 0, Knight 0 1, Archer 0 2'));
    expect(preset(9)).toBe('0\n');
  });

  test('settles a tie by health per cost', () => {
    expect(preset(20, 'Archer 10 2 10, Knight 21 4 20, Pikeman 99 1 20, Swordsman 1 1 20')).toBe(
      lines('1, Knight 0 0'),
    );
  });

  test('stops at 11 of a type, and fills the zone column by column', () => {
    const army = items(preset(1500));
    expect(tally(army.map((line) => line.split(' ')[0]))).toEqual({
      Knight: 11,
      Archer: 11,
      Swordsman: 11,
      Pikeman: 11,
    });
    expect([army[20], army[21], army[43]]).toEqual(['Archer 0 20', 'Archer 1 0', 'Pikeman 2 1']);
  });
});

describe('targets', () => {
  // Two side by side, two with a gap along x, two one above the other, and one further down their column.
  const LEFT = ['0 0', '1 0', '0 4', '2 4', '2 5', '2 9'];
  const turnedRound = (cell) => cell.replace(/(\d+) (\d+)/, (_, x, y) => `${26 - x} ${20 - y}`);
  const targets = (side, units, cover) => oracle(lines('targets', side, ...counted(units)), { cover });

  test.each([
    ['adjacent', ['0 0']],
    ['front', ['0 0', '0 4']],
    ['rear-adjacent', ['1 0']],
    ['rear', ['1 0', '2 4']],
    ['column-end', ['0 4', '2 5', '2 9']],
    ['column-end-flipped', ['0 0', '2 4', '2 5']],
    ['y-neighbour', ['2 5']],
    ['y-neighbour-flipped', ['2 4']],
  ])('cover=%s', (cover, covered) => {
    const open = LEFT.filter((cell) => !covered.includes(cell));
    expect(targets('left', alive(...LEFT), cover)).toBe(lines(...counted(open)));
    expect(targets('right', alive(...LEFT.map(turnedRound)), cover)).toBe(
      lines(...counted(open.map(turnedRound))),
    );
  });

  test.each([
    ['column-lowest', 3],
    ['column-highest', 9],
  ])('cover=%s is the same in both armies', (cover, y) => {
    expect(targets('left', alive('0 5', '0 3', '0 9', '1 5'), cover)).toBe(lines(`2, 0 ${y}, 1 5`));
    expect(targets('right', alive('24 5', '24 3', '24 9', '25 5'), cover)).toBe(lines(`2, 24 ${y}, 25 5`));
  });

  test('the dead are no targets, and cover nobody', () => {
    expect(targets('left', ['2 7 alive', '1 7 dead', '0 7 alive'])).toBe(lines('2, 2 7, 0 7'));
    expect(targets('right', [])).toBe('0\n');
  });
});

describe('path', () => {
  const path = (from, to, units, moves) => oracle(lines('path', from, to, ...counted(units)), { moves });

  test.each([
    ['round a living unit', '1 2', '0 0', alive('1 1'), '3, 1 2, 0 1, 0 0'],
    ['over a dead one', '0 0', '2 2', ['1 1 dead'], '3, 0 0, 1 1, 2 2'],
    ['between two corners', '0 0', '1 1', alive('0 1', '1 0'), '2, 0 0, 1 1'],
    ['not off the field', '24 20', '26 20', alive('25 20', '25 19', '26 19'), '0'],
    ['on one cell', '3 3', '3 3', [], '1, 3 3'],
  ])('%s', (_name, from, to, units, route) => {
    expect(path(from, to, units)).toBe(lines(route));
  });

  test('from corner to corner', () => {
    expect(items(path('0 0', '26 20', []))).toHaveLength(27);
    expect(items(path('0 0', '26 20', [], 'four'))).toHaveLength(47);
  });

  test('moves=four cuts no corner', () => {
    expect(path('0 0', '1 1', alive('0 1', '1 0'), 'four')).toBe('0\n');
  });

  test('moves=eight-weighted takes a step more to save diagonals', () => {
    // Over the top are six diagonal steps, which count 8.4. Below are seven steps that count 8.2.
    const bend = ['0 3', '1 2', '2 1', '3 0', '4 1', '5 2', '6 3'];
    const lane = ['0 3', '0 4', '1 5', '2 5', '3 5', '4 5', '5 4', '6 3'];
    const field = Array.from({ length: 8 * 7 }, (_, index) => `${index % 8} ${Math.floor(index / 8)}`);
    const walls = alive(...field.filter((cell) => !bend.includes(cell) && !lane.includes(cell)));
    expect(items(path('0 3', '6 3', walls))).toEqual(bend);
    expect(items(path('0 3', '6 3', walls, 'eight-weighted'))).toEqual(lane);
  });
});

describe('battle', () => {
  /** A unit is `Health Attack Aim`, and they stand in a column. */
  const army = (units, x) => units.map((unit, y) => `Knight ${unit.replace(/ (?=\D)/, ` ${x} ${y} `)}`);
  const text = (players, computers) =>
    lines('battle', `${players.length} ${computers.length}`, ...players, ...computers);
  const battle = (players, computers, turns) =>
    oracle(text(army(players, 24), army(computers, 2)), { turns });
  const record = (attacks) =>
    lines(...attacks.split(', ').flatMap((attack) => [`attack ${attack}`, `log ${attack}`]), 'end');

  test.each([
    ['player-first', 'P2 P2, C1 none, P3 none, C2 none, P1 none'],
    ['computer-first', 'C1 none, P2 P2, C2 none, P3 none, P1 none'],
    ['merged', 'C1 none, P2 P2, P3 none, P1 none, C2 none'],
  ])('turns=%s, for the one round of a stalemate', (turns, attacks) => {
    expect(battle(['9 1 none', '9 5 self', '9 5 none'], ['9 7 none', '9 1 none'], turns)).toBe(
      record(attacks),
    );
  });

  test.each([
    ['first', 'C1'],
    ['last', 'C5'],
    ['weakest', 'C2'],
    ['strongest', 'C3'],
  ])('the aim %s', (aim, target) => {
    const enemies = ['5 1 first', '2 1 first', '5 4 first', '2 4 first', '5 1 first'];
    expect(battle([`1 1 ${aim}`], enemies)).toBe(record(`P1 ${target}, C3 P1`));
  });

  test('a unit that dies leaves the queue, and costs its army no turn', () => {
    expect(battle(['9 5 first', '9 1 none'], ['5 4 first', '4 2 first'])).toBe(
      record('P1 C1, C2 P1, P2 none, P1 C2'),
    );
  });

  test('the player opens every round, and wounds add up', () => {
    expect(battle(['9 2 first', '9 1 first'], ['5 1 none'])).toBe(record('P1 C1, C1 none, P2 C1, P1 C1'));
  });

  test('an empty army ends it at once', () => {
    expect(battle([], ['1 1 first'])).toBe('end\n');
    expect(battle([], [])).toBe('end\n');
  });

  describe('the aim field', () => {
    const opening = (players, computers, readings) =>
      oracle(text(players, computers), readings).split('\n')[0];
    const idle = (...cells) => cells.map((cell) => `Pikeman 1 1 ${cell} none`);

    test('only an archer hits a covered unit', () => {
      expect(opening(['Archer 1 1 24 0 field'], idle('1 0', '2 0'))).toBe('attack P1 C1');
      expect(opening(['Knight 1 1 24 0 field'], idle('1 0', '2 0'))).toBe('attack P1 C2');
      expect(opening(idle('25 0', '24 0'), ['Knight 1 2 0 0 field'], { turns: 'merged' })).toBe(
        'attack C1 P2',
      );
    });

    test('a unit without a route returns itself', () => {
      const cornered = ['Knight 1 2 26 0 field', ...idle('25 0', '26 1')];
      expect(opening(cornered, idle('2 0'))).toBe('attack P1 C1');
      expect(opening(cornered, idle('2 0'), { moves: 'four' })).toBe('attack P1 P1');
    });
  });
});

test('refuses an unknown task or reading', () => {
  expect(() => oracle('siege\n')).toThrow('unknown task "siege"');
  for (const id of ['moves', 'cover', 'turns']) {
    expect(() => oracle('battle\n0 0\n', { [id]: 'other' })).toThrow('unknown reading');
  }
});
