import { expect, test } from 'vitest';
import { applyRubric } from '../../../../harness/class/rubric/rubric.ts';
import { rubricSchema } from '../../../../harness/model/rubric.ts';
import { grammarOf } from '../../../../harness/programs/languages/list.ts';
import { createRunner } from '../../../../harness/programs/runner.ts';
import { javaTypes } from '../../../../harness/source/java-types.ts';
import { parseSources } from '../../../../harness/source/tokens.ts';
import { scratch } from '../../../support/scratch.ts';

async function apply(rubric, files, more = {}) {
  const request = { folder: scratch(files), files: Object.keys(files), ...more };
  const [{ earned, findings }] = await applyRubric(rubricSchema.parse(rubric), request);
  return [earned, ...findings.map(({ file, line, message }) => `${file}:${line}: ${message}`)];
}

const JAVA = `// class Commented {}
@Deprecated(since = "class Quoted {")
abstract class Insect<T extends Comparable<T>> extends a.Entity<List<T>> implements Moving, Cloneable {
  int[] cells = {1}; Object kind = Insect.class; int size = measure(1);
  char brace = '}';
  public Insect() { travelCalled(); }
  @Override public abstract <U> List<U> travelDirection(int way) throws Exception;
  enum Way { NORTH(1), SOUTH(2) { void hidden() {} }; int[] step() { return null; } }
}
interface Moving { int travelDiagonally(); }
record Cell(int row) implements Moving {}
class Oops extends IllegalStateException { public String getMessage() { return ""; } }
`;

test('the outline of a Java file', async () => {
  const [source] = await parseSources([{ name: 'A.java', text: JAVA }], grammarOf);
  expect(javaTypes(source).map((t) => [t.name, t.line, t.parents, t.methods])).toEqual([
    ['Insect', 3, ['Entity', 'Moving', 'Cloneable'], ['travelDirection']],
    ['Way', 8, [], ['step']],
    ['Moving', 10, [], ['travelDiagonally']],
    ['Cell', 11, ['Moving'], []],
    ['Oops', 12, ['IllegalStateException'], ['getMessage']],
  ]);
});

test('structure counts each demand, through parents, and points at the class', async () => {
  const classes = [
    { name: 'Ant', parents: ['Moving', 'Flying'], methods: ['travelDirection', 'travelCalled'] },
    { parents: ['Exception'], methods: ['getMessage'] },
    { name: 'Commented' },
    { parents: ['Thread'], methods: ['run'] },
  ];
  const files = {
    'A.java': JAVA,
    'src/ant.JAVA': '\r\nclass Ant extends Insect {}',
    'b.js': 'class Commented {}',
  };
  expect(await apply({ structure: { classes } }, files)).toEqual([
    0.5,
    'src/ant.JAVA:2: Ant does not extend or implement Flying.',
    'src/ant.JAVA:2: Ant has no method travelCalled.',
    'null:null: There is no class, interface or enum named Commented.',
    'null:null: No class extends or implements Thread and has a method run.',
  ]);
});

test('forbidden text is found however it is spelt, but not in comments or longer words', async () => {
  const lines = [
    '/* @SuppressWarnings',
    '*/ @SuppressWarningsNot String url = "//"; @SuppressWarnings("all")',
    '@ java.lang.SuppressWarnings',
    '\\u0040SuppressWarnings // System.exit(',
    'System . exit (0);',
  ];
  const files = { 'A.java': lines.join('\r\n'), 'README.md': lines[1], 'a.py': '# System.exit(' };
  const found = async (inComments) =>
    (await apply({ forbidden: { text: ['@SuppressWarnings', 'System.exit('], inComments } }, files)).map(
      (finding) => String(finding).split(': ')[0],
    );
  expect(await found(false)).toEqual(['0', 'A.java:2', 'A.java:3', 'A.java:4', 'A.java:5']);
  expect(await found(true)).toEqual(expect.arrayContaining(['A.java:1', 'a.py:1']));
  expect(await apply({ forbidden: { text: ['goto'] } }, files)).toEqual([1]);
  expect((await apply({ forbidden: { text: ['x'] } }, { 'a.c': 'x\n'.repeat(60) })).at(-1)).toContain(
    '10 more',
  );
});

test('weights are shares of the grade', () => {
  const rubric = { forbidden: { weight: 0.6, text: ['a'] }, command: { weight: 0.6, run: 'true' } };
  expect(() => rubricSchema.parse(rubric)).toThrow('add up to more than 1');
});

test('an outside command earns by its exit code, with the files of the teacher', async () => {
  const runner = await createRunner({ sandbox: 'prefer', jobs: 1 });
  const tools = scratch({ 'lint.sh': 'grep -rn TODO "$PWD/src" >&2 && exit 3; exit 0' });
  const run = (command, text = '', timeLimit = 60) =>
    apply(
      { command: { run: command, files: ['lint.sh'], timeLimit } },
      { 'src/a.js': text, 'antlion-rubric/lint.sh': 'exit 0' },
      { runner, tools },
    );
  try {
    expect(await run('sh $RUBRIC/lint.sh', 'fs.writeFileSync("output.txt")')).toEqual([1]);
    expect(await run('exec sh $RUBRIC/lint.sh # lint', '\nTODO')).toEqual([0, 'src/a.js:2: TODO']);
    expect(await run('echo bad; exit 4')).toEqual([0, 'null:null: It ended with exit code 4. bad']);
    expect(await run('sleep 60', '', 0.2)).toEqual([0, 'null:null: It went over its time limit.']);
    await expect(run('no-such-linter')).rejects.toThrow('did not start');
    await expect(run('if')).rejects.toThrow('did not finish');
  } finally {
    await runner.close();
  }
});

test('a digit separator of C++ opens no literal, so the comment after it is still one', async () => {
  const files = { 'a.cpp': "int n = 1'000; // no goto here\n", 'b.js': "log('goto // here');\n" };
  expect(await apply({ forbidden: { text: ['goto'] } }, files)).toEqual([0, 'b.js:1: goto is not allowed.']);
});
