import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import fc from 'fast-check';
import { beforeEach, expect, test, vi } from 'vitest';
import { packagePath } from '../../../harness/base/package.ts';
import { withLock } from '../../../harness/class/grading/lock.ts';
import { ALWAYS, classroom, LAST_TIE_WINS, RIGHT } from '../../support/class.ts';
import { scratch } from '../../support/scratch.ts';

const faults = vi.hoisted(() => ({ fullAt: undefined, failsOn: undefined }));
beforeEach(() => {
  Object.assign(faults, { fullAt: undefined, failsOn: undefined });
});

vi.mock('node:fs/promises', async (original) => {
  const real = await original();
  const writeFile = async (path, content) => {
    if (!faults.fullAt?.test(path)) return real.writeFile(path, content);
    await real.writeFile(path, content.slice(0, 5));
    throw Object.assign(new Error('ENOSPC'), { code: 'ENOSPC' });
  };
  return { ...real, writeFile };
});

vi.mock('../../../harness/check/check.ts', async (original) => {
  const real = await original();
  const checkSubmission = async (request) => {
    if (faults.failsOn && existsSync(`${request.path}/${faults.failsOn}`)) throw new Error('planted fault');
    return real.checkSubmission(request);
  };
  return { ...real, checkSubmission };
});

/** A process of its own has to get the terms that `antlion` gives in this one. */
const FEW = ['--cases', '10', '--seed', '3', '--no-guided', '--no-locate'];
const published = (room) =>
  readdirSync(room.at('out'), { recursive: true })
    .filter((name) => /\.\w+$|^\./.test(name) && !name.startsWith('frozen'))
    .map((name) => [name, room.read(name)]);

test('a fault of the harness is no verdict, stops nobody else, and is tried again', async () => {
  const room = classroom({ 'class/a.cjs': RIGHT, 'class/b.pdf': '' });
  faults.failsOn = 'a.cjs';
  const { code, stderr } = await room.grade(...FEW);
  expect([code, stderr]).toEqual([2, expect.stringContaining('a was not graded: planted fault')]);
  expect(room.results()).toMatchObject({ submissions: [{ id: 'b' }], ungraded: [{ id: 'a' }] });
  expect(room.read('grades.csv')).toContain('a,a,not-graded,,,');
  expect(room.read('canvas.csv')).not.toContain('a,a');
  faults.failsOn = undefined;
  expect((await room.grade('--json')).json()).toMatchObject({ judged: 1, ungraded: [] });
});

test('a full disk is said so, and leaves earlier results whole', async () => {
  const room = classroom({ 'class/a.pdf': '', 'class/b.pdf': '' });
  await room.grade(...FEW);
  const before = published(room);
  writeFileSync(room.at('class/c.pdf'), '');
  for (const place of [/terms/, /verdicts/, /students/]) {
    faults.fullAt = place;
    expect(await room.grade()).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('the disk is full'),
    });
    expect(published(room)).toEqual(before);
  }
  faults.fullAt = undefined;
  expect((await room.grade('--json')).json()).toMatchObject({ judged: 0, submissions: { length: 3 } });
});

test('a regrade that was cut short still lists its changes', async () => {
  const room = classroom({ 'class/a.cjs': RIGHT, 'half.yaml': 'points: 50\ncases: 1' });
  await room.grade('--cases', 1);
  faults.fullAt = /junit/;
  const regrade = () => room.grade('--regrade', '--settings', room.at('half.yaml'), '--json');
  expect((await regrade()).code).toBe(2);
  faults.fullAt = undefined;
  expect((await regrade()).json()).toMatchObject({ judged: 0, changes: [{ before: 100, after: 50 }] });
});

test('only one run grades into a folder', async () => {
  const room = classroom({ 'class/a.pdf': '' });
  const second = await withLock(room.at('out'), () => room.grade(...FEW));
  expect([second.code, second.stderr]).toEqual([2, expect.stringContaining('another run is grading')]);
  expect((await room.grade(...FEW)).code).toBe(0);
  writeFileSync(room.at('out/.lock-elsewhere-1-1-x'), '');
  expect((await room.grade()).stderr).toContain('on another machine');
});

test('killed at random moments and resumed, it ends as an unbroken run does', async () => {
  const programs = [RIGHT, LAST_TIE_WINS, RIGHT, 'syntax error', RIGHT];
  const files = Object.fromEntries(programs.map((text, id) => [`class/${id}/main.cjs`, `${text}\n// ${id}`]));
  const [unbroken, broken] = [classroom(files), classroom(files)];
  await unbroken.grade(...FEW, '--jobs', 1);

  const args = ['grade', broken.at('class'), '--out', broken.at('out'), ...FEW, ...ALWAYS, '--jobs', '2'];
  const count = (folder) => (existsSync(broken.at(folder)) ? readdirSync(broken.at(folder)).length : 0);
  // Each kill comes a random while after a step of progress, so that it lands mid-run on any machine.
  const steps = [
    ['out', 1],
    ['out/frozen/verdicts', 1],
    ['out/frozen/verdicts', 3],
    ['out/students', 1],
  ];
  const delays = fc.sample(fc.nat(60), { numRuns: steps.length, seed: 5 });
  const signals = [];
  for (const [index, [folder, least]] of steps.entries()) {
    const env = { ...process.env, TMPDIR: scratch() };
    const child = spawn(process.execPath, [packagePath('dist/scripts/antlion.js'), ...args], {
      env,
      stdio: 'ignore',
    });
    const ended = once(child, 'exit');
    while (child.exitCode === null && count(folder) < least) await setTimeout(2);
    await setTimeout(delays[index]);
    child.kill('SIGKILL');
    signals.push((await ended)[1]);
  }
  expect(signals.slice(0, 2)).toEqual(['SIGKILL', 'SIGKILL']);
  expect((await broken.grade(...FEW, '--json')).json().judged).toBe(0);
  expect(published(broken)).toEqual(published(unbroken));
});

test('Ctrl-C leaves neither scratch folders nor a lock', async () => {
  const room = classroom({ 'class/a.cjs': 'for (;;);' });
  const env = { ...process.env, TMPDIR: scratch() };
  const args = ['grade', room.at('class'), '--out', room.at('out'), ...FEW, ...ALWAYS];
  const child = spawn(process.execPath, [packagePath('dist/scripts/antlion.js'), ...args], {
    env,
    stdio: 'ignore',
  });
  const ended = once(child, 'exit');
  const unpacked = () => readdirSync(env.TMPDIR).some((name) => name.startsWith('antlion-scratch-'));
  while (child.exitCode === null && !unpacked()) await setTimeout(10);
  await setTimeout(200);
  child.kill('SIGINT');
  expect((await ended)[1]).toBe('SIGINT');
  // Whether the student's sources were written by then is a matter of timing.
  const left = readdirSync(room.at('out')).filter((name) => name !== 'tidied-sources');
  expect([readdirSync(env.TMPDIR), left]).toEqual([[], ['frozen']]);
});
