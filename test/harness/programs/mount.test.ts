/** The builds of one C program share their supervisors, and no two submissions do. */
import { expect } from 'vitest';
import { testWith } from '../../support/tools.ts';
import { gist, sharedRunner } from './support.ts';

const { ready } = sharedRunner();
const inSandbox = testWith('gcc', 'bwrap');

const c = (body) =>
  `#include <glob.h>\n#include <stdio.h>\n#include <unistd.h>\nint main(void) { ${body} return 0; }`;
const SANDBOX = 'char name[80] = ""; readlink("/proc/self/ns/pid", name, 79); puts(name);';
const BINARIES =
  'glob_t found = {0}; glob("/program/*/program", 0, 0, &found); printf("%zu", found.gl_pathc);';
const said = async (program) => gist(await program.search.answer(['']))[0];
const copyOf = (program, body) => program.builtAs('plain', { sources: [{ name: 'a.c', text: c(body) }] });

inSandbox('every build of a program runs in one sandbox, and another submission in its own', async () => {
  const [program, other] = [await ready({ 'a.c': c(SANDBOX) }), await ready({ 'a.c': c(SANDBOX) })];
  const sandbox = await said(program);
  expect(sandbox).toMatch(/^pid:/);
  for (const kind of ['traced', 'sanitized']) {
    const built = await program.builtAs(kind);
    expect(await said(built)).toBe(sandbox);
    await built.close();
  }
  expect(await said(other)).not.toBe(sandbox);
});

inSandbox('each build gives its own answers, and its files go when it is closed', async () => {
  const program = await ready({ 'a.c': c(BINARIES) });
  const copy = await copyOf(program, 'puts("copy");');
  expect([await said(program), await said(copy), await said(program)]).toEqual(['1', 'copy', '1']);
  await copy.close();
  expect(await said(program)).toBe('0');
});

inSandbox(
  'a copy outlives the program, and one that ends the supervisor costs the program nothing',
  async () => {
    const program = await ready({ 'a.c': c('puts("own");') });
    const [wrecker, copy] = [
      await copyOf(program, 'kill(-1, 9); pause();'),
      await copyOf(program, 'puts("copy");'),
    ];
    expect([await said(wrecker), await said(program)]).toEqual(['runtime-error', 'own']);
    await Promise.all([wrecker.close(), program.close()]);
    expect(await said(copy)).toBe('copy');
    await copy.close();
  },
);
