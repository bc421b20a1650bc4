/** The right samples, each with one habit or one crash added. */
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packagePath } from '../../../harness/base/package.ts';
import { antlion } from '../../support/cli.ts';
import { scratch } from '../../support/scratch.ts';
import { describeWithEach, testWith } from '../../support/tools.ts';

const sample = (path) => readFileSync(packagePath('examples/insects/right', path), 'utf8');
const [PYTHON, JS, C, JAVA] = ['python/main.py', 'javascript/main.cjs', 'c/main.c', 'java/Main.java'].map(
  sample,
);
const check = (files, ...flags) =>
  antlion(['check', scratch(files), '--seed=1', '--cases=8', '--no-corpus', '--json', ...flags]);

const python = (end) => ({ 'main.py': `${PYTHON}\n${end}\n` });
const printing = (end) => ({
  'main.py': `${PYTHON.replace('os.path.exists("input.txt")', 'False')}\n${end}\n`,
});
const javascript = (end) => ({ 'main.cjs': `${JS}\n${end}\n` });
const c = (end) => ({ 'main.c': C.replace('return fclose(out) != 0;', `fclose(out); ${end}`) });
const java = (end) => ({
  'Main.java': JAVA.replace(
    /public static void main/,
    `public static void main(String[] a) throws Exception { run(a); ${end} }\nstatic void run`,
  ),
});

function accepts(tools, name, files, note, ...flags) {
  testWith(...tools)(`${name} is accepted with a note, and fails when strict`, async () => {
    const result = (await check(files, ...flags)).json();
    expect(result).toMatchObject({
      verdict: 'accepted',
      notes: expect.arrayContaining([expect.stringContaining(note)]),
    });
    const strict = await check(files, '--strict', ...flags);
    expect([strict.code, strict.json().failures[0].reason, strict.stderr]).toEqual([
      1,
      expect.stringContaining(note),
      '',
    ]);
  });
}

function crashes(tools, name, files, place = '') {
  testWith(...tools)(`${name} after the answer is a crash, and says that the answer was right`, async () => {
    const run = await check(files);
    const reason = expect.stringMatching(`^The answer was right, but then the program crashed${place}`);
    expect(run.json()).toMatchObject({
      verdict: 'runtime-error',
      score: 0,
      failures: [{ rule: null, reason }],
    });
    expect(run.stderr).toBe('');
  });
}

accepts(['python'], 'a last input()', python('input()'), 'Waits for a key');
accepts(['python'], 'an input() past the end', python('while True: input()'), 'Waits for a key');
accepts(['python'], 'a prompt after a printed answer', printing('input("Bye> ")'), 'Waits for a key');
accepts(
  ['python'],
  'a prompt that waits for nothing',
  printing('print("Press Enter to exit...")\nsys.stdin.readline()'),
  'Waits for a key',
);
accepts(
  ['python'],
  'msvcrt',
  python('import msvcrt\nfrom winsound import Beep\nBeep(1, 1)\nmsvcrt.getch()'),
  'msvcrt, winsound',
);
accepts(['python'], 'a pause in Python', python('os.system("pause")'), 'pause');
accepts(['python'], 'an exit with a message', python('sys.exit("Done")'), 'exit code 1');
accepts([], 'an exit code in JavaScript', javascript('process.exitCode = 1;'), 'exit code 1');
accepts([], 'a raw key in JavaScript', javascript('process.stdin.setRawMode(true);'), 'Waits for a key');
accepts(
  [],
  'an exit code of a command',
  javascript('process.exit(4);'),
  'exit code 4',
  '--cmd=node main.cjs',
);
crashes(['python'], 'an exception in Python', python('1 / 0\nsys.exit(1)'), ' at main.py:\\d+');
crashes(['python'], 'a silenced exception', python('sys.stderr = None\n1 / 0'));
crashes([], 'an exception in JavaScript', javascript('null.a; process.exit(1);'), ' at main.cjs:\\d+');
crashes([], 'a thrown text', javascript('if (fs) throw "a"; process.exit(1);'));

describeWithEach('gcc', () => {
  accepts(['gcc'], 'an exit code in C', c('return 1;'), 'exit code 1');
  crashes(['gcc'], 'a signal', c('abort();'));
});

describeWithEach('java', () => {
  accepts(
    ['java'],
    'a last nextLine()',
    java('Scanner keys = new Scanner(System.in); for (;;) keys.nextLine();'),
    'Waits for a key',
  );
  accepts(
    ['java'],
    'an exit after a caught exception',
    java('new Exception().printStackTrace(); System.exit(1);'),
    'exit code 1',
  );
  accepts(
    ['java'],
    'a pause in Java',
    java('new ProcessBuilder("cmd", "/c", "pause").inheritIO().start().waitFor();'),
    'cmd',
  );
  accepts(
    ['java'],
    'one nextLine() beside input.txt',
    java('new Scanner(System.in).nextLine();'),
    'Waits for a key',
  );
  accepts(['java'], '.txt after .java', { 'Main.java.txt': JAVA }, '.txt added');
  crashes(
    ['java'],
    'an empty iterator',
    java('new ArrayList<>().iterator().next(); System.exit(1);'),
    ' at Main.java:\\d+',
  );

  testWith('java')('a second Scanner is a crash with its line, and no rule or game is blamed', async () => {
    const text = JAVA.replace(
      /(void readGame\(Scanner in\).*)/,
      '$1 new Scanner(System.in).next(); in = new Scanner(System.in);',
    );
    const run = await antlion(['check', scratch({ 'Main.java': text }), '--cases=8', '--corpus', scratch()]);
    expect(run.stdout).toMatch(/The program crashed at Main.java:\d+\.[\s\S]*Saved as/);
    expect(run.stdout + run.stderr).not.toMatch(/Rule:|Broken|--game/);
  });
});

testWith('python')('a program with its own way round msvcrt keeps it', async () => {
  const files = python('try:\n    import msvcrt\nexcept ImportError:\n    pass');
  expect((await check(files, '--strict')).json()).toMatchObject({ verdict: 'accepted', notes: [] });
});

testWith('python')(
  'a missing module and another language bring a warning, in check and in grade',
  async () => {
    const files = { 'a/main.py': `import no_such_module\n${PYTHON}`, 'b/main.go': 'package main' };
    expect((await check({ 'main.py': files['a/main.py'] })).stderr).toMatch(
      /^warning: .*module no_such_module.*\n$/,
    );
    expect((await check({ 'main.go': 'package main' })).stderr).toMatch(/^warning: main.go .* in Go.*--cmd/);
    const grade = [
      scratch(files),
      '--out',
      scratch(),
      '--cases=5',
      '--sandbox=prefer',
      '--no-corpus',
      '--json',
    ];
    for (const _ of ['judged', 'recalled']) {
      expect((await antlion(['grade', ...grade])).json().warnings).toEqual([
        expect.stringMatching(/^a: .*no_such_module/),
        expect.stringMatching(/^b: .*Go/),
      ]);
    }
  },
);

test('a broken program beside another exercise shows its error; beside the right one, it is a note', async () => {
  const broken = `${JS}\n(`;
  expect(
    (await check({ 'ex1.cjs': broken, 'ex2.cjs': 'console.log("input.txt", "output.txt")' })).json(),
  ).toMatchObject({
    verdict: 'compile-error',
    messages: expect.stringContaining('ex1.cjs'),
  });
  const misspelt = JS.replaceAll('${', ' ${');
  for (const [text, verdict] of [
    [JS, 'accepted'],
    [misspelt, 'wrong-answer'],
  ]) {
    expect((await check({ 'ex1.cjs': broken, 'ex2.cjs': text })).json()).toMatchObject({
      verdict,
      notes: [expect.stringContaining('ex2.cjs was taken'), expect.stringMatching(/ex1.cjs .* SyntaxError/)],
    });
  }
});
