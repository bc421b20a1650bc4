import { readdirSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createRunner } from '../../../harness/programs/runner.ts';
import { Commons } from '../../../harness/programs/sandbox/commons.ts';
import { Compilers } from '../../../harness/programs/sandbox/compilers.ts';
import { NODE } from '../../../harness/programs/sandbox/executables.ts';
import { scratch } from '../../support/scratch.ts';
import { expectBothWays, openWith, stubEnv } from './support.ts';

const OPTIONS = { sandbox: 'off', jobs: 1 };
const printing = (text) => ({ 'a.js': `console.log("${text}")` });

test('open runners share a compiler, which outlives the first of them and ends with the last', async () => {
  const [cache, temporary] = [scratch(), scratch()];
  stubEnv('XDG_CACHE_HOME', cache);
  stubEnv('TMPDIR', temporary);
  const run = vi.spyOn(Compilers.prototype, 'run');
  onTestFinished(() => run.mockRestore());
  const waiting = () => run.mock.contexts.at(-1).idleFor(run.mock.lastCall[0]);

  const [one, other] = [await createRunner(OPTIONS), await createRunner(OPTIONS)];
  await openWith(one, printing('a'));
  const [compiler] = waiting();
  // Closing twice must not count for two runners.
  await Promise.all([one.close(), one.close()]);
  await expectBothWays((await openWith(other, printing('b'))).program, 'b');
  expect([run.mock.calls.length, waiting().length, waiting()[0] === compiler]).toEqual([2, 1, true]);
  await other.close();
  expect([compiler.alive, readdirSync(temporary).filter((name) => name.startsWith('antlion-run-'))]).toEqual([
    false,
    [],
  ]);
});

test('a compiler is shared only under the same sandbox, user and tool', async () => {
  const commons = Commons.join();
  onTestFinished(() => commons.leave());
  const ways = [
    {},
    { sandbox: { bwrap: 'bwrap', identity: 'user', sized: true } },
    { user: { uid: 7, gid: 7 } },
  ];
  const found = ways.map((way) => commons.compilersIn({ ...commons.bare, ...way }));
  expect(found.map(({ isolation }) => isolation)).toEqual(ways.map((way) => ({ ...commons.bare, ...way })));
  expect(found[1].planFor({ ...NODE, folders: ['/a'] }).tools[0].folders).toEqual(['/a']);
  expect(found[1].planFor(NODE).tools).toEqual([NODE]);
});
