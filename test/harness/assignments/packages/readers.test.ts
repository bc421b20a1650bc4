import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readPackage } from '../../../../harness/assignments/packages/read-package.ts';
import { Tree } from '../../../../harness/assignments/packages/tree.ts';
import { parseXml, select } from '../../../../harness/assignments/packages/xml.ts';
import { UsageError } from '../../../../harness/base/errors.ts';
import { scratch } from '../../../support/scratch.ts';
import { zipOf } from '../../../support/zip.ts';

const read = (files) => Tree.with(scratch(files), readPackage);
const tests = (...stems) =>
  Object.fromEntries(stems.flatMap((stem) => ['in', 'ans'].map((end) => [`data/${stem}.${end}`, '1\n'])));
const DATA = tests('sample/1', 'secret/a/1', 'secret/a/2', 'secret/b/1');
const scored = ({ groups }) =>
  groups.filter(({ points }) => points > 0).map(({ name, points, tests }) => [name, points, tests.length]);
const MODERN = 'problem_format_version: 2025-09\n';
const SCORING = { 'problem.yaml': 'type: scoring', 'data/testdata.yaml': 'grader_flags: ignore_sample' };
const MODERN_SCORING = { 'problem.yaml': `${MODERN}type: [scoring]` };

test.each([
  [
    {
      ...SCORING,
      'data/secret/a/testdata.yaml': 'accept_score: 30\r\ngrader_flags: min\r\n',
      'data/secret/b/testdata.yaml': '\uFEFFaccept_score: "70"\ngrader_flags: min',
    },
    [
      ['a', 30, 2],
      ['b', 70, 1],
    ],
  ],
  [
    { 'problem.yaml': 'type: scoring' },
    [
      ['sample/1', 1, 1],
      ['a/1', 1, 1],
      ['a/2', 1, 1],
      ['b/1', 1, 1],
    ],
  ],
  [
    { ...SCORING, 'data/secret/testdata.yaml': 'accept_score: 100\ngrader_flags: avg' },
    [
      ['a/1', 25, 1],
      ['a/2', 25, 1],
      ['b/1', 50, 1],
    ],
  ],
  [
    {
      ...MODERN_SCORING,
      'data/secret/a/test_group.yaml': 'max_score: 40\nscore_aggregation: sum',
      'data/secret/b/test_group.yaml': 'max_score: 60\nrequire_pass: [sample, secret/a]',
    },
    [
      ['a/1', 20, 1],
      ['a/2', 20, 1],
      ['b', 60, 4],
    ],
  ],
  [{ ...MODERN_SCORING, 'data/secret/test_group.yaml': 'score_aggregation: min' }, [['secret', 100, 3]]],
  [{ 'problem.yaml': '', 'data/secret/a/testdata.yaml': 'accept_score: 30' }, []],
])('the groups of %j', async (files, groups) => {
  expect(scored(await read({ ...DATA, ...files }))).toEqual(groups);
});

test('a legacy package gives its flags, limits, title and programs', async () => {
  const problem = await read({
    ...DATA,
    'problem.yaml':
      'validator_flags: float_absolute_tolerance 1e-4\nlimits: { time_multiplier: 3, memory: 64 }',
    'data/sample/testdata.yaml': 'input_validator_flags: n=5 m=2\noutput_validator_flags: case_sensitive',
    'data/secret/gone.ans': '',
    'problem_statement/problem.sv.tex': '\\problemname{Lådor}',
    'input_format_validators/v/v.cpp': '',
    'submissions/accepted/a.py': '',
    'submissions/partially_accepted/b/Main.java': '',
    'submissions/other/c.py': '',
  });
  expect(problem).toMatchObject({
    title: 'Lådor',
    limits: { time: { multiplier: 3 }, memoryMib: 64, outputKib: 8192 },
    output: { compare: 'words', case: 'ignored', tolerance: { absolute: 1e-4 }, wording: 1 },
    validators: [{ args: ['n=5', 'm=2'], convention: 'icpc' }],
    accepted: [{ path: 'submissions/accepted/a.py' }],
    wrong: [{ files: new Map([['Main.java', 'submissions/partially_accepted/b/Main.java']]) }],
  });
  expect(problem.notes.join()).toMatch(
    /secret\/gone\.in.*comparison flags.*sample\/1\.in.*submissions\/other/,
  );
});

test('version 2025-09 and DOMjudge give theirs', async () => {
  const flags = 'output_validator_args: [case_sensitive, space_change_sensitive, float_tolerance, 0.5]';
  expect(
    await read({
      ...DATA,
      'problem.yaml': `${MODERN}name: { sv: Ett, en: One }\nlimits: { time_limit: 1.5 }\nlanguages: [cpp, go]`,
      'data/secret/test_group.yaml': flags,
      'data/sample/test_group.yaml': `${flags}\ninput_validator_args: { second: [big] }`,
      'input_validators/first.py': '',
      'input_validators/second.py': '',
    }),
  ).toMatchObject({
    title: 'One',
    languages: ['c++'],
    limits: { time: 1.5 },
    output: { compare: 'exact', case: 'matters', tolerance: { absolute: 0.5, relative: 0.5 } },
    validators: [{ args: [] }, { args: ['big'] }],
  });
  const ini = { ...DATA, 'domjudge-problem.ini': 'name = "Two"\r\nTimeLimit=3 ; seconds\r\n' };
  expect(await read(ini)).toMatchObject({ format: 'a DOMjudge package', title: 'Two', limits: { time: 3 } });
  expect((await read({ ...ini, '.timelimit': '4\n' })).limits.time).toBe(4);
});

const polygon = ({ judging = '', listed = '<test/>', groups = '', assets = '' }) => ({
  'problem.xml': `<?xml version="1.0"?><problem><names><name language="english" value="A &amp; B"/></names>
    <judging ${judging}><testset name="tests"><time-limit>1500</time-limit><memory-limit>268435456</memory-limit>
    <input-path-pattern>tests/%02d</input-path-pattern><answer-path-pattern>tests/%02d.a</answer-path-pattern>
    <tests>${listed}</tests><groups>${groups}</groups></testset></judging><assets>${assets}</assets></problem>`,
  ...Object.fromEntries(['01', '01.a', '02', '02.a', '03', '04'].map((name) => [`tests/${name}`, '1\n'])),
  'files/check.cpp': 'quitf(_ok, "")',
  'files/score.cpp': 'quitp(0.5)',
  'files/testlib.h': '',
});
const checker = (name) => `<checker type="testlib"><source path="files/${name}"/></checker>`;

test('a Polygon package gives its groups, files and checker', async () => {
  const problem = await read(
    polygon({
      judging: 'input-file="in.txt" output-file=""',
      listed: `<test sample="true" group="0"/><test group="1" points="10"/><test group="1" points="20"/>
        <test group="2" points="5"/><test group="2" points="5"/>`,
      groups: `<group name="1" points-policy="complete-group"><dependencies><dependency group="0"/></dependencies></group>
        <group name="2" points-policy="each-test"><dependencies><dependency group="1"/></dependencies></group>`,
      assets: checker('check.cpp'),
    }),
  );
  expect(scored(problem)).toEqual([
    ['group 1', 30, 3],
    ['test 04', 5, 4],
    ['test 05', 5, 0],
  ]);
  expect(problem).toMatchObject({
    ...{ title: 'A & B', limits: { time: 1.5, memoryMib: 256 }, files: { input: 'in.txt' } },
    notes: [expect.stringContaining('tests/05')],
  });
  expect([...problem.checker.files.keys()].sort()).toEqual(['check.cpp', 'testlib.h']);
  const stock = await read(polygon({ assets: '<checker name="std::rcmp6.cpp"/>' }));
  expect([stock.checker, stock.output.tolerance]).toEqual([undefined, 1e-6]);
});

const icpc = (yaml, files = {}) => ({ ...DATA, 'problem.yaml': yaml, ...files });
test.each([
  ['is interactive', icpc('validation: custom interactive')],
  ['is interactive', polygon({ assets: '<interactor/>' })],
  ['is multi-pass', icpc(`${MODERN}type: [multi-pass]`)],
  ['is multi-pass', polygon({ judging: 'run-count="2"' })],
  ['scored by a program', icpc('validation: custom score')],
  ['scored by a program', icpc('type: scoring', { 'data/testdata.yaml': 'grading: custom' })],
  ['scored by a program', { ...DATA, ...MODERN_SCORING, 'output_validator/v.py': 'open("score.txt")' }],
  [
    'scored by a program',
    { ...DATA, ...MODERN_SCORING, 'data/secret/test_group.yaml': 'max_score: unbounded' },
  ],
  ['scored by a program', polygon({ assets: checker('score.cpp') })],
  ['checker is missing', polygon({ assets: checker('gone.cpp') })],
  ['points "x" is no amount', polygon({ listed: '<test points="x"/>' })],
  ['problem.xml:2: <b> is never closed', { 'problem.xml': '<a>\n<b>' }],
  ['lists no tests', { 'problem.xml': '<problem/>' }],
  ['asks for answers', icpc(`${MODERN}type: submit-answer`)],
  ['include/', icpc('', { 'include/cpp/a.h': '' })],
  ['files for a test', icpc(MODERN, { 'data/secret/a/1.files/x': '' })],
  ['gives programs arguments', icpc(MODERN, { 'data/secret/a/1.yaml': 'args: [x]' })],
  ['best score', icpc('type: scoring', { 'data/secret/testdata.yaml': 'grader_flags: max' })],
  ['requires the group x', { ...DATA, ...MODERN_SCORING, 'data/secret/test_group.yaml': 'require_pass: x' }],
  ['allows only rust', icpc(`${MODERN}languages: [rust]`)],
  ['and has none', icpc('validation: custom')],
  [
    'several output validators',
    icpc('validation: custom', { 'output_validators/a.py': '', 'output_validators/b.py': '' }),
  ],
  ['has no flag nice', icpc('validator_flags: nice')],
  ['needs a number', icpc('validator_flags: float_tolerance')],
  ['problem.yaml:2: limits.memory', icpc('limits:\n  memory: lots')],
  ['version of the format is unknown', icpc('problem_format_version: 2031-01')],
  ['no number of seconds', icpc('', { '.timelimit': 'soon' })],
  ['DOMjudge server', icpc('', { 'domjudge-problem.ini': 'special_compare=float' })],
  ['one problem, such as a', { 'a/problem.yaml': '', 'b/problem.yaml': '' }],
  ['no tests with answers', { 'a.in': '', 'b.txt': '' }],
  ['nested more than 32', { [`${'a/'.repeat(40)}b`]: '' }],
])('a package is refused: %s', async (cause, files) => {
  await expect(read(files)).rejects.toThrow(cause);
});

test('links are followed inside a folder or a zip, and never out of it', async () => {
  const secret = join(scratch({ secret: 'x' }), 'secret');
  const links = {
    'a/two': 'one',
    'a/three': '../a/two',
    b: 'a/',
    far: secret,
    up: '../secret',
    loop: 'loop',
    'a/all': '..',
  };
  const folder = scratch({ 'a/one': '1' });
  for (const [path, target] of Object.entries(links)) symlinkSync(target, join(folder, path));
  const entries = Object.entries(links).map(([path, content]) => [`p/${path}`, { content, mode: 0o120777 }]);
  const zips = scratch({
    'p.zip': await zipOf([['p/a/one', '1'], ...entries]),
    'out.zip': await zipOf({ '../x': '' }),
  });
  for (const path of [folder, join(zips, 'p.zip')]) {
    const found = await Tree.with(path, async (tree) => [
      tree.under(''),
      tree.broken.sort(),
      await tree.text('b/three'),
    ]);
    expect(found).toEqual([
      ['a/one', 'a/three', 'a/two', 'b/one', 'b/three', 'b/two'],
      ['a/all', 'far', 'loop', 'up'],
      '1',
    ]);
  }
  await expect(Tree.with(join(zips, 'out.zip'), readPackage)).rejects.toThrow('points outside');
});

test('XML gives back any text, and damaged XML gives a result or an error with its line', () => {
  const escaped = (text) =>
    text.replace(/[&<"]|\P{ASCII}/gu, (each) => `&#x${each.codePointAt(0).toString(16)};`);
  fc.assert(
    fc.property(
      fc.string({ unit: 'binary' }),
      fc.nat(),
      fc.constantFrom('', '<', '"', '</a>', '&#9999999;'),
      (text, at, junk) => {
        const xml = `<!-- <c> --><a><b k="${escaped(text)}" l='&lt;'>${escaped(text)}<![CDATA[<]]></b><b/></a>`;
        const [first, ...others] = select(parseXml(xml, 'x'), 'a/b');
        expect([[...first.attributes.values()], first.text, others.length]).toEqual([
          [text, '<'],
          `${text}<`,
          1,
        ]);
        try {
          parseXml(xml.slice(0, at % xml.length) + junk + xml.slice((at % xml.length) + 1), 'x');
        } catch (error) {
          expect([error instanceof UsageError, error.message]).toEqual([
            true,
            expect.stringMatching(/^x:\d+: /),
          ]);
        }
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});
