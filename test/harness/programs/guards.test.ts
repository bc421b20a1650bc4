import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { chmodSync, readdirSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { packagePath } from '../../../harness/base/package.ts';
import { createRunner } from '../../../harness/programs/runner.ts';
import { Slots } from '../../../harness/programs/sandbox/slots.ts';
import { isRunning } from '../../support/process.ts';
import { scratch } from '../../support/scratch.ts';
import { testWith } from '../../support/tools.ts';
import { expectBothWays, FILES, gist, LIMITS, openWith, ownRunner, sharedRunner } from './support.ts';

const runners = { require: sharedRunner('require'), off: sharedRunner('off') };
const shell = (mode, command, request) => runners[mode].ready({ a: '' }, { command, ...request });
const answerOf = async (program, input = '') => gist(await program.fresh.answer([input]))[0];
const sandboxed = testWith('bwrap');

function openFolder(files) {
  const folder = scratch(files);
  chmodSync(folder, 0o755);
  return folder;
}

sandboxed('a file of the user is out of sight, also for the compiler', async () => {
  const path = join(openFolder({ private: 'int main() {}' }), 'private');
  expect(await answerOf(await shell('off', 'xargs cat'), path)).toBe('int main() {}');
  expect(await answerOf(await shell('require', 'xargs cat'), path)).toBe('runtime-error');
  expect((await runners.require.open({ 'a.c': `#include "${path}"` })).messages).toContain('No such file');
});

sandboxed('a listener on loopback is out of reach', async () => {
  const server = createServer((socket) => socket.end()).listen(0, '127.0.0.1');
  onTestFinished(() => server.close());
  await once(server, 'listening');
  const files = {
    'a.js': `require('net').connect(${server.address().port}, '127.0.0.1', () => console.log('in'))`,
  };
  expect(await answerOf(await runners.off.ready(files))).toBe('in');
  expect(await answerOf(await runners.require.ready(files))).toBe('runtime-error');
});

sandboxed('processes and scratch space are limited, and none outlives its case', async () => {
  const forks =
    '#include <stdio.h>\n#include <unistd.h>\nint main() { int n = 0, p; while (n < 300 && (p = fork()) >= 0) { if (!p) { setsid(); sleep(20); return 0; } n++; } printf("%d", n > 50 && n < 300); }';
  await expectBothWays(
    await runners.require.ready({ 'a.c': forks }, { limits: { ...LIMITS, memoryMib: 1024 } }),
    '1',
  );
  const fill = 'for n in $(seq 30); do head -c 4000000 /dev/zero > $TMPDIR/$n || exit 1; done';
  expect(await answerOf(await shell('require', fill))).toMatch(/output-limit|runtime-error/);
});

for (const mode of ['require', 'off']) {
  const each = mode === 'off' ? test : sandboxed;

  each(`sandbox ${mode}: nothing is left from the user or the case before`, async () => {
    vi.stubEnv('PRIVATE', 'seen');
    onTestFinished(() => vi.unstubAllEnvs());
    await expectBothWays(
      await shell(mode, 'echo $PRIVATE $(ls . $TMPDIR | grep left); touch left $TMPDIR/left'),
      '',
    );
  });

  each(`sandbox ${mode}: an output that is a link, a pipe or a folder is not followed`, async () => {
    const program = await shell(mode, '$(cat input.txt) output.txt', { contract: FILES });
    const outcomes = await program.fresh.answer(['ln -s input.txt', 'mkfifo', 'mkdir']);
    expect(outcomes.map(({ output, messages }) => [output, /was not read/.test(messages)])).toEqual(
      Array(3).fill(['', true]),
    );
  });

  each(`sandbox ${mode}: floods and broken text`, async () => {
    const program = await shell(mode, 'sh');
    const inputs = ['yes | head -c 30000000', 'yes | head -c 70000', "printf 'a\\377'"];
    expect(gist(await program.fresh.answer(inputs))).toEqual(['output-limit', 'output-limit', 'a\ufffd']);
  });

  each(`sandbox ${mode}: a time-out ends the batch and all its processes`, async () => {
    const mark = randomUUID();
    const program = await shell(mode, `sh -c 'sleep 60; : ${mark}' & wait`, {
      limits: { ...LIMITS, seconds: 0.1 },
    });
    expect(gist(await program.fresh.answer(Array(50).fill('')))).toEqual(['time-limit']);
    await vi.waitFor(() => expect(isRunning(mark)).toBe(false), 10_000);
  });

  each(`sandbox ${mode}: Ctrl-C leaves no process and no folder`, async () => {
    const [mark, folder] = [randomUUID(), openFolder()];
    const request = {
      path: scratch({ a: '' }),
      contract: {},
      limits: { ...LIMITS, seconds: 60 },
      command: `sleep 60; : ${mark}`,
    };
    const script = `const { createRunner } = await import(${JSON.stringify(packagePath('dist/harness/programs/runner.js'))});
      const runner = await createRunner({ sandbox: '${mode}', jobs: 1 });
      await (await runner.open(${JSON.stringify(request)})).program.fresh.answer(['']);`;
    const child = spawn(process.execPath, [join(scratch({ 'a.mjs': script }), 'a.mjs')], {
      env: { ...process.env, TMPDIR: folder },
    });
    await vi.waitFor(() => expect(isRunning(mark)).toBe(true), { timeout: 60_000, interval: 200 });
    child.kill('SIGINT');
    expect((await once(child, 'exit'))[1]).toBe('SIGINT');
    await vi.waitFor(() => expect([isRunning(mark), readdirSync(folder)]).toEqual([false, []]), 10_000);
  });
}

testWith('g++', 'bwrap')('C++ that takes too much memory, or crashes', async () => {
  const source =
    '#include <cstdio>\nvolatile char big[200 << 20]; int main() { if (getchar() == 99) __builtin_trap(); for (int i = 0; i < 200 << 20; i += 4096) big[i] = 1; }';
  const program = await runners.require.ready({ 'a.cpp': source });
  expect(gist(await program.fresh.answer(['m', 'c']))).toEqual(['memory-limit', 'runtime-error']);
});

test('without bubblewrap, prefer warns and require refuses', async () => {
  vi.stubEnv('PATH', scratch());
  onTestFinished(() => vi.unstubAllEnvs());
  const warn = vi.fn();
  expect((await ownRunner({ warn })).sandbox).toBe('none');
  expect(warn).toHaveBeenCalledWith(expect.stringContaining('without a sandbox'));
  await expect(createRunner({ sandbox: 'require', jobs: 1 })).rejects.toThrow('--sandbox off');
});

test('ANTLION_RUN_AS lets root, and only root, run programs as another user', async () => {
  onTestFinished(() => vi.unstubAllEnvs());
  vi.stubEnv('ANTLION_RUN_AS', 'nobody');
  await expect(ownRunner({ sandbox: 'off' })).rejects.toThrow('UID:GID');
  vi.stubEnv('ANTLION_RUN_AS', '65534:65534');
  if (process.getuid() !== 0) return expect(ownRunner({ sandbox: 'off' })).rejects.toThrow('only root');
  const { program } = await openWith(await ownRunner({ sandbox: 'off' }), { a: '' }, { command: 'id -u' });
  expect(await answerOf(program)).toBe('65534');
});

test('work that asks to be alone waits for the others, and they for it', async () => {
  const slots = new Slots(2);
  const seen = [];
  let running = 0;
  const work = async (wasAlone) => {
    running++;
    await new Promise(setImmediate);
    seen.push([running--, wasAlone?.()]);
  };
  await Promise.all([slots.one(work), slots.one(work), slots.alone(work), slots.one(work)]);
  expect(seen).toEqual([
    [2, false],
    [1, false],
    [1, undefined],
    [1, true],
  ]);
});

test.each([
  [1, 1],
  [2, 3],
  [4, 6],
])(
  '%i jobs run so many programs at once, and %i with compilers, but none beside a lone run',
  async (jobs, all) => {
    const slots = new Slots(jobs);
    let running = 0;
    const work = async () => {
      const atStart = ++running;
      await new Promise(setImmediate);
      running--;
      return atStart;
    };
    const many = (kind) => Array.from({ length: 8 }, () => slots[kind](work));
    const most = async (works) => Math.max(...(await Promise.all(works)));
    expect(await most(many('one'))).toBe(jobs);
    expect(await most([...many('one'), ...many('any')])).toBe(all);
    const [compilers, alone] = [many('any'), slots.alone(work)];
    expect([await alone, await most(compilers)]).toEqual([1, all]);
  },
);
