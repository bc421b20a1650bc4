import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { packagePath } from '../../../harness/base/package.ts';
import { antlion } from '../../support/cli.ts';
import { shell } from '../../support/guide.ts';
import { scratch } from '../../support/scratch.ts';
import { testWith } from '../../support/tools.ts';
import { printing, SKIPS_LARGE, SUM, sums, sumsModule } from './own.ts';

const SMALLEST = /^(41 0 0|0 41 0|0 0 41)\n$/;
const skipsLarge = `(text) => { const numbers = numbersOf(text); return String(${SKIPS_LARGE}); }`;

test('a failure goes to the rule of its family, and no rule without cases has a weight', async () => {
  const families = `input: undefined,
    rules: [{ id: 'small', sentence: 'Adds small numbers.' }, { id: 'large', sentence: 'Adds large numbers.' }],
    families: [
      { id: 'small', rule: 'small', input: fc.integer({ min: 0, max: 40 }).map((n) => n + ' 1 2') },
      { id: 'large', rule: 'large', input: fc.integer({ min: 41, max: 99 }).map((n) => n + ' 1 2') },
    ]`;
  expect((await sums(families).check('wrong')).json()).toMatchObject({
    score: 0.5,
    failures: [{ rule: 'large', input: '41 1 2\n' }],
    rules: [{ status: 'kept' }, { status: 'broken' }, { id: 'answer', weight: 0 }],
  });
});

describe('with only an arbitrary and a solution', () => {
  test('a wrong program is shrunk by the arbitrary, and a right one passes', async () => {
    const game = sums();
    expect((await game.check('wrong')).json().failures).toMatchObject([
      { rule: 'answer', input: expect.stringMatching(SMALLEST), expected: '41\n', actual: '0\n' },
    ]);
    expect((await game.check('right')).json()).toMatchObject({
      game: 'sums',
      verdict: 'accepted',
      cases: 40,
    });
  });

  test('a short example that fails does not stand in the way of shrinking', async () => {
    const { failures } = (await sums("examples: ['9 9 77']").check('wrong')).json();
    expect(failures[0].input).toMatch(SMALLEST);
  });

  testWith('g++')('the solution may be in C++', async () => {
    const source =
      '#include <iostream>\nint main() { int sum = 0, n; while (std::cin >> n) sum += n; std::cout << sum; }';
    const game = sums("solution: 'main.cpp'", { 'sums/main.cpp': source });
    expect((await game.check('wrong')).json().failures).toMatchObject([{ expected: '41\n' }]);
  });

  test('a command names the part that it lacks', async () => {
    const game = sums('', { 'case.in': '1 2 3' });
    expect((await game.run('solve', game.at('case.in'), '--oracle')).stderr).toContain('has no oracle');
    expect((await game.run('explain', game.at('case.in'))).stdout).toBe('Answer\n  6\n');
    expect((await game.run('explain', game.at('case.in'), '--svg', game.at('a.svg'))).stderr).toContain(
      'sums has no draw',
    );
    const { stdout } = await game.run(
      'generate',
      '--out',
      game.at('kit'),
      '--format',
      'kattis',
      '--count',
      5,
    );
    expect(stdout).toContain('Add a full statement');
  });

  test('a mended solution needs a regrade, which judges by its new answers', async () => {
    const game = sums(`solution: ${skipsLarge}`, { 'mended/sums/game.mjs': sumsModule() });
    const verdicts = (run) => run.json().submissions.map(({ verdict }) => verdict);
    expect(verdicts(await game.grade('--json'))).toEqual(['wrong-answer', 'accepted']);
    const again = (...args) =>
      antlion([
        'grade',
        game.at('class'),
        '--out',
        game.at('out'),
        '--game',
        game.at('mended/sums'),
        '--sandbox',
        'off',
        '--json',
        ...args,
      ]);
    expect((await again('--no-corpus')).stderr).toContain('other cases or answers');
    expect(verdicts(await again('--no-corpus', '--regrade'))).toEqual(['accepted', 'wrong-answer']);
  });

  test('an autograder holds the game, what it imports and its solution', async () => {
    const game = sums('', {
      'sums/game.mjs': `import '../shared.mjs';\n${sumsModule("solution: 'key'")}`,
      'shared.mjs': "import 'node:fs';",
      'sums/key/main.cjs': printing(SUM),
      'sums/private.txt': '',
    });
    const flags = ['--format', 'gradescope', '--count', 20];
    expect((await game.run('generate', '--out', game.at('root/source'), ...flags)).code).toBe(0);
    rmSync(game.at('sums'), { recursive: true });
    cpSync(game.at('class/wrong'), game.at('root/submission'), { recursive: true });
    const { stdout } = shell('node source/antlion/dist/scripts/autograder.js . || true', game.at('root'));
    expect(JSON.parse(stdout).failures).toMatchObject([{ expected: '41\n' }]);
    expect(shell('find . -name private.txt', game.at('root')).stdout).toBe('');
  });
});

describe('a change to the assignment', () => {
  const points = (run) => run.json().submissions.map((each) => each.points);
  const LENIENT = 'judge: () => true';
  const edit = (game, fields) => writeFileSync(game.at('sums/game.mjs'), sumsModule(fields));

  test.each([
    ['a judge', '', (game) => edit(game, LENIENT)],
    [
      'a file that it reads',
      "judge: (_, a, b) => a === b || process.getBuiltinModule('fs').statSync(new URL('mode.txt', import.meta.url)).size > 0",
      (game) => writeFileSync(game.at('sums/mode.txt'), 'lenient'),
    ],
  ])('in %s needs a regrade, after which the same files have the same grade', async (_, fields, change) => {
    const game = sums(fields, { 'sums/mode.txt': '' });
    expect(points(await game.grade('--json'))).toEqual([100, 0]);
    change(game);
    cpSync(game.at('class/wrong/main.cjs'), game.at('class/copy.cjs'));
    expect(await game.grade()).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('a changed assignment'),
    });
    expect(points(await game.grade('--json', '--regrade'))).toEqual([100, 100, 100]);
  });

  test('is noticed in results that kept no revision, or else warned of', async () => {
    const game = sums();
    await game.grade();
    const { revision, ...released } = JSON.parse(readFileSync(game.at('out/frozen/terms.json'), 'utf8'));
    writeFileSync(game.at('out/frozen/terms.json'), JSON.stringify(released));
    edit(game, LENIENT);
    expect((await game.grade()).stderr).toContain('a changed assignment');
    edit(game, '');
    expect((await game.grade('--json')).json()).toMatchObject({
      judged: 0,
      warnings: [expect.stringContaining('which version of the assignment')],
    });
  });

  test('in the generator gives a regrade new cases, and it says so', async () => {
    const game = sums();
    await game.grade();
    edit(game, 'input: fc.nat(40).map(String)');
    const regraded = await game.run(
      'grade',
      game.at('class'),
      '--out',
      game.at('out'),
      '--sandbox',
      'off',
      '--regrade',
      '--json',
    );
    expect([points(regraded), regraded.stderr]).toEqual([
      [100, 100],
      expect.stringContaining('regrading with other cases'),
    ]);
  });
});

describe('each part that a built-in game has', () => {
  test('combine names two mistakes in one program', async () => {
    const mistake = (id, drop) => `{ id: '${id}', rule: 'answer', sentence: 'S.', answer: without(${drop}) }`;
    const game = sums('', {
      'sums/game.mjs': `const without = (drop) => (text) => String(numbersOf(text).reduce((a, n) => a + (drop(n) ? 0 : n), 0));
${sumsModule(`mistakes: [${mistake('large', '(n) => n > 40')}, ${mistake('odd', '(n) => n % 2')}],
combine: (first) => ({ ...first, answer: without((n) => n > 40 || n % 2) })`)}`,
      'class/both/main.cjs': printing('numbers.reduce((a, n) => a + (n > 40 || n % 2 ? 0 : n), 0)'),
    });
    expect((await game.check('both')).json().failures).toMatchObject([
      { mistake: 'large', input: expect.stringMatching(/^(0 )*[4-9][02468]( 0)*\n$/) },
      { mistake: 'odd', expected: expect.stringMatching(/^[13]\n$/) },
    ]);
  });

  test('judgeRun and noteRun see the whole run, as parsed cases', async () => {
    const game = sums(`parse: numbersOf, solution: (numbers) => String(numbers.reduce((a, b) => a + b)),
      judgeRun: (answers) => [{ rule: 'answer', reason: 'Over ' + answers.length + '.', cases: [0, 1] }],
      noteRun: (answers) => [typeof answers[0].case[0]]`);
    expect((await game.check('right')).json()).toMatchObject({
      failures: [{ reason: 'Over 40.', related: [{}] }],
      notes: ['number'],
    });
  });

  testWith('java')("entry has a driver call a submission's class", async () => {
    const entry = `{ parts: [{ task: 'solve', name: 'Adder', implements: 'Adds' }],
      drivers: { java: { library: 'library', sources: 'driver', name: 'antlion.sums.Driver' } } }`;
    const game = sums(`contract: { entry: ${entry} }`, {
      'sums/library/course/Adds.java': 'package course; public interface Adds { int add(int a, int b); }',
      'sums/driver/Driver.java': `package antlion.sums; public class Driver {
        public static String answer(String input, Class<?> part) throws Exception {
          course.Adds adder = (course.Adds) part.getConstructor().newInstance();
          int sum = 0;
          for (String word : input.trim().split(" ")) sum = adder.add(sum, Integer.parseInt(word));
          return sum + "\\n"; } }`,
      'class/java/Adder.java':
        'public class Adder implements course.Adds { public int add(int a, int b) { return b > 40 ? a : a + b; } }',
    });
    expect((await game.check('java')).json().failures).toMatchObject([{ expected: '41\n', actual: '0\n' }]);
  });
});

describe('each optional part', () => {
  test('verify shrinks what the oracle and the invariants find', async () => {
    const law =
      "id: 'twice', rule: 'answer', sentence: 'It adds.', variant: (text) => text.trim() + ' 1', holds: (_, a, b) => b - a === 2";
    const { failures } = (
      await sums(`oracle: ${skipsLarge}, invariants: [{ ${law} }]`).verify('--json')
    ).json().games[0];
    expect(failures).toMatchObject([
      { input: expect.stringMatching(SMALLEST) },
      { input: '0 0 0\n', reason: expect.stringContaining('0 0 0 1') },
    ]);
  });

  test('exhaustive reaches what the generator does not', async () => {
    const game = sums("oracle: (text) => String(Math.abs(sum(text))), exhaustive: () => ['1', '-1']");
    expect([(await game.verify()).code, (await game.verify('--exhaustive')).code]).toEqual([0, 1]);
  });

  test('shrink goes on where the arbitrary ends, and blame names the rule', async () => {
    const game = sums(
      "shrink: (text) => text.trim().split(' '), rules: [{ id: 'large', sentence: 'L.' }], blame: () => 'large'",
    );
    expect((await game.check('wrong')).json().failures).toMatchObject([{ input: '41\n', rule: 'large' }]);
  });

  test('a mistake is diagnosed, and gets a small judge test', async () => {
    const game = sums(
      `mistakes: [{ id: 'skips', rule: 'answer', sentence: 'It skips.', answer: ${skipsLarge} }]`,
    );
    expect((await game.check('wrong')).json().failures).toMatchObject([
      { diagnosis: 'It skips.', expected: '41\n' },
    ]);
    await game.run('generate', '--out', game.at('tests'), '--count', 3, '--seed', 1);
    expect(shell('cat tests/*.ans', game.at()).stdout.split('\n')).toContain('41');
  });

  test('judge accepts other answers, and a package then needs a validator', async () => {
    const game = sums("judge: (_, output, expected) => Number(output) <= Number(expected) || 'Too much.'", {
      'class/over/main.cjs': printing(`${SUM} + 1`),
    });
    expect((await game.check('wrong')).code).toBe(0);
    expect((await game.check('over')).json().failures).toMatchObject([{ reason: 'Too much.' }]);
    const { code, stderr } = await game.run(
      'generate',
      '--out',
      game.at('kit'),
      '--format',
      'icpc',
      '--count',
      5,
    );
    expect([code, stderr]).toEqual([2, expect.stringContaining('no output validator')]);
  });

  test('either reading passes until one is pinned, and judge tests avoid the point', async () => {
    const values = "['counts', 'skipped'].map((id) => ({ id, sentence: id }))";
    const game = sums(`readings: [{ id: 'large', question: '?', values: ${values} }],
      solution: (text, { large }) => large === 'counts' ? String(sum(text)) : (${skipsLarge})(text)`);
    expect((await game.check('wrong')).json()).toMatchObject({
      verdict: 'accepted',
      readings: { large: 'skipped' },
    });
    expect((await game.check('wrong', '--reading', 'large=counts')).code).toBe(1);
    await game.run('generate', '--out', game.at('tests'), '--count', 10, '--seed', 1);
    const numbers = shell('cat tests/*.in', game.at()).stdout.trim().split(/\s+/).map(Number);
    expect([numbers.length >= 30, Math.max(...numbers) <= 40]).toEqual([true, true]);
  });

  test('tasks and whyNotAllowed keep cases from a program', async () => {
    const isLarge = 'Math.max(...numbersOf(text)) > 40';
    const tasks = sums(
      `tasks: ['small', 'large'].map((id) => ({ id, sentence: id })), taskOf: (text) => ${isLarge} ? 'large' : 'small'`,
    );
    expect([
      (await tasks.check('wrong', '--task', 'small')).code,
      (await tasks.check('wrong', '--task', 'large')).code,
    ]).toEqual([0, 1]);
    expect(
      (await sums(`whyNotAllowed: (text) => ${isLarge} ? 'large' : undefined`).check('wrong')).code,
    ).toBe(0);
  });
});

describe('init', () => {
  async function sample(name = 'coins') {
    const root = scratch();
    const at = (...parts) => join(root, ...parts);
    expect((await antlion(['init', at(name)])).code).toBe(0);
    return { at, run: (...args) => antlion([...args, '--game', at(name)]) };
  }

  test('replaces no file, and then writes none', async () => {
    const root = scratch({ 'statement.md': 'mine' });
    expect((await antlion(['init', root])).stderr).toContain('statement.md: already exists');
    expect(shell('ls; cat statement.md', root).stdout).toBe('statement.md\nmine');
  });

  test("a folder named like a built-in game does not get that game's corpus", async () => {
    const { at, run } = await sample('insects');
    const { stderr, json } = await run('verify', '--cases', 200, '--corpus', at('corpus'), '--json');
    expect([stderr, json().games[0]]).toMatchObject(['', { game: 'own-insects', ok: true, replayed: 0 }]);
  });

  test('the sample solves, explains and keeps cases, however they were saved', async () => {
    const { at, run } = await sample();
    writeFileSync(at('case.in'), '\uFEFF1 2 \r\n.o\r\nEWE\r\n\r\n');
    writeFileSync(at('bad.in'), '1 2\n.x\nE\n');
    for (const flags of [[], ['--oracle']])
      expect((await run('solve', at('case.in'), ...flags)).stdout).toBe('1 2 1\n');
    expect((await run('solve', at('bad.in'))).stderr).toContain('bad.in:2: expected 2 of');
    expect((await run('explain', at('case.in'), '--svg', at('a.svg'))).stdout).toContain('E: coin is gone');
    const [saved] = (await run('corpus', 'add', at('case.in'), '--corpus', at('corpus'), '--json')).json()
      .added;
    expect(readFileSync(saved, 'utf8')).toBe('1 2\n.o\nEWE\n');
    expect((await run('corpus', 'replay', '--corpus', at('corpus'))).stdout).toContain('1 case replayed, 0');
  });

  test('the sample is graded, and an appeal finds the game from another folder', async () => {
    const { at } = await sample();
    const CLI = packagePath('dist/scripts/antlion.js');
    shell('node "$CLI" grade coins/class --game coins --out out --cases 60 --seed 1 --sandbox off', at(), {
      CLI,
    });
    const { code, json } = await antlion(['appeal', at('out'), 'sample-02', '--sandbox', 'off', '--json']);
    expect([code, json().replayed.failures]).toMatchObject([0, [{ mistake: 'coins-stay', rule: 'coin' }]]);
  });

  testWith('python')("the sample's package is whole, and passes its own audit and validator", async () => {
    const { at, run } = await sample();
    const { stdout } = await run(
      'generate',
      '--out',
      at('kit'),
      '--format',
      'icpc',
      '--count',
      8,
      '--seed',
      1,
    );
    expect(stdout).toContain('4 of 4');
    expect(stdout).not.toContain('not whole');
    expect((await run('audit', at('kit'), '--seed', 1)).code).toBe(0);
    const validate =
      'for f in kit/data/*/*.in coins/oracle.mjs; do python3 coins/validate.py < $f || echo $?; done';
    expect(shell(validate, at()).stdout).toBe(`${'42\n'.repeat(8)}43\n`);
  });
});

test("a failure that has shrunk out of its family's situations does not cost that family's rule", async () => {
  const family = (id, least) =>
    `{ id: '${id}', rule: '${id}', reaches: { ${id}: 0.1 }, input: fc.tuple(fc.nat(99), fc.integer({ min: ${least}, max: 9 })).map(([a, b]) => a + ' ' + b + ' 0') }`;
  const game = sums(`input: undefined,
    rules: [{ id: 'large', sentence: 'Adds large numbers.' }, { id: 'nine', sentence: 'Adds a nine.' }],
    situations: (text) => numbersOf(text).flatMap((n) => (n > 40 ? 'large' : n === 9 ? 'nine' : [])),
    families: [${family('large', 0)}, ${family('nine', 1)}]`);
  expect((await game.check('wrong')).json()).toMatchObject({ score: 0.5, failures: [{ rule: 'large' }] });
});
