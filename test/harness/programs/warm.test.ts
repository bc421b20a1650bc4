import { expect, onTestFinished, test, vi } from 'vitest';
import { FURTHER, testWith } from '../../support/tools.ts';
import { expectBothWays, FILES, gist, java, notesOf, openWith, ownRunner, sharedRunner } from './support.ts';

const { ready } = sharedRunner();
const WRITER = 'PrintWriter w = new PrintWriter("output.txt"); w.print("late");';
const ENUM_STATE = java(
  'System.out.print(++Kind.valueOf("A").uses + " " + ++Kind.A.counts[0] + (Pair.X.kind == Kind.A) + new EnumMap<>(Map.of(Kind.A, 1)).containsKey(Kind.A)); System.exit(0);',
  '',
  'enum Pair { X(Kind.A); final Kind kind; Pair(Kind k) { kind = k; } } enum Kind { A; int uses; final int[] counts = {0}; }',
);

const STAYS_WARM = {
  'static fields': [
    java(
      'seen.add(++n); System.out.print(seen + "" + ++Other.n);',
      'static int n; static final List<Integer> seen = new ArrayList<>();',
      'class Other { static int n = 5; }',
    ),
    '[1]6',
  ],
  'an AWT point': [
    java('java.awt.Point p = new java.awt.Point(1, 2); p.translate(1, 1); System.out.print(p.x);'),
    '2',
  ],
  'fields of enum constants': [ENUM_STATE, '1 1truetrue'],
  'an initialiser that must run late': [
    java(
      'n = 7; System.out.print(Late.copy++);',
      'static int n;',
      'class Late { static int copy = Main.n; }',
    ),
    '7',
  ],
  'state in an interface': [
    java(
      'Held.ALL.add(1); System.out.print(Held.ALL);',
      '',
      'interface Held { List<Integer> ALL = new ArrayList<>(); }',
    ),
    '[1]',
  ],
  'a static scanner': [
    java('System.out.print(IN.nextInt()); IN.close();', 'static final Scanner IN = new Scanner(System.in);'),
    '21',
  ],
  'finally after exit': [java(`${WRITER} try { System.exit(0); } finally { w.close(); }`), ''],
  'try-with-resources after exit': [java(`${WRITER} try (w) { System.exit(0); }`), ''],
  'catch after exit': [
    java('try { System.out.print("a"); System.exit(0); } catch (Throwable t) { System.out.print("b"); }'),
    'a',
  ],
  'an exit code': [java('System.exit(3);'), 'runtime-error'],
  'an exception': [java('throw new IllegalStateException();'), 'runtime-error'],
  'properties and the locale': [
    java(
      'System.out.printf("%s %.1f", System.getProperty("k"), 1.5); System.setProperty("k", "v"); Locale.setDefault(Locale.GERMANY);',
    ),
    'null 1.5',
  ],
  'System.setOut': [
    java(
      'System.out.print("a"); System.out.close(); System.setOut(new PrintStream(new ByteArrayOutputStream()));',
    ),
    'a',
  ],
  'raw descriptors': [
    java(
      'new FileOutputStream(FileDescriptor.out).write(new FileInputStream(FileDescriptor.in).readAllBytes());',
    ),
    '21',
  ],
  'lines that look like the host’s': [
    java('System.out.println("exit 0\\n\\"done\\""); System.exit(1);'),
    'runtime-error',
  ],
  'a full heap': [
    java('List<long[]> all = new ArrayList<>(); for (int i = 0; i < 50; i++) all.add(new long[1 << 20]);'),
    'memory-limit',
  ],
};

for (const [name, [source, wanted]] of Object.entries(STAYS_WARM)) {
  testWith('java')(`Java gives the same warm and cold with ${name}`, async () => {
    const program = await ready(
      { 'Main.java': source },
      { contract: source.includes('output.txt') ? FILES : {} },
    );
    await expectBothWays(program, wanted);
    expect(program.pace()).toBe('fast');
  });
}

const GOES_COLD = {
  'shutdown hook': 'Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.print("a")));',
  threads:
    'new Thread(() -> { try { Thread.sleep(50); } catch (Exception e) {} System.out.print("a"); }).start();',
  halt: 'System.out.print("a"); Runtime.getRuntime().halt(0);',
  'goes on running':
    'System.out.print("a"); while (true) try { System.exit(0); } catch (Throwable t) { Thread.sleep(5); }',
};

for (const [reason, body] of Object.entries(GOES_COLD)) {
  testWith('java')(`Java drops to a new process: ${reason}`, async () => {
    const program = await ready({ 'Main.java': java(body) });
    await expectBothWays(program, 'a');
    expect(program.pace()).toBe('slow');
    expect(notesOf(program)).toContain(reason);
  });
}

testWith('java')('a busy loop costs its host, and the next case gets a new one', async () => {
  const source = java('int n = new Scanner(System.in).nextInt(); while (n == 0) {} System.out.print(n);');
  const program = await ready(
    { 'Main.java': source },
    { limits: { seconds: 1, memoryMib: 64, outputKib: 1 } },
  );
  expect(gist(await program.search.answer(['1', '0', '2']))).toEqual(['1', 'time-limit']);
  expect(gist(await program.search.answer(['2']))).toEqual(['2']);
});

testWith('java')(
  'slowing down goes from reused classes to reloaded ones, which show hash order, to processes',
  async () => {
    const source = java(
      'System.out.print(new HashSet<>(List.of(K.values())));',
      '',
      'enum K { A, B, C, D, E }',
    );
    const program = await ready({ 'Main.java': source });
    const orders = async () => new Set(gist(await program.search.answer(Array(20).fill('')))).size;
    expect(await orders()).toBe(1);
    expect(program.slowDown('it differs')).toBe(true);
    expect(await orders()).toBeGreaterThan(1);
    expect([program.slowDown('again'), program.pace(), program.slowDown('more')]).toEqual([
      true,
      'slow',
      false,
    ]);
  },
);

for (const home of FURTHER.java) {
  test(`the warm JVM works with the JDK in ${home}`, async () => {
    vi.stubEnv('JAVA_HOME', home);
    onTestFinished(() => vi.unstubAllEnvs());
    const runner = await ownRunner();
    for (const name of [
      'fields of enum constants',
      'catch after exit',
      'an initialiser that must run late',
    ]) {
      const { program } = await openWith(runner, { 'Main.java': STAYS_WARM[name][0] });
      await expectBothWays(program, STAYS_WARM[name][1]);
      expect(program.notes()).toEqual([]);
    }
    const counting = 'int n; static int all; ';
    for (const source of [
      `${counting}void main() { IO.println(IO.readln() + ++n + ++all); }`,
      `class Main { ${counting}static void main() {} void main(String[] a) { IO.print(IO.readln() + ++n + ++all); } }`,
    ]) {
      const { program } = await openWith(runner, { 'Main.java': source });
      await expectBothWays(program, '2111');
      expect([program.pace(), program.notes()]).toEqual(['fast', []]);
    }
    expect(Number.parseInt(runner.versions().java, 10)).toBeGreaterThan(17);
  });
}

const SCRIPTS = {
  'a file left open': ['a.py', 'f = open("output.txt", "w")\ndef g(): f.write(input())\ng()', '21'],
  'atexit and exit': ['a.py', 'import atexit, sys\natexit.register(print, "a")\nsys.exit()', 'a'],
  'an exit message': ['a.py', 'raise SystemExit("bad")', 'runtime-error'],
  'changed built-ins': [
    'a.js',
    'Array.n = (Array.n ?? 0) + 1; console.log(Array.n + require("fs").readFileSync(0, "utf8"))',
    '121',
  ],
  'a closed global object': ['a.js', 'console.log(Reflect.preventExtensions(globalThis))', 'true'],
  'finally after exit': [
    'a.js',
    'try { console.log("a"); process.exit(0) } finally { console.log("b") }',
    'a',
  ],
  'readline in a module': [
    'a.mjs',
    'import { createInterface } from "node:readline"; for await (const l of createInterface({ input: process.stdin })) console.log(l * 2)',
    '42',
  ],
  'a late error': ['a.js', 'setTimeout(() => { throw new Error("late") }, 1)', 'runtime-error'],
};

for (const [name, [file, source, wanted]] of Object.entries(SCRIPTS)) {
  testWith(...(file.endsWith('py') ? ['python'] : []))(
    `${file} gives the same warm and cold with ${name}`,
    async () => {
      const program = await ready({ [file]: source });
      await expectBothWays(program, wanted);
      expect(program.pace()).toBe('fast');
    },
  );
}

test.each([
  ['a global without a declaration', 'typeof n', 'n = 1', 'undefined'],
  ['a new member of all objects', '({}).n', 'Object.prototype.n = 1', 'undefined'],
  ['a method that is replaced', '[10, 9].sort()[0]', 'Array.prototype.sort = () => []', '10'],
  ['a method that is deleted', 'typeof Math.max', 'delete Math.max', 'function'],
  [
    'a method that is made enumerable',
    'Object.keys(JSON).length',
    'Object.defineProperty(JSON, "parse", { enumerable: true })',
    '0',
  ],
  [
    'a member that cannot be deleted',
    'Math.n',
    'Object.defineProperty(Math, "n", { value: 1 })',
    'undefined',
  ],
  [
    'a closed prototype',
    'Object.isExtensible(Map.prototype)',
    'Object.preventExtensions(Map.prototype)',
    'true',
  ],
  ['another prototype', 'Math.n', 'Object.setPrototypeOf(Math, { n: 1 })', 'undefined'],
  ['a helper for iterators', 'typeof [].keys().n', '[].keys().__proto__.__proto__.n = 1', 'undefined'],
  ['a member of a constructor', '[].constructor.n', '[].constructor.n = 1', 'undefined'],
  ['a member that a key leads to', '({}).n', '({})[["__pr", "oto__"].join("")].n = 1', 'undefined'],
  [
    'a member of a global that is not named',
    'globalThis["Ma" + "p"].n',
    'globalThis["Ma" + "p"].n = 1',
    'undefined',
  ],
  ['a variable of the module', 'n', 'var n = 1', 'undefined'],
  ['a member of fs', 'require("fs").n', 'require("fs").n = 1', 'undefined'],
  ['the last match', 'RegExp.$1.length', '/(a)/.test("a")', '0'],
])('the next case of JavaScript does not find %s', async (_, look, change, wanted) => {
  const program = await ready({ 'a.js': `console.log(${look}); ${change}` });
  expect(gist(await program.search.answer(['', '', '']))).toEqual([wanted, wanted, wanted]);
});

test.each([
  ['a.js', 'require("./b.cjs")', 'b.cjs'],
  ['a.mjs', 'import "./b.mjs"', 'b.mjs'],
])('the next case of %s does not find what its other file has changed', async (entry, load, other) => {
  const program = await ready({ [entry]: load, [other]: 'console.log(Math.n); Math.n = 1' });
  expect([gist(await program.search.answer(['', ''])), program.pace()]).toEqual([
    ['undefined', 'undefined'],
    'fast',
  ]);
});

test('the cases of JavaScript share a context, as a member of a method shows', async () => {
  const program = await ready({ 'a.js': 'console.log(Math.max.n = (Math.max.n ?? 0) + 1)' });
  expect(gist(await program.search.answer(['', '', '']))).toEqual(['1', '2', '3']);
});

const ONE_INTERPRETER = {
  'its own modules': ['import other\nother.seen.append(input())\nprint(*other.seen)', '21'],
  'names set in the library': [
    'import math, sys\nmath.n = getattr(math, "n", 0) + 1\nsys.path.append("x")\nprint(math.n, sys.path.count("x"))',
    '1 1',
  ],
  'the depth of recursion': [
    'import sys\nprint(sys.getrecursionlimit())\nsys.setrecursionlimit(5000)',
    '1000',
  ],
  'streams that it closes or swaps': [
    'import io, sys\nprint(open(0).read().strip())\nsys.stdout.close()\nsys.stdout = io.StringIO()',
    '21',
  ],
  'an exit, with a file left open': ['out = open(1, "w")\nout.write(input())\nexit()', '21'],
  'an exception': ['print(1 / 0)', 'runtime-error'],
};

for (const [name, [source, wanted]] of Object.entries(ONE_INTERPRETER)) {
  testWith('python')(`one Python gives what a new one does with ${name}`, async () => {
    const program = await ready({ 'main.py': source, 'other.py': 'seen = []' });
    await expectBothWays(program, wanted);
    // It is one way more than a fork has, and giving it up is worth no note.
    expect([program.slowDown('a'), program.pace(), notesOf(program)]).toEqual([
      true,
      'fast',
      expect.not.stringContaining('slower'),
    ]);
  });
}

testWith('python')('a script that can reach further gets a fork for each case', async () => {
  for (const source of [
    'import random',
    'import sys, atexit',
    'import os\nos.chdir(".")',
    'from os import path, _exit',
    'import os as o',
    'x = 1; import decimal',
    '__import__("time")',
  ]) {
    const program = await ready({ 'main.py': source });
    expect([source, program.slowDown('a'), program.pace()]).toEqual([source, true, 'slow']);
  }
});

test.each([
  ['a.js', 'console.log(typeof require("crypto").createHash("md5").digest)', 'fast'],
  ['a.js', 'require("crypto").randomInt(9, () => console.log("function"))', 'slow'],
  ['a.mjs', 'import { randomInt } from "node:crypto"; console.log(typeof randomInt)', 'slow'],
])('of crypto, only hashes run warm: %s, %s', async (name, text, pace) => {
  const program = await ready({ [name]: text });
  await expectBothWays(program, 'function');
  expect(program.pace()).toBe(pace);
});

test('JavaScript that needs more of Node drops to a new process', async () => {
  const program = await ready({ 'a.js': 'console.log(typeof require("node:zlib").gzip)' });
  await expectBothWays(program, 'function');
  expect(notesOf(program)).toContain('it uses the module zlib');
});

testWith('java')('a Java program ends plainly only if the host stands in for nothing of it', async () => {
  const bodies = [
    '',
    'if (args.length > 0) System.exit(0);',
    'new FileOutputStream(FileDescriptor.out);',
    'new Thread();',
  ];
  const programs = await Promise.all(bodies.map((body) => ready({ 'Main.java': java(body) })));
  expect(programs.map(({ endsPlainly }) => endsPlainly)).toEqual([true, false, false, false]);
});
