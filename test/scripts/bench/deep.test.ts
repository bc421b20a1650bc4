import { readFile, writeFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { withScratch } from '../../../harness/base/scratch.ts';
import { DEEP_FAULTS, readFaults, UNREAD_FAULTS } from '../../../scripts/bench/deep/faults.ts';
import { benchDeepFaults } from '../../../scripts/bench/deep.ts';

test.each([
  [40, DEEP_FAULTS],
  [20, UNREAD_FAULTS],
])('every edit of the %i deep faults applies, and each language has a fifth', async (count, folder) => {
  const faults = await readFaults(folder);
  expect(new Set(faults.map(({ id }) => id)).size).toBe(count);
  for (const extension of ['.java', '.c', '.cpp', '.py', '.cjs'])
    expect(faults.filter(({ fileName }) => extname(fileName) === extension)).toHaveLength(count / 5);
  for (const { id, program, source } of faults)
    expect(source === (await readFile(program, 'utf8')), id).toBe(false);
});

const ECHO = `export default ({ fc }) => ({
  input: fc.integer({ min: 1, max: 9 }).map(String),
  solution: (text) => text,
});`;
const RIGHT =
  '#include <stdio.h>\nint main(void) { int n; scanf("%d", &n); printf("%d\\n", n); return 0; }\n';

/** Each fault is named, and says what is printed in place of the number. */
function benchEcho(printed: Record<string, string>, replace = ', n)') {
  return withScratch(async (folder) => {
    const faults = Object.entries(printed).map(([id, value]) => ({
      id,
      program: './main.c',
      edits: [{ replace, with: `, ${value})` }],
    }));
    await writeFile(join(folder, 'game.mjs'), ECHO);
    await writeFile(join(folder, 'main.c'), RIGHT);
    await writeFile(join(folder, 'echo.yaml'), stringify({ game: './game.mjs', faults }));
    return benchDeepFaults(folder, [1]);
  });
}

test('another folder of faults is counted, and those missed are named', async () => {
  expect(await benchEcho({ wrong: 'n + 1', harmless: 'n + 0' })).toMatchObject([
    { name: 'caught on seed 1', value: 1, atLeast: 2, detail: 'of 2; missed harmless' },
    { name: 'caught on seed 1 with --no-guided', value: 1 },
    { name: 'seconds for wrong', detail: expect.stringMatching(/^caught in/) },
    { name: 'seconds for harmless', detail: expect.stringMatching(/^missed in/) },
  ]);
});

test('a fault that does not compile, or no longer fits, is not counted as caught', async () => {
  await expect(benchEcho({ broken: 'n +' })).rejects.toThrow('the fault broken is no program');
  await expect(benchEcho({ stale: 'n' }, 'absent')).rejects.toThrow('the fault stale no longer fits');
});
