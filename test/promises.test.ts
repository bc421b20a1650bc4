/** What users' scripts and files rely on. A later release may add to these lists, and never take from them. */
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packagePath } from '../harness/base/package.ts';
import * as library from '../index.ts';
import { RIGHT } from './support/class.ts';
import { antlion } from './support/cli.ts';
import { inScratch } from './support/process.ts';

const words = (text) => text.split(' ');

test('the library exports these values, and no others by accident', () => {
  expect(Object.keys(library).sort()).toEqual(
    words(
      'UsageError audit check defineGame diff dungeon games generate grade heroes huluwa insects loadGame maze oracle solve testGame verify',
    ),
  );
});

const ASSIGNMENT = 'game task reading settings encoding';
const RUNNING = 'cmd time-limit memory-limit cold sandbox jobs';
const JUDGING = `${ASSIGNMENT} cases seed tests corpus no-corpus guided no-guided ${RUNNING}`;
const CHOOSING = `${ASSIGNMENT} seed corpus no-corpus ${RUNNING} out wrong mutants force`;
const TABLES =
  'roster no-roster adjustments no-adjustments worksheet no-worksheet extensions no-extensions starter no-starter';

test.each(
  Object.entries({
    solve: 'game reading encoding oracle json',
    explain: 'game reading encoding svg boards json',
    verify:
      'game task reading cases seed corpus no-corpus guided no-guided jobs time exhaustive counters json',
    check: `${JUDGING} strict waive locate no-locate junit json`,
    grade: `${JUDGING} strict waive locate no-locate out regrade add-found no-tests assignment feedback play-url ${TABLES} deadline grace late-per-day late-cap json`,
    appeal: 'game sandbox jobs class json',
    diff: `${JUDGING} old-cmd new-cmd bisect json`,
    generate: `${CHOOSING} strict waive count format json`,
    audit: `${CHOOSING} json`,
    kit: `${CHOOSING} strict waive count with-checker json`,
    'corpus list': 'game corpus json',
    'corpus add': 'game reading encoding corpus about json',
    'corpus replay': 'game corpus json',
    'corpus prune': 'game corpus dry-run json',
    play: 'game reading encoding corpus no-corpus port out force json',
    init: 'json solution samples function provided from encoding',
    doctor: 'json',
  }),
)('%s has its flags, and examples', async (command, flags) => {
  const { stdout } = await antlion([...words(command), '--help']);
  const listed = [...stdout.matchAll(/^ {2}--([\w-]+)/gm)].map(([, flag]) => flag);
  expect(listed.sort()).toEqual(words(flags).sort());
  expect(stdout).toContain(`Examples:\n  antlion ${command}`);
});

/** The rows of the manual's table of JSON documents: a command, and the fields beside `schema`. */
const DOCUMENTED = new Map(
  [
    ...readFileSync(packagePath('docs/commands.md'), 'utf8')
      .split('## JSON')[1]
      .split('\n## ')[0]
      .matchAll(/^\| `(.+?)` +\|(.*?)\|/gm),
  ].map(([, command, fields]) => [command, [...fields.matchAll(/`(\w+)`/g)].map(([, field]) => field)]),
);

test('each JSON document has the fields that the manual lists', async () => {
  inScratch({
    'a.in': '4\n1\n1\nRed Ant 1 1\n1 2 2\n',
    'class/a.cjs': 'console.log(1);',
    'right.cjs': RIGHT,
  });
  const runs = {
    solve: 'a.in',
    explain: 'a.in',
    verify: '--game insects --cases 5',
    check: 'class/a.cjs --cases 5 --no-corpus',
    grade: 'class --out results --cases 5 --no-corpus --sandbox prefer',
    appeal: 'results a',
    diff: 'class/a.cjs right.cjs --cases 5 --no-corpus',
    init: 'coins',
    generate: '--game coins --out tests --count 5',
    audit: 'tests --game coins',
    kit: '--game coins --out kit --count 5',
    'corpus add': 'a.in',
    'corpus list': '--game insects',
    'corpus replay': '--game insects',
    'corpus prune': '--game insects',
    play: '--out site',
    doctor: '',
  };
  expect([...DOCUMENTED.keys()].sort()).toEqual(Object.keys(runs).sort());
  for (const [command, rest] of Object.entries(runs)) {
    const { schema, ...fields } = (await antlion(words(`${command} --json ${rest}`.trim()))).json();
    expect([command, schema, Object.keys(fields).sort()]).toEqual([
      command,
      1,
      DOCUMENTED.get(command).sort(),
    ]);
  }
});

/** test/released/ has a folder of files from each release that changed a stored format. They are never edited. */
function inReleased(version) {
  cpSync(packagePath('test/released', version), inScratch(), { recursive: true });
}

test('the corpus of 0.1.0 is replayed whole', async () => {
  const shipped = (await antlion(['corpus', 'replay', '--json', '--corpus', inScratch()])).json().replayed;
  inReleased('0.1.0');
  expect((await antlion(['corpus', 'replay', '--json'])).json()).toEqual({
    schema: 1,
    replayed: shipped + 5,
    regressions: [],
    damaged: [],
  });
});

test('a class graded by 0.1.0 keeps its grades, with nothing run again', async () => {
  inReleased('0.1.0');
  const { submissions, seed, cases } = JSON.parse(readFileSync('results/results.json', 'utf8'));
  const again = await antlion(words('grade class --out results --settings settings.yaml --no-corpus --json'));
  expect(again.json()).toMatchObject({ submissions, seed, cases, judged: 0, changes: [], warnings: [] });
});

test('late work in such a class is graded with a warning, which a regrade ends', async () => {
  inReleased('0.1.0');
  const { submissions } = JSON.parse(readFileSync('results/results.json', 'utf8'));
  const graded = async (...more) =>
    (
      await antlion([
        ...words('grade class --out results --settings settings.yaml --no-corpus --json'),
        ...more,
      ])
    ).json();
  writeFileSync('class/late.cjs', 'console.log("late");');
  const mixed = await graded();
  expect(mixed).toMatchObject({
    judged: 1,
    changes: [],
    warnings: expect.arrayContaining([expect.stringMatching(/two scorings.*--regrade/)]),
  });
  expect(mixed.submissions).toEqual(expect.arrayContaining(submissions));
  expect((await antlion(['appeal', 'results', submissions[0].id])).stderr).toContain('release 0.1.0');
  const regraded = await graded('--regrade', '--feedback', 'rule', '--time-limit', '2');
  expect(regraded.warnings).toEqual([]);
  expect(regraded.submissions.flatMap(({ rules }) => rules).filter(({ status }) => !status)).toEqual([]);
});

test('tests exported by 0.1.0 are known as such, and replaced whole', async () => {
  inReleased('0.1.0');
  await antlion(words('init coins'));
  const { files } = (
    await antlion(words('generate --game coins --out tests --count 2 --force --json'))
  ).json();
  expect(readdirSync('tests').sort()).toEqual([...files, 'manifest.json'].sort());
});
