import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Chance } from '../../../../harness/cases/guided/chance.ts';
import { constantsIn } from '../../../../harness/cases/guided/constants.ts';
import { Layout, numeralLike } from '../../../../harness/cases/guided/layout.ts';
import { textDials } from '../../../../harness/cases/guided/mend.ts';
import { carriedTo, collide, setApart, toEdge } from '../../../../harness/cases/guided/moves.ts';
import { mutated } from '../../../../harness/cases/guided/mutators.ts';
import { Vocabulary } from '../../../../harness/cases/guided/vocabulary.ts';
import { Ways } from '../../../../harness/cases/guided/ways.ts';

const constantsOf = (text) => constantsIn([{ name: 'a', text }]);
const toolsFor = (seed, source = '') => ({
  chance: new Chance(seed),
  constants: constantsOf(source),
  vocabulary: new Vocabulary([], true),
  ways: new Ways(new Chance(seed)),
  affords: () => true,
});
const turned = (text, ...changes) => [...textDials(new Layout(text), toolsFor(1)).turned(changes)];
const texts = fc.string({
  unit: fc.constantFrom(...'0123 \n\n -.:#ab', '12', '2\n', 'é', '😀', '\t'),
  size: 'medium',
});

describe('constants', () => {
  test.each([
    ['if (a == 7_777L || b != -40) x = 0x1F + 2.5f;', [7777, -40, 31, 2.5]],
    ['m = 10**9 + 7', [10, 9, 7, 1_000_000_007]],
    ['long big = 1L << 40;', [1, 40, 2 ** 40]],
    ['x2 = a.b3 - 5; printf("%3d\\n7")', [5, 7]],
    ['t = "-9999 "; x = 5 * 1024', [-9999, 5, 1024, 5120]],
    ['// 17\n# 18\n * 19\nx = y // 20', [20]],
  ])('the numbers of %j', (text, numbers) => {
    expect(constantsOf(text).numbers).toEqual(numbers);
  });

  test('factors come from products, shifts and masks first', () => {
    expect(constantsOf('n = 500;\nk = x * 97 + y;\nh = x << 5 | y & 255;').factors).toEqual([
      97, 32, 256, 500, 255,
    ]);
  });

  test('words come from quotes and from choices in a pattern', () => {
    const { words } = constantsOf(
      'a = "Purple"; b = \'%d left\'; /^(Bee|Wasp)$/.test(w); c = x / y / z; d = 18446744073709551615',
    );
    expect(words).toEqual(expect.arrayContaining(['Purple', 'left', 'Bee', 'Wasp', '18446744073709551615']));
    expect(words).not.toContain('y');
  });

  test('any text gives a bounded number of finite constants', () => {
    const source = fc.string({
      unit: fc.constantFrom(...'0919ex_.*<-"\'/\\|\n a', '<<', '**', '999999999'),
      size: 'large',
    });
    const isSound = (text) => {
      const { numbers, factors, words } = constantsOf(text);
      return [...numbers, ...factors].every(Number.isFinite) && Math.max(numbers.length, words.length) <= 120;
    };
    fc.assert(fc.property(source, isSound), { seed: 1 });
  });
});

describe('layout', () => {
  test('every token is where it says, and no change gives the text back', () => {
    fc.assert(
      fc.property(texts, (text) => {
        const layout = new Layout(text);
        for (const { line, start, text: own } of layout.tokens)
          expect(layout.line(line).text.slice(start, start + own.length)).toBe(own);
        expect(layout.with(new Map(layout.tokens.map((token) => [token, token.text])))).toBe(text);
      }),
      { seed: 1 },
    );
  });

  test('joined numbers are taken apart, and a sign stays with its number', () => {
    const { tokens } = new Layout('(1,-2), ) 3--4 5-6 -7.5 a-1');
    expect(tokens.map(({ text, start }) => `${text}@${start}`).join(' ')).toBe(
      '1@1 -2@3 )@8 3@10 -4@12 5@15 6@17 -7.5@19 a-1@24',
    );
  });

  test('a number keeps its places and its zeros', () => {
    const [hour, minute, share] = new Layout('07:05 0.50\n').numbers;
    expect([numeralLike(hour, 9), numeralLike(minute, 59), numeralLike(share, -0.001)]).toEqual([
      '09',
      '59',
      '0.00',
    ]);
  });
});

describe('a changed number takes along what depends on it', () => {
  test.each([
    ['the lines that it counts', '2\na 1\nb 2\n', 4, /^4\n(\w \d+\n){4}$/],
    ['the row that it counts', '3\n5 6 7\n', 5, /^5\n\d+( \d+){4}\n$/],
    ['the rest of its own line', '2 8 9\n', 3, /^3( \d+){3}\n$/],
    ['both sides of a square', '2\n1 2\n3 4\n', 3, /^3\n(\d+ \d+ \d+\n){3}$/],
    ['a shorter list', '3\na 1\nb 2\nc 3\n', 1, /^1\n\w \d\n$/],
  ])('%s', (_, text, value, shape) => {
    expect(turned(text, [0, value]).some((version) => shape.test(version))).toBe(true);
  });

  test('a map grows both ways, and its start is not copied', () => {
    const grown = turned('2 3\nS..\n.#.\n', [0, 4], [1, 6]).filter((version) =>
      /^4 6\n([S.#]{6}\n){4}$/.test(version),
    );
    expect(grown.length).toBeGreaterThan(0);
    for (const version of grown) expect(version.match(/S/g)).toHaveLength(1);
  });

  test('a board grows to hold a piece, and folds its pieces in when it shrinks', () => {
    expect(turned('5\nx 1 2\ny 3 4\n', [4, 613])).toContain('613\nx 1 2\ny 3 613\n');
    expect(turned('90\nx 1 2\ny 88 4\n', [0, 7])).toContain('7\nx 1 2\ny 4 4\n');
  });

  test('a sorted row is sorted again', () => {
    expect(turned('9\n1 4 6\n', [1, 5])).toContain('9\n4 5 6\n');
  });
});

describe('moves on a board', () => {
  const board = new Layout('9\nant 2 3\n7 2 6\n');
  const placesIn = (text) =>
    text
      .trim()
      .split('\n')
      .slice(1)
      .map((line) => line.split(' ').slice(1).map(Number));
  const all = (move) =>
    Array.from({ length: 30 }, (_, seed) => [...move(toolsFor(seed))].map(placesIn)).flat();

  test('two pieces get one key', () => {
    const collides = ([[a, b], [c, d]]) => a !== c && a * 97 + b === c * 97 + d;
    expect(all((tools) => collide(board, tools, 97)).some(collides)).toBe(true);
  });

  test('pieces are set apart on their line', () => {
    expect(all((tools) => setApart(board, tools, 500))).toContainEqual([
      [2, 3],
      [2, 503],
    ]);
  });

  test('the board is carried as a whole', () => {
    expect(all((tools) => carriedTo(board, tools, 211, 389))).toContainEqual([
      [211, 386],
      [211, 389],
    ]);
  });
});

test('no text makes a mutator throw, or write what is no number', () => {
  fc.assert(
    fc.property(texts, fc.nat(), (text, seed) => {
      const tools = toolsFor(seed, 'x * 97 == 12 || "q"');
      for (let turn = 0; turn < 12; turn++)
        for (const version of mutated(new Layout(text), tools))
          expect(version).not.toMatch(/NaN|undefined|Infinity|e\+/);
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('a way that never gives a legal case is seldom tried, and one that sometimes does always is', () => {
  const ways = new Ways(new Chance(1));
  const tried = (way, isGood) =>
    Array.from({ length: 200 }, (_, turn) => {
      const versions = ways.attempt(way, () => ['text']);
      const { done } = versions.next();
      if (!isGood(turn)) versions.next();
      return !done;
    }).filter(Boolean).length;
  expect(tried('never', () => false)).toBeLessThan(40);
  expect(tried('sometimes', (turn) => turn % 10 === 0)).toBe(200);
});

test('a way is not credited with the versions that there was no time to read', () => {
  const ways = new Ways(new Chance(1));
  const tried = Array.from({ length: 200 }, (_, turn) => {
    const versions = ways.attempt('never', () => ['text']);
    const { done } = versions.next();
    if (turn % 2 === 0) versions.next();
    else versions.return();
    return !done;
  });
  expect(tried.filter(Boolean).length).toBeLessThan(60);
});

test('pieces move as one until the farthest is on the edge', () => {
  const layout = new Layout('9\nAnt 1 2\n5 4 3\n');
  const made = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => [...toEdge(layout, toolsFor(seed))][0]);
  expect(new Set(made)).toEqual(
    new Set(['9\nAnt 6 2\n5 9 3\n', '9\nAnt 1 8\n5 4 9\n', '9\nAnt 6 8\n5 9 9\n']),
  );
});
