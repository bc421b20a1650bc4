/** The files that Antlion writes and reads again. */
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MANIFEST, writeBundle } from '../../harness/export/write-bundle.ts';
import { classroom, LAST_TIE_WINS } from '../support/class.ts';
import { antlion } from '../support/cli.ts';
import { damagedJson, damagedText } from '../support/damage.ts';
import { scratch } from '../support/scratch.ts';
import { expectClearEnding, fuzz, orRefusal, RUNS } from './support.ts';

const QUICK = ['--sandbox', 'off', '--jobs', 1];
const TIE = '4\n1\n1\nRed Ant 2 2\n1 1 4\n';

const regrade = (room) => room.grade(...QUICK, '--regrade');
const appeal = (room) => antlion(['appeal', room.at('out'), 'sample-01', ...QUICK]);

test.each([
  ['results.json', 'grade', /^results\.json$/, regrade, RUNS / 20],
  ['results.json', 'appeal', /^results\.json$/, appeal, RUNS / 30],
  ['terms.json', 'grade', /terms\.json$/, (room) => room.grade(...QUICK), RUNS / 10],
  ['file of frozen cases', 'grade', /cases-\w+\.jsonl$/, regrade, RUNS / 10],
  ['saved verdict', 'grade', /verdicts.*\.json$/, (room) => room.grade(...QUICK), RUNS / 20],
])('a damaged %s does not break %s', async (_, _command, pattern, run, runs) => {
  const room = classroom({ 'class/sample-01/main.cjs': LAST_TIE_WINS, 'tie.in': TIE });
  await room.grade(...QUICK, '--tests', room.at('tie.in'), '--seed', 1);
  expect(room.results().submissions[0].failures).toHaveLength(1);
  cpSync(room.at('out'), room.at('whole'), { recursive: true });
  const name = readdirSync(room.at('out'), { recursive: true }).find((each) => pattern.test(each));
  await fuzz(
    damagedJson(room.read(name)),
    async (text) => {
      rmSync(room.at('out'), { recursive: true });
      cpSync(room.at('whole'), room.at('out'), { recursive: true });
      writeFileSync(room.at('out', name), text);
      expectClearEnding(await run(room));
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
