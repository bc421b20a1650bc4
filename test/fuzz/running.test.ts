/** What comes back from the processes that run a program, and from the cache of compiled ones. */
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { packagePath } from '../../harness/base/package.ts';
import { readReport } from '../../harness/programs/running/outcome.ts';
import { noIsolation } from '../../harness/programs/sandbox/isolation.ts';
import { MIB } from '../../harness/programs/sandbox/protocol.ts';
import { Supervisor } from '../../harness/programs/sandbox/supervisor.ts';
import { Cache } from '../../harness/programs/toolchain/cache.ts';
import { FILES, LIMITS } from '../harness/programs/support.ts';
import { damagedBytes, damagedJson, damagedText } from '../support/damage.ts';
import { scratch } from '../support/scratch.ts';
import { fuzz, RUNS } from './support.ts';

const RUN_LIMITS = { ms: 60_000, residentBytes: 1024 * MIB, outputBytes: MIB, streamBytes: MIB };
const BUILD = {
  places: { outputs: new Map() },
  overhead: { mib: 0 },
  outOfMemory: /MemoryError/,
  crashOf: () => ({}),
};
const echo = (name) => packagePath(`test/fuzz/assets/echo-${name}.cjs`);

/** Each reply is the input of a run, which the stand-in gives back as its own. */
async function fuzzReplies(isolation, launch, replies) {
  let supervisor: Supervisor | undefined;
  onTestFinished(() => supervisor?.close());
  const statuses = new Set();
  await fuzz(
    replies,
    async (stdin) => {
      if (!supervisor?.alive)
        supervisor = new Supervisor(isolation, { program: isolation.assets, tools: [], boxBytes: 16 * MIB });
      const reports = await supervisor.run({ launch, limits: RUN_LIMITS, runs: [{ stdin }] });
      expect(reports).toHaveLength(1);
      const { outcome } = readReport(reports[0], BUILD, { contract: FILES, limits: LIMITS });
      expect(outcome.status === 'answered' || outcome.messages !== '').toBe(true);
      statuses.add(outcome.status);
    },
    RUNS / 6,
  );
  expect([...statuses]).toEqual(expect.arrayContaining(['answered', 'runtime-error']));
}

test("a supervisor's damaged report is still one outcome", () => {
  const assets = scratch({ 'supervisor/main.cjs': readFileSync(echo('supervisor')) });
  const report = {
    code: 0,
    peakKib: 9,
    stdout: 'YQ==',
    stderr: 'b',
    files: [['output.txt', 'YQ==']],
    odd: ['c'],
  };
  return fuzzReplies({ scratch: scratch(), assets }, { argv: [] }, damagedJson(JSON.stringify(report)));
});

test("a warm host's damaged reply is still one outcome", () => {
  // Never `child PID`: the supervisor would end whichever process group the damaged number names.
  const replies = damagedText(['exit 0 900', 'signal 11 900', 'paused 0', 'unfit it starts threads']);
  return fuzzReplies(
    noIsolation(scratch()),
    { argv: [process.execPath, echo('host')], hosted: true },
    replies,
  );
});

test('a damaged entry of the cache is a miss', async () => {
  const root = scratch();
  vi.stubEnv('XDG_CACHE_HOME', root);
  const cache = new Cache();
  vi.unstubAllEnvs();
  const products = new Map([['main', Buffer.from('compiled')]]);
  await cache.write('key', products);
  const path = join(root, readdirSync(root, { recursive: true }).at(-1));
  const stored = readFileSync(path);
  await fuzz(damagedBytes(stored), async (bytes) => {
    writeFileSync(path, bytes);
    expect(await cache.read('key')).toEqual(bytes.equals(stored) ? products : undefined);
  });
});
