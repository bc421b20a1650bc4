import { existsSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { packagePath } from '../../../harness/base/package.ts';
import { antlion } from '../../support/cli.ts';
import { shell } from '../../support/guide.ts';
import { testWith } from '../../support/tools.ts';
import { printing, SUM, sums } from './own.ts';

function expectRefusal({ code, stdout, stderr }, ...parts) {
  for (const part of parts) expect(stderr).toMatch(part);
  expect(stderr).not.toContain('internal fault');
  expect([code, stdout]).toEqual([2, '']);
}

const CASE = /Input:\n {2}\d+ \d+ \d+/;
const named = "id: 'a', rule: 'answer', sentence: 'A.'";

test.each([
  ['solution: undefined', 'solution: expected a function'],
  ['solution: undefined, solve: String', 'solve: no such field'],
  ['input: [1]', 'input: expected a fast-check arbitrary'],
  ['input: undefined', 'input: expected a fast-check arbitrary'],
  ["name: '../up'", 'name: expected letters'],
  ["rules: [{ id: 'a' }]", 'rules[0].sentence: expected string'],
  ["rules: [{ id: 'a', sentence: 'A.' }, { id: 'a', sentence: 'B.' }]", 'rules[1].id: "a" is used twice'],
  ["rules: [{ id: 'a', sentence: 'A.', tasks: ['b'] }]", 'rules[0].tasks: "b" is not one of solve'],
  ["families: [{ id: 'a', rule: 'b', input: fc.string() }]", 'families[0].rule: "b" is not one of answer'],
  ["families: [{ id: 'saved', rule: 'answer', input: fc.string() }]", 'families[0].id: this id is reserved'],
  ['print: String', 'parse: needed'],
  ["tasks: [{ id: 'a', sentence: 'A.' }, { id: 'b', sentence: 'B.' }]", 'taskOf: needed'],
  ["solution: 'Gone.java'", 'solution: there is no Gone.java'],
])('a definition with %s is refused', async (fields, message) => {
  expectRefusal(await sums(fields).verify(), `game.mjs: ${message}`);
});

test.each([
  ['export const game = 1;', 'needs a default export'],
  ['export default () => { 1 };', 'the default export gave undefined'],
  ['\nnull.x;', /game\.mjs:2:\d+: it cannot be loaded: TypeError/],
  [
    'export default () => {\n  throw new Error("no");\n};',
    /game\.mjs:2:\d+: the default export threw Error: no/,
  ],
])('the module %j is refused', async (source, message) => {
  expectRefusal(await sums('', { 'sums/game.mjs': source }).verify(), message);
});

test('a folder without a module is refused', async () => {
  expectRefusal(await antlion(['verify', '--game', sums().at('class')]), 'holds no game.mjs');
});

describe('a fault in the game is no verdict', () => {
  test.each([
    ['solution: (text) => text.a.b', /game\.mjs:5:\d+: the solution threw TypeError/, CASE],
    ["solution: async () => { throw 'no'; }", "the solution threw 'no'", CASE],
    ['solution: sum', /the solution gave \d+, but must give a string/, CASE],
    ['solution() { process.exit(0); }', 'it called process.exit', CASE],
    ['hangsAfter: 1, solution() { for (;;); }', 'the solution did not finish within 1 s', CASE],
    ['hangsAfter: 1, solution: () => new Promise(() => {})', 'the solution did not finish', CASE],
    ['hangsAfter: 1, input: fc.string().filter(() => false)', 'input did not finish', ''],
    ['input: fc.nat()', /input gave \d+, but must give input text/, ''],
    ["parse() { throw unreadable(1, 'odd'); }", 'input made input that parse cannot read: line 1: odd', CASE],
    ['parse: (text) => text.a.b', /parse cannot read: .*game\.mjs:5:\d+/, CASE],
    ['parse: numbersOf, print: () => 1', 'print gave 1', 'Case:\n  ['],
    ["whyNotAllowed: () => 'never'", 'refuses every case of input: never', CASE],
    ['judge: () => undefined', 'judge gave undefined', CASE],
    ['judge: async () => { throw 1; }', 'judge gave a promise', CASE],
    ['judge: () => false', "judge refuses the solution's own answer", CASE],
    ["blame: () => 'b'", "blame gave 'b', but must give one of answer", CASE],
    [`mistakes: [{ ${named}, answer: () => null.x }]`, 'the mistake a threw', CASE],
    ['shrink: () => 1', 'shrink gave 1, but must give a list', CASE],
  ])('%s', async (fields, message, evidence) => {
    expectRefusal(await sums(fields).check('wrong'), message, evidence, 'a fault in the assignment');
  });

  test.each([
    ['oracle: () => null.x', 'oracle threw'],
    [`invariants: [{ ${named}, holds: () => 1 }]`, 'the invariant a gave 1'],
    ["situations: () => 'a'", 'must give a list of strings'],
  ])('in verify, %s', async (fields, message) => {
    expectRefusal(await sums(fields).verify(), message, CASE);
  });

  test.each([
    ['judge: (_, output, expected) => output === expected || null.x', 'judge threw'],
    ['draw: () => ({ steps: 1 })', 'draw gave a drawing of the wrong shape: steps'],
  ])('in grade, %s', async (fields, message) => {
    const game = sums(fields);
    expectRefusal(await game.grade(), message, CASE);
    expect(existsSync(game.at('out/index.html'))).toBe(false);
  });

  // These need Node's own module loader and main thread.
  test.each([
    [
      'hangsAfter: 1, async solution() { await 0; for (;;); }',
      /the solution did not finish within 1 s.*\nInput/,
    ],
    ['a b', /game\.mjs:5: it cannot be loaded: SyntaxError/],
  ])('in a process of its own, %s', (fields, message) => {
    const env = { CLI: packagePath('dist/scripts/antlion.js') };
    const { status, said } = shell('node "$CLI" verify --game sums', sums(fields).at(), env);
    expect(said).toMatch(message);
    expect(status).toBe(2);
  });
});

describe('a solution that is a program', () => {
  const verify = (source, name = 'main.cjs', fields = '') =>
    sums(`solution: '${name}', ${fields}`, { [`sums/${name}`]: source }).verify();

  test.each([
    ['(', 'main.cjs: the solution does not compile', 'SyntaxError'],
    [
      printing(`numbers.length > 9 ? null.x : ${SUM}`),
      'the solution failed (runtime-error)',
      /Input:\n( +\d+){10}/,
    ],
    [printing('Math.random()'), 'answers one case differently', CASE],
  ])('%j', async (source, message, evidence) => {
    expectRefusal(await verify(source), message, evidence);
  });

  testWith('python')('that hangs', async () => {
    expectRefusal(
      await verify('while True: pass', 'main.py', 'hangsAfter: 0.5'),
      'the solution did not finish',
      CASE,
    );
  });
});
