/** A package of Codeforces Polygon, whose index is `problem.xml`. */
import { posix } from 'node:path';
import { groupBy, sum } from '../../base/lists.ts';
import {
  JUDGE_WORDS,
  noteOn,
  type PackageGroup,
  type PackageHelper,
  type PackageProgram,
  type PackageTest,
  type Problem,
  programAt,
  REFUSALS,
} from './problem.ts';
import type { Tree } from './tree.ts';
import { type Element, parseXml, select } from './xml.ts';

const INDEX = 'problem.xml';

/** The stock checkers that a comparison can stand for. Any other is run. */
const STOCK: Readonly<Record<string, object>> = {
  ...{ wcmp: {}, ncmp: {}, icmp: {}, hcmp: {}, lcmp: {}, fcmp: { compare: 'lines' } },
  ...{ yesno: { case: 'ignored' }, nyesno: { case: 'ignored' } },
  ...{
    rcmp4: { tolerance: 1e-4 },
    rcmp6: { tolerance: 1e-6 },
    rcmp9: { tolerance: 1e-9 },
    dcmp: { tolerance: 1e-6 },
  },
  ...{ rcmp: { tolerance: { absolute: 1.5e-6 } }, acmp: { tolerance: { absolute: 1.5e-6 } } },
};
/** The other tags allow a solution to pass, or say not to run it. */
const WRONG =
  /^(wrong-answer|presentation-error|rejected|(time|memory)-limit-exceeded(-or-memory-limit-exceeded)?)$/;

interface Listed extends PackageTest {
  readonly group: string;
  readonly points: number;
}

export const isPolygon = (tree: Tree): boolean => tree.has(INDEX);

const attribute = (element: Element | undefined, name: string): string => element?.attributes.get(name) ?? '';
const sourceOf = (element: Element | undefined): string => attribute(select(element, 'source')[0], 'path');

function amountOf(tree: Tree, text: string | undefined, what: string): number {
  const amount = Number(text ?? 0);
  return amount >= 0 && amount < Infinity ? amount : tree.refuse(`${INDEX}: ${what} "${text}" is no amount`);
}

function testsOf(tree: Tree, testset: Element): Listed[] {
  const pathOf = (key: string, at: number): string =>
    (select(testset, key)[0]?.text.trim() ?? tree.refuse(`${INDEX} has no ${key}`)).replace(
      /%(\d{0,2})d/,
      (_, width) => String(at + 1).padStart(Number(width), '0'),
    );
  return select(testset, 'tests/test').map((test, at) => {
    const answer = pathOf('answer-path-pattern', at);
    return {
      input: pathOf('input-path-pattern', at),
      answer: tree.has(answer) ? answer : undefined,
      isSample: attribute(test, 'sample') === 'true',
      group: attribute(test, 'group'),
      points: amountOf(tree, attribute(test, 'points'), 'points'),
    };
  });
}

function groupsOf(tree: Tree, testset: Element, listed: readonly Listed[]): PackageGroup[] {
  const declared = new Map(select(testset, 'groups/group').map((group) => [attribute(group, 'name'), group]));
  const members = groupBy(listed, ({ group }) => group);
  const present = (tests: readonly Listed[] = []): Listed[] => tests.filter(({ input }) => tree.has(input));
  return [...members].flatMap(([name, tests]) => {
    const needed = new Set([name]);
    for (const each of needed)
      for (const other of select(declared.get(each), 'dependencies/dependency'))
        needed.add(attribute(other, 'group'));
    const before = [...needed].slice(1).flatMap((each) => present(members.get(each)));
    const group = (called: string, points: number, own: readonly Listed[]): PackageGroup => ({
      ...{ name: called, points },
      tests: present(own).length > 0 ? [...present(own), ...before] : [],
    });
    if (attribute(declared.get(name), 'points-policy') !== 'complete-group')
      return tests.map((test) => group(`test ${posix.basename(test.input)}`, test.points, [test]));
    const whole = amountOf(tree, attribute(declared.get(name), 'points'), 'points');
    return group(
      /^\d+$/.test(name) ? `group ${name}` : name,
      whole || sum(tests.map(({ points }) => points)),
      tests,
    );
  });
}

/** With the resources that Polygon lays beside it, such as testlib.h. */
function helperOf(tree: Tree, problem: Element, path: string): PackageHelper {
  const resources = select(problem, 'files/resources/file').map((file) => attribute(file, 'path'));
  const isNeeded = (each: string): boolean =>
    tree.has(each) && (path.endsWith('.py') ? /\.py$/ : /\.h(pp)?$/).test(each);
  const needed = [...resources, 'files/testlib.h'].filter((each) => each !== path && isNeeded(each));
  const files = new Map(needed.map((each) => [posix.basename(each), each]));
  // A script has its neighbours only in a folder, where its name has to show that it is the one to run.
  files.set(path.endsWith('.py') && needed.length > 0 ? 'main.py' : posix.basename(path), path);
  return { path, files, args: [], convention: 'testlib' };
}

async function judgingOf(
  tree: Tree,
  problem: Element,
): Promise<Pick<Problem, 'output' | 'checker' | 'notes'>> {
  const [checker] = select(problem, 'assets/checker');
  const stock = checker ? (/^std::(\w+)\.cpp$/.exec(attribute(checker, 'name'))?.[1] ?? '') : 'wcmp';
  const notes =
    stock === 'lcmp' ? ['The checker lcmp became a comparison of words, so line breaks are free.'] : [];
  if (Object.hasOwn(STOCK, stock)) return { output: { ...JUDGE_WORDS, ...STOCK[stock] }, notes };
  const path = sourceOf(checker);
  if (!tree.has(path)) tree.refuse(`the source of its checker is missing${path && `: ${path}`}`);
  if (/\bquitp\s*\(|\b_pc\s*\(|\b_points\b/.test(await tree.text(path))) tree.refuse(REFUSALS.scored);
  return { output: JUDGE_WORDS, checker: helperOf(tree, problem, path), notes };
}

export async function readPolygon(tree: Tree): Promise<Problem> {
  const [problem] = select(parseXml(await tree.text(INDEX), tree.placeOf(INDEX)), 'problem');
  const [judging] = select(problem, 'judging');
  const testsets = select(judging, 'testset');
  const testset = testsets.find((each) => attribute(each, 'name') === 'tests') ?? testsets[0];
  if (!problem || !testset) return tree.refuse(`${INDEX} lists no tests`);
  if (Number(attribute(judging, 'run-count')) > 1) tree.refuse(REFUSALS.multiPass);
  if (select(problem, 'assets/interactor').length > 0) tree.refuse(REFUSALS.interactive);
  if (
    select(problem, 'files/resources/file/assets/asset').some(
      (each) => attribute(each, 'name') === 'solution',
    )
  )
    tree.refuse('this problem adds a grader to each submission, which Antlion does not do');
  const { notes, ...judged } = await judgingOf(tree, problem);
  const listed = testsOf(tree, testset);
  const limit = (key: string, unit: number): number | undefined =>
    amountOf(tree, select(testset, key)[0]?.text, key) / unit || undefined;
  const [input, output] = ['input-file', 'output-file'].map(
    (key) => attribute(judging, key).replace(/^std(in|out)$/, '') || undefined,
  );
  const solutions = select(problem, 'assets/solutions/solution');
  const validators = select(problem, 'assets/validators/validator').map(sourceOf);
  const tagged = (tags: RegExp): PackageProgram[] =>
    solutions
      .filter((each) => tags.test(attribute(each, 'tag')) && tree.has(sourceOf(each)))
      .map((each) => programAt(tree, sourceOf(each)));
  const names = select(problem, 'names/name');
  const name = names.find((each) => attribute(each, 'language') === 'english') ?? names[0];
  const language = attribute(name, 'language');
  const statement = [`statements/${language}`, `statement-sections/${language}`].map((each) =>
    tree.under(each),
  );
  const absent = (paths: readonly string[]): string[] => paths.filter((path) => !tree.has(path));
  return {
    format: 'a Polygon package',
    title: attribute(name, 'value') || undefined,
    tests: listed.filter((test) => tree.has(test.input)),
    groups: groupsOf(tree, testset, listed),
    limits: { time: limit('time-limit', 1000), memoryMib: limit('memory-limit', 2 ** 20) },
    files: input || output ? { input, output } : undefined,
    ...judged,
    validators: validators
      .map((path) => (tree.has(path) ? helperOf(tree, problem, path) : undefined))
      .filter((each) => each !== undefined),
    statement: statement.find(({ length }) => length > 0) ?? [],
    accepted: [...tagged(/^main$/), ...tagged(/^accepted$/)],
    wrong: tagged(WRONG),
    notes: [
      ...noteOn(absent(listed.map((test) => test.input)), 'test', 'that only the full package holds'),
      ...noteOn(absent([...validators, ...solutions.map(sourceOf)]), 'program', 'whose source is absent'),
      ...notes,
    ],
  };
}
