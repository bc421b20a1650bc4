/** The files that Antlion writes and reads again. */
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { changesBetween } from '../../harness/class/grading/changes.ts';
import { readResults } from '../../harness/class/grading/folder.ts';
import { MANIFEST, writeBundle } from '../../harness/judge-tests/export/write-bundle.ts';
import { classroom, LAST_TIE_WINS } from '../support/class.ts';
import { antlion } from '../support/cli.ts';
import { damagedJson, damagedText } from '../support/damage.ts';
import { scratch } from '../support/scratch.ts';
import { expectClearEnding, fuzz, orRefusal, RUNS } from './support.ts';

const QUICK = ['--sandbox', 'off', '--jobs', 1];
const TIE = '4\n1\n1\nRed Ant 2 2\n1 1 4\n';

async function gradedRoom() {
  const room = classroom({ 'class/sample-01/main.cjs': LAST_TIE_WINS, 'tie.in': TIE });
  await room.grade(...QUICK, '--tests', room.at('tie.in'), '--seed', 1);
  expect(room.results().submissions[0].failures).toHaveLength(1);
  return room;
}

const regrade = (room) => room.grade(...QUICK, '--regrade');
const appeal = (room) => antlion(['appeal', room.at('out'), 'sample-01', ...QUICK]);

test('damaged results are compared with new ones, or refused with their line', async () => {
  const room = await gradedRoom();
  const [path, whole] = [room.at('out', 'results.json'), room.results()];
  const other = { ...whole, submissions: whole.submissions.map((each) => ({ ...each, points: -5 })) };
  await fuzz(damagedJson(JSON.stringify(whole)), async (text) => {
    writeFileSync(path, text);
    const before = await orRefusal(() => readResults(path), `${path}:`);
    for (const change of before ? changesBetween(before, other) : [])
      expect(change.before).toBeTypeOf('number');
  });
});

test.each([
  ['results.json', 'grade', /^results\.json$/, regrade, RUNS / 60],
  ['results.json', 'appeal', /^results\.json$/, appeal, RUNS / 60],
  ['terms.json', 'grade', /terms\.json$/, (room) => room.grade(...QUICK), RUNS / 10],
  ['file of frozen cases', 'grade', /cases-\w+\.jsonl$/, regrade, RUNS / 10],
  ['saved verdict', 'grade', /verdicts.*\.json$/, (room) => room.grade(...QUICK), RUNS / 20],
])('a damaged %s does not break %s', async (_, command, pattern, run, runs) => {
  const room = await gradedRoom();
  cpSync(room.at('out'), room.at('whole'), { recursive: true });
  const name = readdirSync(room.at('out'), { recursive: true }).find((each) => pattern.test(each));
  const whole = room.read(name);
  await fuzz(
    damagedJson(whole),
    async (text) => {
      rmSync(room.at('out'), { recursive: true });
      cpSync(room.at('whole'), room.at('out'), { recursive: true });
      writeFileSync(room.at('out', name), text);
      const ending = await run(room);
      expectClearEnding(ending);
      if (ending.code === 2 || command === 'appeal') return;
      const { submissions, ungraded } = await readResults(room.at('out', 'results.json'));
      expect([submissions.length, ungraded]).toEqual([1, []]);
      if (name.endsWith('.jsonl')) expect(JSON.parse(text)).toEqual(JSON.parse(whole));
    },
    runs,
  );
});

test('a damaged manifest of an earlier export costs no file that it did not list', async () => {
  const root = scratch({ mine: '', 'out/data/kept': '' });
  const path = join(root, 'out');
  const listing = (files) => JSON.stringify({ schema: 1, generator: 'antlion', files });
  const names = ['data/old.in', '../mine', 'data/../../mine', 'data'];
  const manifests = fc.oneof(
    damagedJson(listing(names.slice(0, 3))),
    damagedText(names).map((name) => listing([name])),
  );
  await fuzz(manifests, async (text) => {
    writeFileSync(join(path, MANIFEST), text);
    await orRefusal(
      () => writeBundle({ path, force: true }, { files: { 'new.in': '1', [MANIFEST]: '{}' } }),
      root,
    );
    expect(
      ['mine', 'out/data/kept', 'out/new.in'].map((name) => readFileSync(join(root, name), 'utf8')),
    ).toEqual(['', '', '1']);
  });
});
