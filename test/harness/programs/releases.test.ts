/** Programs for a later release of their language. */
import { execFileSync } from 'node:child_process';
import { chmodSync, mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { UsageError } from '../../../harness/base/errors.ts';
import { TOOLS } from '../../../harness/programs/languages/list.ts';
import { findNewest, findTool } from '../../../harness/programs/toolchain/tools.ts';
import { scratch } from '../../support/scratch.ts';
import { FURTHER, testWith } from '../../support/tools.ts';
import { expectBothWays, gist, java, notesOf, openWith, runnerWithOnly, stubEnv } from './support.ts';

const kindOf = (tool) => TOOLS.find(({ name }) => name === tool);
const c = (head, body) => `#include <stdio.h>\n${head}\nint main() {\n${body}\n}\n`;

/** Each prints 42 from that release on. */
const NEWER = [
  ['java', 21, 'Main.java', java('System.out.print(List.of(42).getFirst());')],
  [
    'java',
    21,
    'Main.java',
    java('Object o = 42; switch (o) { case Integer n when n > 1 -> System.out.print(n); default -> {} }'),
  ],
  ['java', 25, 'Main.java', 'void main() { IO.println(42); }'],
  ['java', 25, 'Main.java', 'class Main { void main() { System.out.print(42); } }'],
  ['gcc', 13, 'a.c', c('', 'constexpr int n = 42; int *p = nullptr; printf("%d", n);')],
  ['g++', 13, 'a.cpp', c('#include <format>', 'puts(std::format("{}", 42).c_str());')],
  ['g++', 14, 'a.cpp', c('#include <print>', 'std::println("{}", 42);')],
  [
    'g++',
    13,
    'a.cpp',
    c('#include <ranges>', 'int a[] = {42}; for (auto [i, n] : std::views::enumerate(a)) printf("%d", n);'),
  ],
  ['python', 12, 'a.py', 'type Count = int\nprint(42)'],
  ['python', 12, 'a.py', 'def same[T](a: T): return a\nprint(same(42))'],
  ['python', 12, 'a.py', 'd = {"a": 42}\nprint(f"{d["a"]}")'],
  ['python', 12, 'a.py', 'print(f"{"".join(["4", "2"])}")'],
  ['python', 12, 'a.py', 'from itertools import batched\nprint(*next(batched([42], 1)))'],
  ['node', 21, 'a.js', 'console.log(Object.groupBy([42], () => 0)[0][0])'],
  ['node', 22, 'a.js', 'const a = new Set([42]); console.log(...a.union(a))'],
  ['node', 22, 'a.js', 'console.log(...[21].values().map((n) => 2 * n))'],
  ['node', 24, 'a.js', '{\n  using a = null;\n}\nconsole.log(42)'],
];

const BROKEN = [
  ['java', 'Main.java', java('int a = 1')],
  ['java', 'Main.java', java('Object o = 1; switch (o) { case Integer n -> {} default -> {} } int a = ;')],
  ['java', 'Main.java', 'class Main { } }\nstatic void help() {}'],
  ['gcc', 'a.c', c('', 'int *p = nullptr; int = ;')],
  ['g++', 'a.cpp', c('#include <print>', 'std::println("a"')],
  ['python', 'a.py', 'print(f"{a")'],
  ['python', 'a.py', 'print(f"{a}" b")'],
  ['python', 'a.py', 'def f[:\n  pass'],
  ['python', 'a.py', 'print "a"'],
];

function fakeJdk(version) {
  const java = `#!/bin/sh\necho " java.home = $(dirname $0)/.."; echo " java.version = ${version}"`;
  const jdk = scratch({ 'bin/java': java, 'bin/javac': '' });
  for (const name of ['java', 'javac']) chmodSync(join(jdk, 'bin', name), 0o755);
  return jdk;
}

const testFor = (tool) => (tool === 'node' ? test : testWith(tool));

for (const [tool, release, file, text] of NEWER) {
  const shown = text.replace(/\s+/g, ' ').slice(-70);
  testFor(tool)(`${shown} runs, or says what it needs and gets no verdict`, async () => {
    const kind = kindOf(tool);
    const runner = await runnerWithOnly();
    const installed = kind.releaseOf(await findTool(kind));
    const answered = openWith(runner, { [file]: text }).then(
      ({ program, messages }) => messages ?? program.search.answer(['']),
    );
    if (installed >= release) return expect(gist(await answered)).toEqual(['42']);
    await expect(answered).rejects.toThrow(`need ${kind.releaseName(release)} or later`);
    await expect(answered).rejects.toBeInstanceOf(UsageError);
  });

  for (const home of FURTHER[tool.replace('g++', 'gcc')] ?? []) {
    test(`${shown} is run by the tool in ${home}`, async () => {
      const runner = await runnerWithOnly(home);
      const { program } = await openWith(runner, { [file]: text });
      await expectBothWays(program, '42');
      expect(/Needs more than/.test(notesOf(program))).toBe(`newer ${tool}` in runner.versions());
    });
  }
}

for (const [tool, file, text] of BROKEN) {
  testFor(tool)(`${text.replace(/\s+/g, ' ').slice(-50)} is a compile error in any release`, async () => {
    expect((await openWith(await runnerWithOnly(), { [file]: text })).status).toBe('compile-error');
  });
}

test('a method of its own that a program forgot is its crash', async () => {
  const { program } = await openWith(await runnerWithOnly(), {
    'a.js': 'class A { union() {} }; new Set(); ({}).union()',
  });
  expect(gist(await program.search.answer(['']))).toEqual(['runtime-error']);
});

test.each([
  '.sdkman/candidates/java/99-tem',
  'miniconda3/envs/course',
  '.jdks/a',
  'Library/Java/JavaVirtualMachines/a.jdk/Contents/Home',
])('a JDK in ~/%s is found', async (folder) => {
  const home = scratch();
  mkdirSync(join(home, folder, '..'), { recursive: true });
  symlinkSync(fakeJdk('99'), join(home, folder));
  stubEnv('HOME', home);
  stubEnv('SDKMAN_DIR', undefined);
  stubEnv('ANTLION_TOOLCHAINS', undefined);
  expect(await findNewest(kindOf('java'))).toMatchObject({ version: '99' });
});

testWith('java')('a JDK that is too old for Antlion gives way to a newer one', async () => {
  const { path, version } = await findTool(kindOf('java'));
  stubEnv('ANTLION_TOOLCHAINS', join(path, '../..'));
  stubEnv('JAVA_HOME', fakeJdk('1.8'));
  expect(await findTool(kindOf('java'))).toMatchObject({ version });
});

testWith('python')("the user's own Python runs programs, wherever it is installed", async () => {
  stubEnv('PATH', process.env.ANTLION_TEST_OWN_PATH);
  const source = 'import sys\nprint(sys.version)';
  const { program } = await openWith(await runnerWithOnly(), { 'a.py': source });
  await expectBothWays(program, String(execFileSync('python3', ['-c', source])).trim());
});
