/** A host makes many runs for one order. Whatever a run does, its outcome is the one that it would have by itself. */
import { describe, expect, onTestFinished, test } from 'vitest';
import { testWith } from '../../support/tools.ts';
import { FILES, gist, java, LIMITS, sharedRunner } from './support.ts';

const { ready } = sharedRunner();
const QUICK = { limits: { ...LIMITS, seconds: 1 } };
/** The odd case comes well after the runs that a host first makes one by one. */
const [CASES, ODD] = [45, 30];
const INPUTS = Array.from({ length: CASES }, (_, at) => `${at}\n`);
const plainly = (odd, end = CASES) => INPUTS.slice(0, end).map((_, at) => (at === ODD ? odd : `${at}`));

const c = (odd, always = '') => ({
  'a.c': `#include <signal.h>\n#include <stdio.h>\n#include <stdlib.h>\n#include <unistd.h>
int main(void) { int n; scanf("%d", &n); ${always} if (n == ${ODD}) { ${odd} } printf("%d\\n", n); }`,
});
const inJava = (odd, always = '') => ({
  'Main.java': java(
    `int n = new Scanner(System.in).nextInt(); ${always} if (n == ${ODD}) { ${odd} } System.out.println(n);`,
  ),
});

describe.each(['plain', 'traced', 'sanitized'])('a %s C program', (kind) => {
  const answers = async (files, inputs = INPUTS) => {
    const program = await ready(files, QUICK);
    const built = kind === 'plain' ? program : await program.builtAs(kind);
    return built.search.answer(inputs).finally(() => built.close());
  };
  const inC = testWith('gcc', 'bwrap');

  inC('is run in a series, in which its parent holds the streams open', async () => {
    const look = 'char path[40]; sprintf(path, "/proc/%d/fd/3", getppid()); n = !access(path, F_OK);';
    expect(gist(await answers(c('', look))).join('')).toMatch(/^0+1{20,}$/);
  });

  for (const [what, odd, wanted] of [
    ['crashes', 'raise(SIGSEGV);', 'runtime-error'],
    ['writes more than a series takes', 'printf("%020000d", 0);', `${'0'.repeat(20_000)}${ODD}`],
    ['writes too much', 'printf("%070000d", 0);', 'output-limit'],
    ['ends its host', 'kill(getppid(), SIGKILL); pause();', 'runtime-error'],
    ['ends its supervisor', 'kill(-1, SIGKILL); pause();', 'runtime-error'],
  ]) {
    inC(`that ${what} on one case is blamed on that case alone`, async () => {
      expect(gist(await answers(c(odd)))).toEqual(plainly(wanted));
    });
  }

  inC('that hangs on one case is blamed on that case, and the batch ends there', async () => {
    expect(gist(await answers(c('pause();')))).toEqual(plainly('time-limit', ODD + 1));
  });

  for (const place of ['left', '../left', '../tmp/left', '../io/left']) {
    inC(`does not find the ${place} that an earlier case made`, async () => {
      const name = `char name[] = {${[...place].map((letter) => `'${letter}'`)}, 0};`;
      const files = c('fclose(fopen(name, "w"));', `${name} if (!access(name, F_OK)) n = -1;`);
      expect(gist(await answers(files))).toEqual(plainly(`${ODD}`));
    });
  }

  inC('leaves no process behind for the next case', async () => {
    const stray = 'if (!fork()) { setsid(); for (;;) write(1, "x", 1), usleep(200); } usleep(2000);';
    const outputs = gist(await answers(c(stray, 'usleep(1000);')));
    expect(outputs.with(ODD, 'its own')).toEqual(plainly('its own'));
  });

  inC('is given, and gives back, every length of text as it is', async () => {
    const echo = {
      'a.c':
        '#include <stdio.h>\nint main(void) { for (int c; (c = getchar()) != EOF;) putchar(c), fputc(c, stderr); }',
    };
    const inputs = INPUTS.map((_, at) => 'é>?~'.repeat(CASES).slice(0, (at * 7) % CASES));
    const outcomes = await answers(echo, inputs);
    expect(outcomes.map(({ output, messages }) => [output, messages])).toEqual(
      inputs.map((each) => [each, each]),
    );
    expect(outcomes.every(({ trace }) => (trace !== undefined) === (kind === 'traced'))).toBe(true);
  });
});

describe('a C program that is given a file', () => {
  const read = 'FILE *file = fopen("giv" "en", "r"); if (!file || fgetc(file) != 65) n = -1;';
  const answers = async (odd, always, filesFor = () => ({ given: 'A' })) =>
    (await ready(c(odd, always), QUICK)).searchWith(filesFor).answer(INPUTS);
  const inC = testWith('gcc', 'bwrap');

  inC('is run in a series', async () => {
    const look = 'char path[40]; sprintf(path, "/proc/%d/fd/3", getppid()); n = !access(path, F_OK);';
    expect(gist(await answers('', look + read)).join('')).toMatch(/^0+1{20,}$/);
  });

  inC('finds on each case the one that is meant for it', async () => {
    const filesFor = (at) => ({ given: at === ODD ? 'B' : 'A' });
    expect(gist(await answers('', read, filesFor))).toEqual(plainly('-1'));
  });

  for (const harm of ['fputc(66, fopen("giv" "en", "r+"));', 'unlink("giv" "en");']) {
    inC(`finds it whole after a case did ${harm}`, async () => {
      expect(gist(await answers(harm, read))).toEqual(plainly(`${ODD}`));
    });
  }
});

describe('a Java program', () => {
  const answers = async (files, request) =>
    (await ready(files, { ...QUICK, ...request })).search.answer(INPUTS);
  const withJava = testWith('java', 'bwrap');

  withJava('is run in a series', async () => {
    const look = 'n = Arrays.toString(new Error().getStackTrace()).contains("runSeries") ? 1 : 0;';
    expect(gist(await answers(inJava('', look))).join('')).toMatch(/^0+1{20,}$/);
  });

  for (const [what, odd, wanted] of [
    ['throws', 'throw new Error();', 'runtime-error'],
    ['exits', 'try { System.out.print(7); System.exit(0); } finally { System.out.print(8); }', '7'],
    ['exits with a code', 'System.exit(3);', 'runtime-error'],
    [
      'writes more than a series takes',
      'System.out.print("0".repeat(20000));',
      `${'0'.repeat(20_000)}${ODD}`,
    ],
    ['is slow', 'Thread.sleep(600);', `${ODD}`],
  ]) {
    withJava(`that ${what} on one case does so on that case alone`, async () => {
      expect(gist(await answers(inJava(odd)))).toEqual(plainly(wanted));
    });
  }

  withJava('that hangs on one case is blamed on that case, and the batch ends there', async () => {
    expect(gist(await answers(inJava('Thread.sleep(99999);')))).toEqual(plainly('time-limit', ODD + 1));
  });

  for (const make of ['left.createNewFile();', 'left.mkdir();']) {
    withJava(`finds nothing of an earlier ${make}`, async () => {
      const places =
        'File[] all = {new File("l" + "x".repeat(2)), new File(System.getProperty("java.io.tmpdir"), "x")};';
      const odd = `for (File left : Arrays.copyOf(all, 1)) ${make}`;
      const later = `if (n == ${ODD + 5}) { File left = all[1]; ${make} } else if (all[0].exists() || all[1].exists()) n = -1;`;
      expect(gist(await answers(inJava(odd, places + later)))).toEqual(plainly(`${ODD}`));
    });
  }

  withJava('gets each input file anew, and never the output file of the case before', async () => {
    const body = `int n = new Scanner(new File("input.txt")).nextInt();
      if (n == ${ODD - 2}) new FileWriter("input.txt", true).append(" 5").close();
      if (n != ${ODD}) new FileWriter("output.txt", true).append(n + " " + new File("input.txt").length()).close();`;
    const wanted = INPUTS.map((input, at) =>
      at === ODD ? '' : `${at} ${input.length + (at === ODD - 2 ? 2 : 0)}`,
    );
    expect(gist(await answers({ 'Main.java': java(body) }, { contract: FILES }))).toEqual(wanted);
  });
});

describe('a script in JavaScript', () => {
  const script = (odd, always = '', read = 'fs.readFileSync(0, "utf8")') => ({
    'a.cjs': `const fs = require('node:fs'); let n = Number(${read}); ${always}
      if (n === ${ODD}) { ${odd} } console.log(n);`,
  });
  const answers = async (files, request) =>
    (await ready(files, { ...QUICK, ...request })).search.answer(INPUTS);
  /** No file of the box holds the input there. */
  const IN_SERIES = 'Number(process.stdin.fd === 0)';
  const inScript = test.runIf(process.platform === 'linux');

  /** Each prints its input, and has to do so in a series. */
  inScript.each([
    ['a.cjs', 'fs.writeSync(1, fs.readFileSync("/dev/stdin"))'],
    ['a.cjs', 'fs.writeFileSync(1, fs.readFileSync(0, { encoding: "ascii" }) + fs.readFileSync(0))'],
    ['a.cjs', 'process.stdout.write(fs.readFileSync(process.stdin.fd))'],
    ['a.cjs', 'process.stdin.on("data", (text) => process.stdout.write(text))'],
    ['a.cjs', 'require("readline").createInterface(process.stdin).on("line", console.log)'],
    ['a.cjs', 'try { fs.readFileSync("input") } catch ({ code }) { fs.writeSync(1, fs.readFileSync(0)) }'],
    ['a.cjs', 'fs.readFileSync(__filename).length > 9 && fs.writeSync(1, fs.readFileSync(0))'],
    ['a.mjs', 'for await (const text of process.stdin) process.stdout.write(text)'],
  ])('is run in a series: %s with %s', async (name, body) => {
    const start = name === 'a.mjs' ? 'import fs from "node:fs";' : 'const fs = require("node:fs");';
    const outcomes = await answers({ [name]: `${start} console.error("é", ${IN_SERIES}); ${body}` });
    expect(outcomes.map(({ output }) => output)).toEqual(INPUTS);
    expect(outcomes.map(({ messages }) => messages).join('')).toMatch(/^(é 0)+(é 1){20,}$/);
  });

  inScript.each([
    ['throws', 'throw new Error();', 'runtime-error'],
    ['throws later', 'setTimeout(() => n.no.such);', 'runtime-error'],
    ['exits', 'try { console.log(7); process.exit(0); } finally { console.log(8); }', '7'],
    ['exits with a code', 'process.exitCode = 3;', 'runtime-error'],
    ['writes more than a series takes', 'n = "0".repeat(20000);', '0'.repeat(20_000)],
    ['writes too much', 'n = "0".repeat(70000);', 'output-limit'],
    ['is slow', 'setTimeout(() => {}, 600);', `${ODD}`],
    ['lists its folder', 'n = fs.readdirSync(".").join();', 'a.cjs'],
    ['catches what is thrown at it', 'try { n = fs.statSync(".").isDirectory() } catch { n = 0 }', 'true'],
    [
      'reads later',
      'fs.promises.readFile("/dev/stdin").then((text) => console.log(+text));',
      `${ODD}\n${ODD}`,
    ],
    [
      'appends',
      'for (n of "ab") fs.writeFileSync("x", n, { flag: "a" }); n = String(fs.readFileSync("x"));',
      'ab',
    ],
    ['writes what is no text', 'fs.writeFileSync("x", 5);', 'runtime-error'],
    ['reads in a folder that is not there', 'fs.readFileSync("no/../a.cjs");', 'runtime-error'],
    ['needs a real process', 'require("node:net");', `${ODD}`],
  ])('that %s on one case does so on that case alone', async (_, odd, wanted) => {
    expect(gist(await answers(script(odd)))).toEqual(plainly(wanted));
  });

  inScript('that hangs on one case is blamed on that case, and the batch ends there', async () => {
    expect(gist(await answers(script('for (;;);')))).toEqual(plainly('time-limit', ODD + 1));
  });

  inScript('gets each input file anew, and never the output file of the case before', async () => {
    const text = `const fs = require('node:fs'); const n = Number(fs.readFileSync('input.txt'));
      if (n === ${ODD - 2}) fs.writeFileSync('./input.txt', 'other');
      const found = [n, fs.readFileSync(__dirname + '/input.txt').length, fs.existsSync('output.txt')];
      if (n !== ${ODD}) fs.writeFileSync('output.txt', found.join());
      console.error(${IN_SERIES});`;
    const outcomes = await answers({ 'a.cjs': text }, { contract: FILES });
    expect(gist(outcomes)).toEqual(
      INPUTS.map((input, at) => (at === ODD ? '' : `${at},${at === ODD - 2 ? 5 : input.length},false`)),
    );
    expect(outcomes[ODD - 2].messages).toBe('1');
  });

  inScript('leaves the trace that it leaves in a process of its own', async () => {
    const program = await ready(
      script('n *= 2;', 'for (let at = 0; at < n; at++) n += Math.random() < 0.2;'),
    );
    const traced = await program.builtAs('traced');
    onTestFinished(() => traced.close());
    const warm = await traced.search.answer(INPUTS);
    const cold = await traced.fresh.answer(INPUTS.slice(-2));
    expect(cold[0].trace.hits.length).toBeGreaterThan(0);
    expect(warm.slice(-2)).toEqual(cold);
  });

  inScript('gets a new host in time, if it is an ES module', async () => {
    const program = await ready({ 'a.mjs': 'console.log(Math.max.n = (Math.max.n ?? 0) + 1)' });
    const counts = gist(await program.search.answer(Array(900).fill('')));
    expect(Math.max(...counts.map(Number))).toBeLessThanOrEqual(401);
  });
});
