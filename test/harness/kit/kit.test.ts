import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { packagePath } from '../../../harness/base/package.ts';
import { buildSuite } from '../../../harness/cases/suite.ts';
import { replay } from '../../../harness/kit/game.ts';
import { readRecording } from '../../../harness/kit/recording.ts';
import { insects } from '../../../properties/insects/game.ts';
import { runKit } from '../../../scripts/kit/main.ts';
import { LAST_TIE_WINS, RIGHT } from '../../support/class.ts';
import { antlion } from '../../support/cli.ts';
import { shell } from '../../support/guide.ts';
import { scratch } from '../../support/scratch.ts';
import { testWith } from '../../support/tools.ts';

function filesOf(folder) {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((each) =>
    each.isFile(),
  );
  return entries.map(({ parentPath, name }) => {
    const bytes = readFileSync(join(parentPath, name));
    return { name, bytes, text: String(name.endsWith('.gz') ? gunzipSync(bytes) : bytes) };
  });
}

/** In this process, so that coverage sees it. */
async function checked(kit, ...args) {
  let said = '';
  const write = (text) => {
    said += text;
  };
  return { code: await runKit(kit, args, { out: write, err: write, colour: false }), said };
}

const reading = (body) => `const n = Number(require('node:fs').readFileSync(0, 'utf8'));\n${body}\n`;

/** Makes the kit of a description whose solution prints half of a number. */
async function halves(description = '', files = {}, ...flags) {
  const root = scratch({
    'game/assignment.yaml': `solution: half.cjs\ninput: n\nvalues: { n: 1..400 }\nsettings: { cases: 50 }\n${description}`,
    'game/half.cjs': reading("console.log('Half:', (n / 2).toFixed(3));"),
    ...files,
  });
  const at = (...parts) => join(root, ...parts);
  const args = [
    '--game',
    at('game'),
    '--out',
    at('kit'),
    '--seed',
    1,
    '--count',
    12,
    '--mutants',
    0,
    '--no-corpus',
  ];
  const made = await antlion(['kit', ...args, ...flags]);
  function check(body) {
    writeFileSync(at('own.cjs'), reading(body));
    return checked(at('kit'), at('own.cjs'));
  }
  return { ...made, at, check };
}

test('the Insects kit is small, catches the known mistakes on cases of its own, and holds no engine', async () => {
  const root = scratch({
    'right.cjs': RIGHT,
    'wrong.cjs': LAST_TIE_WINS,
    'colons.cjs': RIGHT.replace('return output;', "return output.replaceAll('\\n', ':\\n');"),
  });
  const kit = join(root, 'my kit');
  const { stdout } = await antlion(['kit', '--out', kit, '--seed', 1]);
  expect(stdout).toMatch(/The tests catch \d+ of 212 known mistakes.*Grade with --seed 1,/s);
  const files = filesOf(kit);
  expect(files.reduce((total, { bytes }) => total + bytes.length, 0)).toBeLessThan(5e6);
  const code = files.filter(({ name }) => !/\.(in|ans)$|^(kit|manifest)\.json/.test(name));
  expect(code.filter(({ text }) => /grasshopper/i.test(text)).map(({ name }) => name)).toEqual([]);
  expect(
    insects.mistakes.filter(({ sentence }) => files.some(({ text }) => text.includes(sentence))),
  ).toEqual([]);

  const [part] = readRecording(readFileSync(join(kit, 'antlion/kit.json.gz'))).parts;
  const { game, suite } = await replay(kit, part);
  const caught = insects.mistakes.filter((mistake) =>
    suite.some(({ input, expected }) => {
      const output = mistake.answer(insects.parse(input), {});
      return output === null || !game.judge(input, output, {}, expected).right;
    }),
  );
  expect(caught.length / insects.mistakes.length).toBeGreaterThanOrEqual(0.95);
  const small = suite.filter(({ input }) => input.split('\n').length < 14);
  const shown = caught.filter((each) =>
    small.some(({ input, expected }) => each.answer(insects.parse(input), {}) !== expected),
  );
  expect(
    caught.filter((each) => !shown.includes(each) && !/\d|limit/.test(each.id)).map(({ id }) => id),
  ).toEqual([]);
  const graded = (await buildSuite(insects, { seed: 1, count: 1000 })).filter(
    ({ source }) => source !== 'example',
  );
  expect(graded.filter((each) => suite.some(({ input }) => input === each.input))).toEqual([]);

  // As a student runs it: no Antlion, and no package within reach.
  const run = (program) => shell(`node "my kit/check.mjs" ${program}`, root);
  expect(run('right.cjs')).toMatchObject({ status: 0, said: expect.stringContaining('✓ passed') });
  const wrong = run('wrong.cjs');
  expect(wrong.status).toBe(1);
  expect(wrong.said).toMatch(
    /Rule: +[\w-]*(tie|priority|direction)[^\n]*\n.*Board\n.*Input\n( +\|.*\n){1,12}\n/s,
  );
  expect(wrong.said).not.toMatch(/score|may be another/);
  expect((await checked(kit, join(root, 'colons.cjs'))).said).toContain('The words are right.');
  writeFileSync(
    join(root, 'old.cjs'),
    Buffer.concat([Buffer.from('// \xcf\xf0\xe8\xe2\xe5\xf2\n', 'latin1'), Buffer.from(RIGHT)]),
  );
  expect(run('old.cjs').status).toBe(0);
});

test("it compares as the description does, and keeps the solution and the assignment's own tests to itself", async () => {
  const secret = { 'game/tests/a.in': '321\n', 'game/tests/a.ans': 'Half: 160.500\n' };
  const { at, check } = await halves('output: { tolerance: 0.1 }\ntests: tests\n', secret);
  expect((await check("console.log('Half:  ', n / 2 + 0.04);")).code).toBe(0);
  expect(await check("console.log('Result', n / 2);")).toMatchObject({
    code: 1,
    said: expect.stringMatching(/Rule: +wording/),
  });
  const { said } = await check("console.log('Half:', n > 9 ? n : n / 2);");
  const inputs = filesOf(at('kit/cases')).flatMap(({ name, text }) =>
    name.endsWith('.in') ? Number(text) : [],
  );
  expect(said).toContain(`| ${Math.min(...inputs.filter((n) => n > 9))}\n`);
  expect((await check('null.x;')).said).toContain('TypeError');
  expect(filesOf(at('kit')).filter(({ text }) => /Half:', \(n|^321\n|\b160\.5/.test(text))).toEqual([]);
});

test('a checker stays behind unless the teacher ships it, and no file that holds the solution is shipped', async () => {
  const checker =
    "const [, , input, output] = process.argv.map((path, at) => at > 1 && require('node:fs').readFileSync(path, 'utf8'));\nprocess.exit(2 * Number(output.match(/[\\d.]+/)) === Number(input) ? 0 : 1);\n";
  const made = (...flags) => halves('checker: check.cjs\n', { 'game/check.cjs': checker }, ...flags);
  const refused = await made();
  expect([refused.code, existsSync(refused.at('kit'))]).toEqual([2, false]);
  expect(refused.stderr).toMatch(
    /are left out, since their judge may give the solution away.*--with-checker/,
  );
  const { stdout, check } = await made('--with-checker');
  expect(stdout).toContain('Students can read 1 file of yours: antlion/checker/check.cjs');
  expect([(await check('console.log(n / 2, "or so");')).code, (await check('console.log(n);')).code]).toEqual(
    [0, 1],
  );

  const copy = { 'game/lib/copy.cjs': `// Given.\n${reading("console.log('Half:', (n / 2).toFixed(3));")}` };
  expect((await halves('provided: [lib]\n', copy)).stderr).toContain('copy.cjs holds the solution');
});

test('tasks with several right answers are left out, and the others stay', async () => {
  const kit = join(scratch(), 'kit');
  const { stderr } = await antlion([
    'kit',
    '--game',
    'dungeon',
    '--task',
    'sight,astar',
    '--out',
    kit,
    '--count',
    15,
    '--seed',
    1,
  ]);
  expect(stderr).toContain('Dungeon (astar) with several right answers are left out');
  const right = packagePath('examples/dungeon/right/javascript');
  expect((await checked(kit, right, '--only', 'sight')).code).toBe(0);
  expect(await checked(kit, right, '--only', 'astar')).toMatchObject({
    code: 2,
    said: expect.stringContaining('sight'),
  });
});

testWith('python')(
  "a lab's kit checks each function, also from inside the student's folder and with Windows' line ends",
  async () => {
    const lists = readFileSync(packagePath('examples/described/lab/class/sample-01/lists.py'), 'utf8');
    const root = scratch({ 'lists.py': lists });
    const lab = ['--game', packagePath('examples/described/lab'), '--count', 20, '--mutants', 0, '--seed', 1];
    const kit = join(root, 'kit');
    expect((await antlion(['kit', ...lab, '--out', kit, '--json'])).json().parts).toMatchObject([
      { exercise: 'search', cases: 20 },
      { exercise: 'mean', cases: 20 },
    ]);
    for (const name of readdirSync(join(kit, 'cases/search'))) {
      const path = join(kit, 'cases/search', name);
      writeFileSync(path, readFileSync(path, 'utf8').replaceAll('\n', '\r\n'));
    }
    expect((await checked(kit, root)).code).toBe(0);
    writeFileSync(join(root, 'lists.py'), 'def search(x, seq):\n    return 0\n');
    const { code, said } = await checked(kit, root);
    expect([code, said]).toEqual([
      1,
      expect.stringMatching(/search\(.*\) returned 0, not 1.*No function mean.*Still to mend: search, mean/s),
    ]);
    expect((await checked(kit, root, '--only', 'mean')).said).not.toContain('search(');

    expect((await checked(kit)).said).toContain('Usage:');
    expect(await checked(kit, join(root, 'none.py'))).toMatchObject({
      code: 2,
      said: expect.stringContaining('none.py'),
    });
    cpSync(join(kit, 'check.mjs'), join(root, 'check.mjs'));
    expect(shell('node check.mjs lists.py', root).said).toContain('Unpack the whole kit again');
    writeFileSync(join(kit, 'antlion/kit.json.gz'), 'damaged');
    expect((await checked(kit, root)).said).toContain('unpack the kit again');
    rmSync(join(kit, 'cases'), { recursive: true });
    expect((await antlion(['kit', ...lab, '--out', kit])).stderr).toContain('--force replaces it');
  },
);
