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
