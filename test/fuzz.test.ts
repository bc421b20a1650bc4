/** Every parser of ours, on damaged input: a result or a clear error. FUZZ_RUNS and FUZZ_SEED make it longer. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { buildSuite } from '../harness/cases/suite.ts';
import { loadCorpus, saveEntry } from '../harness/corpus/store.ts';
import { sceneToSvg } from '../harness/draw/svg.ts';
import { UsageError } from '../harness/errors.ts';
import { readAdjustments } from '../harness/gradebook/adjustments.ts';
import { readRoster } from '../harness/gradebook/roster.ts';
import { readWorksheet } from '../harness/gradebook/worksheet.ts';
import { openDownload, withHandedIn } from '../harness/intake/download.ts';
import { withUnpacked } from '../harness/intake/unpack.ts';
import { packagePath } from '../harness/package.ts';
import { findForbidden } from '../harness/rubric/forbidden.ts';
import { javaTypes } from '../harness/rubric/java-types.ts';
import { parseJava } from '../harness/run/java/sources.ts';
import { findPlaces } from '../harness/run/paths.ts';
import { readSettings } from '../harness/settings.ts';
import { GAMES } from '../properties/games.ts';
import { damagedBytes, damagedText } from './support/damage.ts';
import { scratch } from './support/scratch.ts';
import { zipOf } from './support/zip.ts';

const numRuns = Number(process.env.FUZZ_RUNS ?? 300);
const fuzz = (arbitrary, body) =>
  fc.assert(fc.asyncProperty(arbitrary, body), { seed: Number(process.env.FUZZ_SEED ?? 1), numRuns });

describe.each(GAMES)('$name', (game) => {
  const suite = buildSuite(game, { seed: 1, count: 120 });

  test('a damaged case is solved and drawn, or refused with its line', async () => {
    let refused = 0;
    await fuzz(damagedText((await suite).map(({ input }) => input)), async (text) => {
      let subject: unknown;
      try {
        subject = game.parse(text);
      } catch (error) {
        refused++;
        expect(error).toMatchObject({
          name: 'InputError',
          message: expect.not.stringMatching(/\bundefined\b/),
        });
        expect(error.line).toBeGreaterThanOrEqual(1);
        return;
      }
      const answer = await game.solve(subject, {});
      expect(game.judge(subject, answer, {}, answer).right).toBe(true);
      const { overview } = game.draw(subject, {});
      if (overview) expect(sceneToSvg(overview)).toContain('<svg');
    });
    expect(refused).toBeGreaterThan(0);
    expect(refused).toBeLessThan(numRuns);
  });

  test('a damaged answer is judged, explained and drawn', async () => {
    const tests = await suite;
    const answers = fc
      .constantFrom(...tests)
      .chain((each) => fc.tuple(fc.constant(each), damagedText([each.expected])));
    await fuzz(
      fc.tuple(answers, fc.constantFrom(...game.mistakes)),
      async ([[{ input, expected, task }, output], mistake]) => {
        const subject = game.parse(input);
        const judgement = game.judge(subject, output, {}, expected);
        if (!judgement.right) expect(game.rules.map(({ id }) => id)).toContain(judgement.rule);
        if (mistake.tasks?.includes(task) !== false) mistake.explains?.(subject, output, {});
        const { overview } = game.draw(subject, {}, output);
        if (overview) expect(sceneToSvg(overview)).not.toContain('NaN"');
      },
    );
  });
});

/** Reads damaged content from a file. Any error has to be one for the user, and to name that file. */
async function fuzzFile(name, contents, read) {
  const path = join(scratch(), name);
  let refused = 0;
  await fuzz(contents, async (content) => {
    writeFileSync(path, content);
    await read(path).catch((error) => {
      if (!(error instanceof UsageError)) throw error;
      expect(error.message).toMatch(/\.(json|yaml|yml|csv|zip)\b/);
      refused++;
    });
  });
  expect(refused).toBeGreaterThan(0);
}

const WORKSHEET =
  'Identifier,Full name,Grade,Maximum Grade,Last modified (grade)\nParticipant 11,"A, B",,"10,00",-\n';

test.each([
  ['s.yaml', readFileSync(packagePath('examples/class/settings.yaml'), 'utf8'), readSettings],
  ['s.json', '{"cases": 5, "weights": {"kill": 2}, "tasks": ["play"], "strict": true}', readSettings],
  ['roster.csv', 'id,name\n1,"A, B"\n2,C\n', readRoster],
  [
    'adjustments.csv',
    'id;points;reason\n1;-2,5;"Late"\n',
    (path) => readAdjustments(path, [{ id: '1', name: 'A', aliases: [] }]),
  ],
  ['worksheet.csv', WORKSHEET, readWorksheet],
])('a damaged %s', (name, text, read) =>
  fuzzFile(name, fc.oneof(damagedText([text]), damagedBytes(Buffer.from(text))), read),
);

async function unpackClass(path) {
  const download = await openDownload(path, { paths: [], isResults: () => false });
  try {
    for (const entry of download.entries)
      await withHandedIn(entry, async ({ status }) => expect(status).toBeTruthy());
  } finally {
    download.close();
  }
}

test.each([
  ['class', unpackClass],
  ['submission', (path) => withUnpacked(path, async () => {})],
])('a damaged zip of a %s', async (_, read) => {
  const zip = await zipOf({
    'a_1_2_Main.java': 'class Main {}',
    'b_3_4_work.zip': await zipOf({ 'src/Main.java': 'class Main {}' }),
  });
  await fuzzFile('class.zip', damagedBytes(zip), read);
});

test('damaged Gradescope metadata', () => {
  const text = "submission_1:\n  :submitters:\n  - :name: A\n    :sid: '01'\n";
  return fuzzFile('submission_metadata.yml', damagedText([text]), (path) => {
    writeFileSync(join(path, '../submission_1'), '');
    return unpackClass(join(path, '..'));
  });
});

test('damaged corpus notes cost that entry and no more', async () => {
  const [game] = GAMES;
  const root = scratch();
  const notes = (
    await saveEntry(game, root, { input: game.examples[0], answer: '' }, { origin: 'added' })
  ).replace(/in$/, 'json');
  await fuzz(damagedText([readFileSync(notes, 'utf8')]), async (text) => {
    writeFileSync(notes, text);
    const { entries, damaged } = await loadCorpus(game, [root]);
    expect([...entries.map(({ path }) => path), ...damaged]).toEqual([expect.stringContaining(root)]);
  });
});

describe('source code', () => {
  function scan(text) {
    const [source] = findPlaces([{ name: 'Main.java', text }], GAMES[0].contract).sources;
    const lines = [
      ...javaTypes({ name: 'Main.java', text }),
      ...findForbidden({ name: 'Main.java', text }, ['new Scanner'], false),
    ];
    expect(parseJava(source).fileName).toMatch(/\.java$/);
    for (const { line } of lines) expect(line).toBeGreaterThanOrEqual(1);
  }

  test('that is damaged is still scanned', () =>
    fuzz(
      damagedText([readFileSync(packagePath('examples/insects/wrong/java/Main.java'), 'utf8')]),
      async (text) => scan(text),
    ));

  test.each([
    '"',
    '"\\',
    '\\"',
    "'\\",
    '"""\\',
    '/*',
    '`',
    '{',
    '(',
    '<',
    'a',
    'a.',
    'a ',
    ' ',
    '\n',
    '\\u',
    'class A ',
    'import a',
    'public ',
    'new ',
  ])('made of %j a million times is scanned without a hang', (piece) =>
    scan(`"${piece.repeat(1e6 / piece.length)}`),
  );
});
