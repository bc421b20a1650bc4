import { readFileSync, writeFileSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { VERSION } from '../../harness/base/package.ts';
import { AUTOGRADER } from '../../harness/judge-tests/export/gradescope.ts';
import { RIGHT } from '../support/class.ts';
import { inScratch, runScript } from '../support/process.ts';

const json = (path) => JSON.parse(readFileSync(path, 'utf8'));

test('the executable prints to the real streams, and sets the exit code', async () => {
  expect(await runScript('antlion', '--version')).toEqual({ code: 0, stdout: `${VERSION}\n`, stderr: '' });
  expect(await runScript('antlion', 'check')).toEqual({
    code: 2,
    stdout: '',
    stderr: "antlion: missing required argument 'path'\n",
  });
});

test('a fault of Antlion says so, and shows its stack only when asked', async () => {
  vi.doMock('../../scripts/commands/doctor.ts', () => ({ addDoctor: () => JSON.parse('{') }));
  onTestFinished(() => {
    vi.doUnmock('../../scripts/commands/doctor.ts');
    vi.unstubAllEnvs();
  });
  expect(await runScript('antlion', 'doctor')).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/^antlion: internal fault .*\n$/),
  });
  vi.stubEnv('ANTLION_DEBUG', '1');
  expect((await runScript('antlion', 'doctor')).stderr).toMatch(/\n +at /);
});

test('the demo grades the sample class, and never replaces the grades of another', async () => {
  inScratch();
  const demo = await runScript('demo');
  expect([demo.code, demo.stdout]).toEqual([0, expect.stringContaining('Open the report: file:')]);
  const { submissions, ungraded } = json('demo-results/results.json');
  expect(ungraded).toEqual([]);
  expect(submissions.map(({ verdict }) => verdict)).toEqual(
    expect.arrayContaining(['accepted', 'wrong-answer', 'no-submission']),
  );

  const terms = 'demo-results/frozen/terms.json';
  writeFileSync(terms, JSON.stringify({ ...json(terms), download: 'elsewhere' }));
  expect(await runScript('demo')).toMatchObject({
    code: 2,
    stdout: '',
    stderr: expect.stringContaining('another class'),
  });
});

test("the autograder's script writes results for a verdict, and no verdict for a fault", async () => {
  const frozen = (settings) => ({
    'source/manifest.json': '{"schema": 1, "game": "insects", "seed": 1}',
    [`source/${AUTOGRADER.terms}`]: '{"version": 1, "game": "insects", "saved": []}',
    'source/settings.json': JSON.stringify(settings),
    'submission/main.cjs': RIGHT,
  });
  expect((await runScript('autograder', inScratch(frozen({ cases: 10, points: 7 })))).code).toBe(0);
  expect(json('results/results.json').score).toBe(7);
  expect((await runScript('autograder', inScratch(frozen({ cases: 'many' })))).code).toBe(2);
  expect(json('results/results.json')).toMatchObject({ extra_data: { fault: true } });
});
