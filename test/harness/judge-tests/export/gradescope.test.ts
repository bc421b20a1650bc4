import { execFileSync, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  chmodSync,
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { packagePath } from '../../../../harness/base/package.ts';
import { defaultSettings } from '../../../../harness/model/settings.ts';
import { gradescopeResults } from '../../../../harness/report/gradescope.ts';
import { LAST_TIE_WINS, RIGHT } from '../../../support/class.ts';
import { antlion } from '../../../support/cli.ts';
import { listGame } from '../../../support/list-game.ts';
import { scratch } from '../../../support/scratch.ts';

describe('results.json', () => {
  const failure = {
    verdict: 'wrong-answer',
    task: 'sum',
    rule: 'sum',
    input: 'sum\n777\n',
    expected: 'total 777\n',
    actual: '',
    diagnosis: 'It skips sevens.',
    reason: '',
    messages: '',
    related: [],
  };
  const rules = [
    { id: 'sum', earned: 0.5 },
    { id: 'peak', earned: 1 },
  ];
  const check = {
    seed: 424242,
    cases: 9,
    verdict: 'wrong-answer',
    score: 0.75,
    points: 15,
    rubric: [],
    failures: [failure],
    notes: [],
    rules,
    readings: {},
    messages: '',
  };
  const results = (settings, changes = {}) =>
    gradescopeResults(listGame, { ...check, ...changes }, { ...defaultSettings(), ...settings });

  test.each([
    ['verdict', [], false],
    ['rule', ['failed', 'passed'], false],
    ['board-only', ['failed', 'passed'], true],
    ['board', ['failed', 'passed'], true],
    ['repair', ['failed', 'passed'], true],
  ])('at the level %s has the tests %j', (feedback, statuses, showsBoard) => {
    const shown = results({ feedback });
    expect(shown.tests.map(({ status }) => status)).toEqual(statuses);
    for (const secret of ['777', 'skips sevens'])
      expect(JSON.stringify(shown).includes(secret)).toBe(showsBoard);
  });

  test("shows the compiler's messages at every level", () => {
    const broken = { verdict: 'compile-error', cases: 0, failures: [], messages: "';' expected" };
    expect(results({ feedback: 'verdict' }, broken).output).toContain("';' expected");
  });
});

describe.runIf(process.platform === 'linux')('the autograder', () => {
  const RUBRIC =
    'rubric: {forbidden: {weight: 0.2, text: [eval]}, command: {weight: 0.1, run: sh $RUBRIC/lint, files: [lint]}}';
  const isRoot = process.getuid() === 0;
  const root = mkdtempSync(join(tmpdir(), 'antlion-autograder-'));
  afterAll(() => rmSync(root, { recursive: true, force: true }));
  beforeAll(async () => {
    const settings = join(root, 'course.yaml');
    writeFileSync(settings, `points: 20\nfeedback: rule\nroster: private.csv\n${RUBRIC}`);
    writeFileSync(join(root, 'lint'), '#!/bin/sh\n! grep -l TODO *.cjs');
    const flags = ['--format', 'gradescope', '--settings', settings, '--seed', 5, '--count', 40];
    expect((await antlion(['generate', '--out', join(root, 'source'), ...flags])).code).toBe(0);
  });

  function script(name, env) {
    return spawnSync(join(root, 'source', name), {
      env: { ...process.env, AUTOGRADER_ROOT: root, ...env },
      encoding: 'utf8',
    });
  }

  function grade(submission, env = {}) {
    rmSync(join(root, 'submission'), { recursive: true, force: true });
    cpSync(submission, join(root, 'submission'), { recursive: true });
    chmodSync(root, 0o755);
    const { status, stdout } = script('run_autograder', env);
    expect(status).toBe(0);
    return { ...JSON.parse(readFileSync(join(root, 'results/results.json'), 'utf8')), stdout };
  }

  function commands(scripts) {
    const folder = scratch();
    for (const [name, body] of Object.entries(scripts))
      writeFileSync(join(folder, name), `#!/bin/sh\n${body}\n`, { mode: 0o755 });
    return { PATH: `${folder}:${process.env.PATH}` };
  }

  test('freezes the settings, without the paths of private files', () => {
    const frozen = JSON.parse(readFileSync(join(root, 'source/settings.json'), 'utf8'));
    expect(frozen).toMatchObject({ points: 20, feedback: 'rule', cases: 40 });
    expect(frozen.roster).toBeUndefined();
  });

  test('setup.sh installs a Node whose checksum fits, and no other', () => {
    const version = /node_version=(\S+)/.exec(readFileSync(join(root, 'source/setup.sh'), 'utf8'))[1];
    const site = scratch();
    const archive = `node-${version}-linux-${process.arch}.tar.gz`;
    for (const folder of ['node/bin', version]) mkdirSync(join(site, folder), { recursive: true });
    symlinkSync(process.execPath, join(site, 'node/bin/node'));
    execFileSync('tar', ['-czf', join(version, archive), 'node'], { cwd: site });
    const install = (sum) => {
      writeFileSync(join(site, version, 'SHASUMS256.txt'), `${sum}  ${archive}\n`);
      const fakes = commands({
        'apt-get': `echo "$@" >> ${site}/installed`,
        'apt-cache': 'printf "openjdk-%s-jdk-headless\\n" 8 25 17',
        curl: 'while [ "$1" != --output ]; do shift; done; cp "$3" "$2"',
      });
      return script('setup.sh', { ...fakes, NODE_DOWNLOADS: site, ANTLION_NODE_HOME: join(site, 'home') });
    };
    expect(install('0'.repeat(64)).status).not.toBe(0);
    const done = install(
      createHash('sha256')
        .update(readFileSync(join(site, version, archive)))
        .digest('hex'),
    );
    expect([done.status, done.stdout]).toEqual([0, expect.stringMatching(/\d+\.\d+\.\d+\n$/)]);
    expect(readFileSync(join(site, 'installed'), 'utf8')).toMatch(/ openjdk-25-jdk-headless\n$/);
  });

  test.each([
    ['a harness that crashes', { node: 'exit 1', id: 'echo 0' }, 'stopped before'],
    ['a harness that hangs', { node: 'exec sleep 60', id: 'echo 0' }, 'did not finish'],
    ['a user who is not root', { id: 'echo 1000' }, 'needs to be root'],
  ])('owns up to %s', (_, fakes, cause) => {
    const results = grade(scratch(), { ...commands(fakes), ANTLION_SECONDS: '3', ANTLION_NODE_HOME: root });
    expect(results).toMatchObject({
      score: 0,
      extra_data: { fault: true },
      output: expect.stringContaining(cause),
    });
  });

  test.runIf(isRoot)('scores a right, a wrong and a missing program (needs root)', () => {
    const right = grade(packagePath('examples/insects/right/javascript'));
    expect(right.score).toBe(20);
    expect(JSON.parse(right.stdout)).toMatchObject({ seed: 5, verdict: 'accepted' });
    expect(grade(scratch({ 'main.cjs': 'console.log(1);' })).tests.map(({ status }) => status)).toContain(
      'failed',
    );
    expect(grade(scratch({ 'essay.pdf': '' }))).toMatchObject({
      score: 0,
      output: expect.stringContaining('no submission'),
    });
  });

  test.runIf(isRoot)('gives the grade that grade gives, with the rubric (needs root)', async () => {
    const misspelt = `${RIGHT.replace('North-East', 'NE')}\neval(''); // TODO`;
    const room = scratch({ 'class/a/main.cjs': misspelt, 'class/b/main.cjs': LAST_TIE_WINS });
    const flags = [
      '--settings',
      join(root, 'course.yaml'),
      '--no-roster',
      '--seed',
      5,
      '--cases',
      40,
      '--json',
    ];
    const own = ['--out', join(room, 'out'), '--corpus', join(room, 'corpus'), '--sandbox', 'prefer'];
    const { submissions } = (await antlion(['grade', join(room, 'class'), ...own, ...flags])).json();
    const graded = ['a', 'b'].map((id) => grade(join(room, 'class', id)));
    expect(graded.map(({ score }) => score)).toEqual(submissions.map(({ points }) => points));
    expect(graded[0].tests.slice(-2)).toMatchObject([
      { name: 'Forbidden text', status: 'failed', output: expect.stringContaining('eval is not allowed') },
      { name: 'Style check', status: 'failed' },
    ]);
  });

  test.runIf(isRoot)('keeps a program from the harness and the results (needs root)', () => {
    const paths = ['source/settings.json', 'results/results.json'].map((path) => join(root, path));
    const program = `const fs = require('fs');
      const tried = ${JSON.stringify(paths)}.map((path) => { try { fs.readFileSync(path); } catch (error) { return error.code; } });
      fs.writeFileSync('output.txt', [process.getuid(), ...tried].join(' '));`;
    expect(JSON.parse(grade(scratch({ 'main.cjs': program })).stdout).failures[0].actual).toBe(
      '61000 EACCES EACCES',
    );
  });
});
