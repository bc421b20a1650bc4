/** What is read from a submission before it runs, and from the tools that it is given to. */
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { packagePath } from '../../harness/base/package.ts';
import { runCommand } from '../../harness/class/rubric/command.ts';
import { findForbidden } from '../../harness/class/rubric/forbidden.ts';
import { withoutHabits } from '../../harness/programs/languages/c/habits.ts';
import { buildCommand } from '../../harness/programs/languages/command/build.ts';
import { neededBy, outlineJava } from '../../harness/programs/languages/java/javac/sources.ts';
import { findPart } from '../../harness/programs/languages/java/parts/find.ts';
import { withPlainPauses } from '../../harness/programs/languages/java/parts/stand-ins.ts';
import { grammarOf, LANGUAGES, TOOLS } from '../../harness/programs/languages/list.ts';
import { habitOf } from '../../harness/programs/running/habits.ts';
import { findPlaces } from '../../harness/programs/toolchain/places.ts';
import { javaTypes } from '../../harness/source/java-types.ts';
import { newBudget, withTree } from '../../harness/source/syntax.ts';
import { parseSources } from '../../harness/source/tokens.ts';
import { GAMES } from '../../properties/games.ts';
import { LIMITS } from '../harness/programs/support.ts';
import { damagedText } from '../support/damage.ts';
import { scratch } from '../support/scratch.ts';
import { fuzz, orRefusal, RUNS, withoutHang } from './support.ts';

const { contract } = GAMES[0];
const HOSTILE_BYTES = 100_000;
const sample = (path) => ({
  name: path.split('/')[1],
  text: readFileSync(packagePath('examples/insects/right', path), 'utf8'),
});

const [JAVA, NATIVE, PYTHON, JAVASCRIPT] = LANGUAGES;

/** Each with a right program, and what its compiler says about a wrong one. */
const SAMPLES = [
  [
    sample('java/Main.java'),
    JAVA,
    's0/Main.java:3: error: cannot find symbol\n  symbol:   method getFirst()\n  location: variable a of type List<A>\ns1/A.java:1: error\n',
  ],
  [
    sample('cpp/main.cpp'),
    NATIVE,
    "main.cpp:1:2: error: expected ';'\nld: cannot find -lm\nundefined reference to `f'\n",
  ],
  [
    sample('python/main.py'),
    PYTHON,
    '  File "./main.py", line 1\n    def\n       ^\nSyntaxError: invalid syntax\n',
  ],
  [
    sample('javascript/main.cjs'),
    JAVASCRIPT,
    '/box/work/main.cjs:1\n(\n\nSyntaxError: Unexpected end\n    at check (node:a:1:2)\n\nNode.js v20.0.0\n',
  ],
];

const parse = async (name, text) => (await parseSources([{ name, text }], grammarOf))[0];

/** All that reads a source before it is compiled. */
function outline(source, language) {
  const [placed] = findPlaces([source], contract).sources;
  language.candidates([placed], []);
  if (language === NATIVE) withoutHabits(placed);
  if (language !== JAVA) return findForbidden(source, ['new Scanner'], false);
  const java = outlineJava(withPlainPauses(placed));
  expect([java.fileName, neededBy(java, [java], true).length]).toEqual([expect.stringMatching(/\.java$/), 1]);
  findPart({ name: 'Absent', implements: 'Part' }, [java]);
  return [...java.types, ...findForbidden(source, ['new Scanner'], false)];
}

test.each(SAMPLES)(
  'a damaged $name gives tokens that lie in order where they say',
  ({ name, text }, language) =>
    fuzz(
      damagedText([text]),
      async (damaged) => {
        const source = await parse(name, damaged);
        let reached = 0;
        for (const token of [...source.tokens, ...source.comments].sort((a, b) => a.start - b.start)) {
          if (token.start < reached || !source.plain.startsWith(token.text, token.start))
            expect.fail(JSON.stringify(token));
          reached = token.start + token.text.length;
        }
        const lines = source.plain.split('\n').length;
        expect(outline(source, language).filter(({ line }) => !(line >= 1 && line <= lines))).toEqual([]);
      },
      RUNS / 4,
    ),
);

/** For each sample: a comment and a literal around a text, and the code that makes a rival or a library. */
const DECOYS = [
  [
    (text) => `// ${text}\nclass Help { String s = "${text}"; /* ${text} */ }`,
    'static void main(String[] a) {}',
  ],
  [(text) => `// ${text}\n#define S "${text}"\nauto s = R"(${text})"; /* ${text} */`, 'int main() {}'],
  [(text) => `# ${text}\ns = """\n${text}\n"""`, 'import main'],
  [(text) => `// ${text}\nconst s = \`${text}\`; /* ${text} */`, "require('./main.cjs')"],
];

test.each(SAMPLES.map((each, at) => [...each.slice(0, 2), ...DECOYS[at]]))(
  'no comment or literal beside $name changes whether it is the program',
  (sample, language, hidden, code) => {
    const helper = sample.name.replace(/^main/i, 'help');
    const entries = async (text) =>
      language
        .candidates([await parse(sample.name, sample.text), await parse(helper, text)], [])
        .map(({ entry }) => entry.name);
    const noise = fc.string({ unit: fc.constantFrom(...' {}();#<a1'), maxLength: 12 });
    return fuzz(
      fc.tuple(noise, noise),
      async ([before, after]) => {
        const alone = await entries(hidden(''));
        expect(alone).toContain(sample.name);
        expect(await entries(hidden(`${before}; ${code}; ${after}`))).toEqual(alone);
        expect(await entries(`${hidden('')}\n${code}`)).not.toEqual(alone);
      },
      RUNS / 15,
    );
  },
);

test('Java that lacks one character still has every type and method of its other lines', async () => {
  const [{ name, text }] = SAMPLES[0];
  const namesIn = async (code) =>
    javaTypes(await parse(name, code)).flatMap((type) => [type.name, ...type.methods]);
  const whole = await namesIn(text);
  // A brace decides what belongs to what, and without its start a comment is code.
  const places = [...text.matchAll(/["'();,<>=.]/g)].map(({ index }) => index);
  await fuzz(fc.constantFrom(...places), async (at) => {
    const line = text.slice(text.lastIndexOf('\n', at), text.indexOf('\n', at));
    const found = await namesIn(text.slice(0, at) + text.slice(at + 1));
    const opensOrEnds = /[{}]|^\n {0,4}\S/.test(line);
    if (!opensOrEnds) expect(found).toEqual(whole);
    expect(found).toContain('Main');
  });
});

test.each([
  ...['"', '"\\', "'\\", '"""\\', '/* ', '`', '{', '(', '<', 'a.', 'a ', '\n', '\\u', '@a('].map((piece) => [
    '"',
    piece,
  ]),
  ...['/* ', 'class A ', 'import a', 'package ', '#define a 1\n', 'while(', 'main(){}', 'void main()'].map(
    (piece) => ['', piece],
  ),
])('%j and then much of %j is outlined without a hang', async (start, piece) => {
  for (const [{ name }, language] of SAMPLES) {
    const source = await parse(name, start + piece.repeat(HOSTILE_BYTES / piece.length));
    withoutHang(() => outline(source, language));
  }
});

test('a source that would take long gives no tree, and others have their turn meanwhile', async () => {
  let turns = 0;
  const timer = setInterval(() => turns++, 0);
  const treeOf = (text, budget) =>
    withTree(text, grammarOf('a.java'), { ...newBudget(), ...budget }, () => 'tree');
  expect(await treeOf('a '.repeat(1e6), { steps: 3000 })).toBeUndefined();
  clearInterval(timer);
  expect(await treeOf('('.repeat(1e5), { steps: 1500 })).toBeUndefined();
  expect(turns).toBeGreaterThan(0);
  expect(await treeOf('/* '.repeat(1e5), { characters: 1e7 })).toBeUndefined();
  expect(await treeOf(SAMPLES[0][0].text, { steps: 200, characters: 1e5 })).toBe('tree');
});

const TOOL = { path: '/bin/sh', version: '17', folders: [] };
const builderGiving = (compiled) => ({
  pool: { isolation: {} },
  tool: async () => TOOL,
  asset: () => '',
  once: async () => Buffer.alloc(0),
  compile: async () => compiled,
});

test.each(SAMPLES)(
  "a compiler's damaged complaint about $name is a compile error",
  async ({ name, text }, language, said) => {
    const [candidate] = language.candidates([await parse(name, text)], []);
    await fuzz(
      damagedText([said]),
      async (messages) => {
        const built = await candidate.build(builderGiving({ messages }), TOOL, { contract, limits: LIMITS });
        expect([typeof built.messages, Number.isInteger(built.needs ?? 0)]).toEqual(['string', true]);
      },
      RUNS / 6,
    );
  },
);

test.each([
  [
    SAMPLES[2],
    'Traceback (most recent call last):\n  File "/box/work/./main.py", line 7, in <module>\nEOFError: EOF when reading a line\n',
  ],
  [
    SAMPLES[3],
    'Error: a\n    at f (/box/work/main.cjs:7:1)\n    at node:internal/a:1:2\n\nNode.js v20.0.0\n',
  ],
])(
  'a damaged report of a crash names a line of the program, or none',
  async ([{ name, text }, language], said) => {
    const [candidate] = language.candidates([await parse(name, text)], []);
    const { crashOf } = await candidate.build(builderGiving({ products: new Map() }), TOOL, {
      contract,
      limits: LIMITS,
    });
    expect(crashOf(1, said).at).toBe(`${name}:7`);
    await fuzz(damagedText([said]), (stderr) =>
      expect(crashOf(1, stderr)?.at ?? `${name}:1`).toMatch(/^main\.\w+:\d+$/),
    );
  },
);

test('forgiving a prompt takes no more than the last line', () =>
  fuzz(
    fc.tuple(damagedText(['1 2\n3\nPress any key to continue...\n']), fc.boolean()),
    ([output, waited]) => {
      for (const answer of habitOf(output, true, 0, waited ? { waitedForKey: true } : undefined)?.answers ??
        []) {
        expect(output.startsWith(answer)).toBe(true);
        expect(output.slice(answer.length).trimEnd()).not.toContain('\n');
      }
    },
  ));

test('a damaged --cmd reaches the shell as it is, or is refused', async () => {
  const files = new Map([['run.sh', Buffer.alloc(0)]]);
  const commands = ['A=1 exec python3 "a b.py" < in | cat', './run.sh && (java Main; /bin/cat out)'];
  const complaints = damagedText(['/bin/sh: 1: exec: cat: not found\n']);
  await fuzz(fc.tuple(damagedText(commands), complaints), ([command, complaint]) =>
    orRefusal(async () => {
      const build = await buildCommand(builderGiving({}), { command, files, known: TOOLS }, contract);
      expect(build.launches().fresh.argv.at(-1)).toBe(command);
      build.crashOf(127, complaint);
    }, '--cmd: '),
  );
});

test("a rubric command's damaged output gives findings in the student's files, or a refusal", async () => {
  const printed = '/w\n[WARN] /w/Main.java:3:1: Too long\n./Main.java:9: No comment\nDone\nantlion-exit 1\n';
  const request = { folder: scratch(), files: ['Main.java'], tools: '' };
  await fuzz(damagedText([printed]), (output) => {
    const answer = async () => [{ status: 'answered', output, messages: '' }];
    const runner = { open: async () => ({ status: 'ready', program: { fresh: { answer }, close() {} } }) };
    return orRefusal(async () => {
      const { earned, findings } = await runCommand({ run: '', files: [] }, { ...request, runner });
      expect(earned === 1 || findings.length > 0).toBe(true);
      for (const { file, line } of findings)
        expect(file === null || (file === 'Main.java' && Number.isInteger(line))).toBe(true);
    }, 'the rubric command did not');
  });
});
