import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { FORMATS, nameWarnings } from '../../../../harness/judge-tests/export/formats.ts';
import { toLatex } from '../../../../harness/judge-tests/export/latex.ts';
import { chooseTests } from '../../../../harness/judge-tests/generate/choose-tests.ts';
import { defaultSettings } from '../../../../harness/model/settings.ts';
import { bareGame, listGame } from '../../../support/list-game.ts';
import { scratch } from '../../../support/scratch.ts';
import { testWith } from '../../../support/tools.ts';

const { tests } = await chooseTests(listGame, { seed: 1, count: 8 });
const sums = tests.filter(({ task }) => task === 'sum');

const PEAK_VALIDATOR = `import sys
numbers = [int(word) for word in open(sys.argv[1]).read().split()[1:]]
right = numbers[int(sys.stdin.read()) - 1] == max(numbers)
open(sys.argv[3] + "judgemessage.txt", "w").write("peak" if right else "no peak")
sys.exit(42 if right else 43)
`;

function exported(format, request = {}) {
  const folder = scratch({
    'statement.md': 'Add 100% of it.\r\n\r\n## Input\r\n\r\nA `list`.\r\n\r\n## Output\r\n\r\nA number.',
    'input.py': 'import sys\nsys.exit(42 if sys.stdin.read().startswith("sum") else 43)\n',
    'output.py': PEAK_VALIDATOR,
    'right/java/Main.java': 'class Main {}',
    'other/java/Main.java': 'class Main {}',
    'wrong/main.cjs': '',
    'slip.py': '',
  });
  const at = (path) => join(folder, path);
  const problem = {
    statement: at('statement.md'),
    inputValidator: at('input.py'),
    outputValidator: at('output.py'),
    accepted: [at('right/java/Main.java'), at('other/java')],
    wrong: [at('wrong'), at('slip.py')],
  };
  return FORMATS[format].ofTests({
    game: { ...listGame, problem },
    tests,
    settings: defaultSettings(),
    ...request,
  });
}

test.each([
  ['plain', 'output_validator.py'],
  ['kattis', 'output_validators/validator/validator.py'],
  ['domjudge', 'output_validators/validator/validator.py'],
  ['icpc', 'output_validator/validator.py'],
  ['polygon', 'files/output_validator.py'],
])('%s holds each input, and an output validator only for several answers', async (format, validator) => {
  const { files, inputPaths, notes } = await exported(format);
  expect(inputPaths.map((path) => files[path])).toEqual(tests.map(({ input }) => input));
  expect(files[validator]).toBe(PEAK_VALIDATOR);
  expect(notes.join()).toContain('Python 3');
  expect((await exported(format, { tests: sums })).files[validator]).toBeUndefined();
});

test('a legacy package compares letter case, or leaves it to its validator', async () => {
  const { files } = await exported('kattis', { tests: sums });
  expect(parse(files['problem.yaml'])).toMatchObject({
    name: listGame.title,
    validator_flags: 'case_sensitive',
  });
  expect(parse((await exported('kattis')).files['problem.yaml']).validation).toBe('custom');
  expect(Object.keys(files).filter((path) => path.startsWith('submissions/'))).toEqual([
    'submissions/accepted/java/Main.java',
    'submissions/accepted/java-2/Main.java',
    'submissions/wrong_answer/wrong/main.js',
    'submissions/wrong_answer/slip/slip.py',
  ]);
});

test('a package has a secret test, whole seconds, and a statement that tells of pins and tasks', async () => {
  const settings = { ...defaultSettings(), timeLimit: 1.5, tasks: ['sum'], readings: { sign: 'kept' } };
  const { files, inputPaths } = await exported('icpc', { tests: sums.slice(0, 1), settings });
  expect(inputPaths).toEqual(['data/secret/01-sum-example.in']);
  expect(parse(files['problem.yaml']).limits).toEqual({ time_limit: 2, memory: 256 });
  expect(parse(files['data/secret/test_group.yaml'])).toEqual({ output_validator_args: ['case_sensitive'] });
  expect(files['statement/problem.en.tex']).toMatch(
    /^\\problemname\{Lists \\& .*Find the sum.*minus sign count\? It is kept/s,
  );
});

testWith('python')('a 2025-09 package refuses its words in another letter case', async () => {
  const cwd = scratch((await exported('icpc')).files);
  const validate = (input) =>
    spawnSync('python3', ['input_validators/letter_case/letter_case.py'], { cwd, input }).status;
  expect(['sum\n', 'SUM\n', 'Other\n'].map(validate)).toEqual([42, 43, 42]);
});

test('DOMjudge gets a page with the examples, and no folder around it all', async () => {
  const { files, wrapped } = await exported('domjudge');
  expect(wrapped).toBe(false);
  expect(files['problem.html']).toContain('<h1>Lists &#38; &#60;more&#62;</h1>');
  expect(files['problem.html']).toContain('<pre><code>sum\n1\n2\n</code></pre>');
});

test('without a problem kit, a package says what it lacks, and never fails right programs', async () => {
  const { notes, files } = await exported('kattis', { game: bareGame, tests: sums });
  expect(notes).toEqual([expect.stringMatching(/not whole.*statement.*input validator.*accepted solution/)]);
  expect(files['problem_statement/problem.en.tex']).toContain('\\item The sum is right.');
  await expect(exported('polygon', { game: listGame })).rejects.toThrow('no output validator');
  expect((await exported('plain', { game: listGame })).notes.join()).toContain('antlion check');
});

testWith('python')("Polygon's scripts keep to testlib's arguments and exit codes", async () => {
  const { files } = await exported('polygon');
  const cwd = scratch({
    ...files,
    case: 'peak\n4\n1\n4\n',
    answer: '1\n',
    right: '3\n',
    wrong: '2\n',
    crash: 'x',
  });
  const python = (args, input = '') => spawnSync('python3', args, { cwd, input, encoding: 'utf8' });
  const check = (output) => python(['files/check.py', 'case', output, 'answer', 'report']);
  expect(['right', 'wrong', 'crash', 'missing'].map((output) => check(output).status)).toEqual([0, 1, 3, 3]);
  expect(check('wrong').stderr).toBe('no peak');
  expect(['sum\n', 'other\n'].map((input) => python(['files/validate.py'], input).status)).toEqual([0, 3]);

  const read =
    'import xml.etree.ElementTree as E; p = E.parse("problem.xml"); print(p.find("names/name").get("value"), p.findtext(".//memory-limit"), p.find(".//solution").get("tag"))';
  expect(python(['-c', read]).stdout).toBe('Lists & <more> 268435456 main\n');
  expect(files['statement-sections/english/input.tex']).toBe('A \\texttt{list}.\n');
});

test.each([
  ['5% of $x_1 & a--b', '5\\% of \\$x\\_1 \\& a-{}-b'],
  ['**a** *b* `\\c{}` [d](e)', '\\textbf{a} \\emph{b} \\texttt{\\textbackslash{}c\\{\\}} d'],
  ['### Note\n\n1. [a]', '\\subsection*{Note}\n\n\\begin{enumerate}\n\\item {[}a]\n\\end{enumerate}'],
  ['```\n#.#\n```', '\\begin{verbatim}\n#.#\n\\end{verbatim}'],
  ['> a  \n> b', '\\begin{quote}\na\\\\\nb\n\\end{quote}'],
  ['a|b\n-|-\n1|2', '\\begin{tabular}{ll}\na & b \\\\\n\\hline\n1 & 2 \\\\\n\\end{tabular}'],
])('writes %j in LaTeX', (markdown, latex) => {
  expect(toLatex(markdown)).toBe(`${latex}\n`);
});

test('warns of a name or a shape that the judge refuses', () => {
  expect(nameWarnings('kattis', 'out/my-problem.zip')).toEqual([expect.stringContaining('"my-problem"')]);
  expect(nameWarnings('domjudge', 'out/insects')).toEqual([expect.stringContaining('takes a zip')]);
  expect([...nameWarnings('domjudge', 'insects.zip'), ...nameWarnings('plain', 'my-tests')]).toEqual([]);
});
