import { expect, test } from 'vitest';
import { laterReleaseNeeded } from '../../../harness/programs/languages/java/javac/releases.ts';
import { scratch } from '../../support/scratch.ts';
import { FURTHER, testWith } from '../../support/tools.ts';
import {
  expectBothWays,
  gist,
  java,
  LIMITS,
  notesOf,
  openWith,
  runnerWithOnly,
  sharedRunner,
} from './support.ts';

const { open, ready } = sharedRunner();
const javaTest = testWith('java');

const STEP = 'package course; public interface Step { int apply(int n) throws Exception; }';
const DRIVER = `package antlion.steps; public class Driver { public static String answer(String input, Class<?> part) throws Exception {
  return "" + ((course.Step) part.getConstructor().newInstance()).apply(Integer.parseInt(input.split(" ")[1])); } }`;

/** An assignment with two tasks. A case is the task's name and a number. */
function assignment(limits = LIMITS) {
  const library = scratch({
    'Step.java': STEP,
    'Half.java': 'package course; public interface Half extends Step {}',
  });
  const driver = {
    sources: scratch({ 'Driver.java': DRIVER }),
    name: 'antlion.steps.Driver',
  };
  const entry = {
    kind: 'parts',
    drivers: { java: driver },
    parts: [
      { task: 'twice', name: 'Twice', implements: 'Step' },
      { task: 'half', name: 'Halve', implements: 'Half' },
    ],
    taskOf: (input) => input.split(' ')[0],
  };
  return { contract: { entry, provided: [library] }, limits };
}

const part = (name, body, { head = 'package work;', members = '', promise = 'Step' } = {}) =>
  `${head} import course.*; import java.util.*;\npublic class ${name} implements ${promise} { ${members}\npublic int apply(int n) throws Exception { ${body} } }`;
const HALVE = { 'Halve.java': part('Halve', 'return n / 2;', { head: '', promise: 'Half' }) };
const withTwice = (body, options?) => ({ ...HALVE, 'src/Twice.java': part('Twice', body, options) });

javaTest(
  'classes are found in any package, beside tests, a main, a stub and a copy of the library',
  async () => {
    const files = {
      ...withTwice('return Tools.twice(n);', { head: 'package a.b; import tools.Tools; import unused.*;' }),
      'tools/Tools.java':
        'package tools; public class Tools { public static int twice(int n) { return 2 * n; } }',
      'unused/Idle.java': 'package unused; public class Idle {}',
      'starter/Twice.java': part('Twice', 'return 0;'),
      'old/Twice.java': part('Twice', `${'n++;'.repeat(50)} return n;`),
      'src/TwiceTest.java': 'package a.b; import org.junit.Test; class TwiceTest { Twice twice; }',
      'Main.java': java('System.out.println(42);'),
      'course/Step.java': 'package course; public interface Step { void other(); }',
      'libs/course.jar': 'PK',
    };
    const program = await ready(files, assignment());
    await expectBothWays(program, '6', 'twice 3');
    await expectBothWays(program, '4', 'half 8');
    expect(program.pace()).toBe('fast');
    expect(notesOf(program)).toBe(
      "Holds sources of the course's library; Antlion's were used instead.\na.b.Twice in src/Twice.java was taken as the class for twice.",
    );
  },
);

javaTest('a renamed class is found by its interface, and a missing one costs its task alone', async () => {
  const files = {
    'Base.java': part('Base', 'return 1111111;', { promise: 'Half' }).replace(
      'public class',
      'abstract class',
    ),
    'Mine.java': part('Mine', 'return n / 2;', { promise: 'Half' }),
  };
  const program = await ready(files, assignment());
  const outcomes = await program.search.answer(['twice 1', 'half 8', 'twice 2']);
  expect(gist(outcomes)).toEqual(['compile-error', '4', 'compile-error']);
  expect(outcomes[0].messages).toBe('No source declares Twice, or another class that implements Step.');
  expect(notesOf(program)).toBe('work.Mine in Mine.java was taken as the class for half.');
});

javaTest('a compile error costs its task alone, and the submission only when no task is left', async () => {
  const program = await ready(withTwice('return "two";'), assignment());
  const outcomes = await program.fresh.answer(['twice 1', 'half 8']);
  expect(gist(outcomes)).toEqual(['compile-error', '4']);
  expect(outcomes[0].messages).toMatch(/^src\/Twice.java:3: error: incompatible types/);
  expect(await open({ 'Twice.java': part('Twice', 'return "two";') }, assignment())).toMatchObject({
    status: 'compile-error',
    messages: expect.stringMatching(/incompatible types.*No source declares Halve/s),
  });
});

javaTest('a hang, a crash and an exit each cost one case', async () => {
  const body =
    'while (n == 0) {} if (n == 1) throw new Exception("no"); if (n == 2) System.exit(0); return 2 * n;';
  const program = await ready(withTwice(body), assignment({ ...LIMITS, seconds: 1 }));
  for (const source of [program.search, program.fresh]) {
    const outcomes = await source.answer(['twice 1', 'twice 2', 'half 8', 'twice 3']);
    expect(gist(outcomes)).toEqual(['runtime-error', 'runtime-error', '4', '6']);
    expect(outcomes[0].messages).toMatch(/Exception: no\n\tat work.Twice.apply\(Twice.java:3\)\nExited/);
    expect(outcomes[1].messages).toBe('It ended the JVM before its method returned.');
  }
  expect(gist(await program.search.answer(['half 2', 'twice 0', 'half 4']))).toEqual(['1', 'time-limit']);
  expect(gist(await program.search.answer(['half 4']))).toEqual(['2']);
});

javaTest('an initialiser that hangs does not hold up another task', async () => {
  const members = 'static int[] table = new int[2]; static { for (int i = 0; i < 2; ) table[i] = 1; }';
  await expectBothWays(await ready(withTwice('return n;', { members }), assignment()), '4', 'half 8');
});

javaTest('nothing that a class prints is an answer, or reaches the output limit', async () => {
  const body = `for (int i = 0; i < 200_000; i++) System.out.println("${'7'.repeat(60)}");
    System.out.close(); System.err.close();
    new java.io.FileOutputStream(java.io.FileDescriptor.out).write("7\\n".getBytes());
    if (n == 0) System.exit(0);
    return 2 * n;`;
  const program = await ready(withTwice(body), assignment());
  await expectBothWays(program, '6', 'twice 3');
  const [left] = await program.search.answer(['twice 0']);
  expect(left).toMatchObject({ status: 'runtime-error', output: '' });
  expect(left.messages).toMatch(/^7{60}\n.*left out/s);
});

javaTest('pauses are skipped, and static state does not outlast a case', async () => {
  const body = `Thread.sleep(60_000); Thread.sleep(60_000, 1); java.util.concurrent.TimeUnit.MINUTES.sleep(1);
    seen.add(n); return n * ++calls * seen.size() * 2;`;
  const members = 'static int calls; static final List<Integer> seen = new ArrayList<>();';
  await expectBothWays(await ready(withTwice(body, { members }), assignment()), '6', 'twice 3');
});

javaTest('chance is the same for one case, and differs between cases', async () => {
  const body = `List<Integer> list = new ArrayList<>(List.of(1, 2, 3, 4, 5, 6, 7)); Collections.shuffle(list);
    Collections.shuffle(list, new Random()); return Objects.hash(list, SHARED.nextInt(), Math.random());`;
  const program = await ready(
    withTwice(body, { members: 'static final Random SHARED = new Random();' }),
    assignment(),
  );
  const [first, other] = gist(await program.search.answer(['twice 1', 'twice 2']));
  expect([first, other]).toEqual([expect.stringMatching(/^-?\d+$/), expect.not.stringMatching(first)]);
  await expectBothWays(program, first, 'twice 1');
});

javaTest('a class that leaves a thread running gets a new process, which still ends', async () => {
  const body = 'return java.util.concurrent.Executors.newFixedThreadPool(1).submit(() -> 2 * n).get();';
  const program = await ready(withTwice(body), assignment());
  expect(gist(await program.search.answer(['twice 3']))).toEqual(['6']);
  expect(notesOf(program)).toMatch(/new process.*starts threads/);
});

const FOR_JAVA_21 = withTwice('return 2 * List.of(n).getFirst();');

javaTest('a class for a later Java gets no verdict, and the other tasks can still be checked', async () => {
  const runner = await runnerWithOnly();
  const { program } = await openWith(runner, FOR_JAVA_21, assignment());
  expect(gist(await program.search.answer(['half 8']))).toEqual(['4']);
  const twice = program.search.answer(['twice 3']);
  if (Number.parseInt(runner.versions().java, 10) >= 21) expect(gist(await twice)).toEqual(['6']);
  else await expect(twice).rejects.toThrow(/need Java 21 or later.*\nsrc\/Twice.java:3/);
});

for (const home of FURTHER.java) {
  javaTest(`a class for a later Java is run by the JDK in ${home}`, async () => {
    const { program } = await openWith(await runnerWithOnly(home), FOR_JAVA_21, assignment());
    await expectBothWays(program, '6', 'twice 3');
  });
}

test.each([
  ['reversed()', 'variable path of type LinkedList<Edge>', 21],
  ['getLast()', 'interface List<Unit>', 21],
  ['pollFirstEntry()', 'variable map of type LinkedHashMap<String,Unit>', 21],
  ['getLast()', 'variable army of type Army', undefined],
  ['getFrist()', 'variable path of type List<Edge>', undefined],
])('a missing %s in %s points to release %s', (method, location, release) => {
  expect(laterReleaseNeeded(`  symbol:   method ${method}\n  location: ${location}`, [])).toBe(release);
});

javaTest('a whole program is run as one, even if it borrows the name of a class', async () => {
  const main = java('System.out.println(Twice.OF_THREE);', '', 'class Twice { static int OF_THREE = 6; }');
  await expectBothWays(await ready({ 'Main.java': main }, assignment()), '6', 'twice 3');
});

test('a submission without sources is told which are wanted', async () => {
  expect(await open({ 'work.jar': 'PK' }, assignment())).toMatchObject({
    status: 'no-submission',
    messages: expect.stringContaining(
      '(work.jar). The assignment asks for the sources Twice.java, Halve.java.',
    ),
  });
});
