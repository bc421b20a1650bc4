/** What is read from a submission before it runs, and from the tools that it is given to. */
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { packagePath } from '../../harness/base/package.ts';
import { runCommand } from '../../harness/class/rubric/command.ts';
import { findForbidden } from '../../harness/class/rubric/forbidden.ts';
import { commandCandidates } from '../../harness/programs/command.ts';
import { JAVASCRIPT, PYTHON } from '../../harness/programs/interpreted.ts';
import { JAVA } from '../../harness/programs/java/language.ts';
import { findPart } from '../../harness/programs/java/parts/find.ts';
import { withPlainPauses } from '../../harness/programs/java/parts/stand-ins.ts';
import { laterReleaseNeeded } from '../../harness/programs/java/releases.ts';
import { neededBy, parseJava } from '../../harness/programs/java/sources.ts';
import { NATIVE } from '../../harness/programs/native.ts';
import { findPlaces } from '../../harness/programs/paths.ts';
import { javaTypes } from '../../harness/source/java-types.ts';
import { GAMES } from '../../properties/games.ts';
import { LIMITS } from '../harness/programs/support.ts';
import { damagedText } from '../support/damage.ts';
import { scratch } from '../support/scratch.ts';
import { fuzz, orRefusal, RUNS, withoutHang } from './support.ts';

const { contract } = GAMES[0];
const sample = (path) => ({
  name: path.split('/')[1],
  text: readFileSync(packagePath('examples/insects/right', path), 'utf8'),
});

/** Each with a right program, and what its compiler says about a wrong one. */
const LANGUAGES = [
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

function scan(text) {
  const [source] = findPlaces([{ name: 'Main.java', text }], contract).sources;
  const java = parseJava(withPlainPauses(source));
  expect(java.fileName).toMatch(/\.java$/);
  expect(neededBy(java, [java], true)).toEqual([java]);
  findPart({ className: 'Absent', implements: 'Part' }, [java]);
  laterReleaseNeeded('', java.code, 17);
  const findings = [
    ...javaTypes({ name: 'Main.java', text }),
    ...findForbidden({ name: 'Main.java', text }, ['new Scanner'], false),
  ];
  expect(findings.filter(({ line }) => !(line >= 1))).toEqual([]);
  for (const [{ name }, language] of LANGUAGES)
    expect(language.candidates([{ name, text }]).length).toBeLessThan(2);
}

test('damaged source code is still scanned', () =>
  fuzz(damagedText(LANGUAGES.map(([{ text }]) => text)), scan));

test.each([
  ...['"', '"\\', '\\"', "'\\", '"""\\', '/*', '`', '{', '(', '<', 'a', 'a.', 'a ', ' ', '\n', '\\u'].map(
    (piece) => ['"', piece],
  ),
  ...['class A ', 'import a', 'public ', 'new '].map((piece) => ['"', piece]),
  ...['import', 'require', 'class A', 'abstract', 'package', 'main', '#include'].map((word) => [word, ' ']),
  ...['class A{}', 'class A ', '\nstatic '].map((piece) => ['void main(){}', piece]),
])('%j and then a megabyte of %j is scanned without a hang', (start, piece) =>
  withoutHang(() => scan(start + piece.repeat(1e6 / piece.length))),
);

const workshopSaying = (messages) => ({
  site: {},
  tool: async (path) => ({ path, version: '17', folders: [] }),
  asset: (name) => name,
  once: async () => Buffer.alloc(0),
  compile: async () => ({ messages }),
});

test.each(LANGUAGES)(
  "a compiler's damaged complaint about $name is a rejection",
  (source, language, said) => {
    const [candidate] = language.candidates([source]);
    return fuzz(
      damagedText([said]),
      async (messages) => {
        const { messages: shown } = await candidate.build(workshopSaying(messages), {
          contract,
          limits: LIMITS,
        });
        expect(shown).toEqual(expect.not.stringMatching(/Java (undefined|NaN)/));
      },
      RUNS / 6,
    );
  },
);

test('a damaged --cmd reaches the shell as it is, or is refused', async () => {
  const [candidate] = await commandCandidates({ path: scratch({ 'run.sh': '' }) });
  const commands = ['A=1 exec python3 "a b.py" < in | cat', './run.sh && (java Main; /bin/cat out)'];
  const complaints = damagedText(['/bin/sh: 1: exec: cat: not found\n']);
  await fuzz(fc.tuple(damagedText(commands), complaints), ([command, complaint]) =>
    orRefusal(async () => {
      const build = await candidate.build(workshopSaying(''), { command, contract });
      expect(build.ways().fresh.argv.at(-1)).toBe(command);
      build.vet(complaint);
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
