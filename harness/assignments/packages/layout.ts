/** Lays a problem's files out as a described assignment. Names are made anew, so none can lead astray. */
import { posix } from 'node:path';
import { groupBy, sum } from '../../base/lists.ts';
import { slug } from '../../base/text.ts';
import { rounded } from '../../model/points.ts';
import { OTHER_INPUTS } from '../description/groups.ts';
import type { Description } from '../description/schema.ts';
import type { Content, Contents } from './contents.ts';
import { noteOn, type PackageProgram, type Problem } from './problem.ts';
import type { Tree } from './tree.ts';

/** By their paths in the assignment's folder. */
export type Files = Map<string, string | Uint8Array>;

const stemOf = (path: string): string => slug(posix.parse(path).name).slice(0, 60);

function namer(...taken: string[]): (wanted: string) => string {
  const used = new Set(taken);
  return (wanted) => {
    let name = wanted;
    for (let count = 2; used.has(name); count++) name = `${wanted}-${count}`;
    used.add(name);
    return name;
  };
}

/** Gives the path of each input. A number in front keeps the order, and tells tests of one name apart. */
function layTests(
  files: Files,
  tests: readonly Content[],
  folderOf: (test: Content) => string,
): Map<Content, string> {
  const digits = String(tests.length).length;
  return new Map(
    tests.map((test, at) => {
      const name = slug(
        `${String(at + 1).padStart(digits, '0')} ${stemOf(test.path).replace(/^\d+(-|$)/, '')}`,
      );
      const stem = `${folderOf(test)}/${name}`;
      files.set(`${stem}.in`, test.input).set(`${stem}.ans`, test.answer ?? '');
      return [test, `${stem}.in`];
    }),
  );
}

export interface LaidTests extends Pick<Description, 'samples' | 'tests' | 'groups'> {
  readonly files: Files;
  readonly notes: string[];
}

/** A test that several groups share lies in the folder of the first. */
export function layOutTests(problem: Problem, { byTest }: Contents): LaidTests {
  const contentsOf = (tests: Problem['tests']): Content[] => [
    ...new Set(tests.flatMap((test) => byTest.get(test) ?? [])),
  ];
  const unique = namer(OTHER_INPUTS.id);
  const scored = problem.groups
    .filter(({ points }) => points > 0)
    .map(({ name, points, tests }) => ({
      name: unique(slug(name) || 'group'),
      points: rounded(points),
      tests: contentsOf(tests),
    }));
  const groups = scored.filter(({ tests }) => tests.length > 0);
  const homes = new Map<Content, string>();
  for (const { name, tests } of groups.toReversed())
    for (const test of tests) homes.set(test, tests.length > 1 ? `tests/${name.slice(0, 200)}` : 'tests');
  const homeOf = (test: Content): string => homes.get(test) ?? 'tests';

  const files: Files = new Map();
  const samples = contentsOf(problem.tests.filter(({ isSample }) => isSample));
  const secret = contentsOf(
    problem.tests.filter((test) => !test.isSample || homes.has(byTest.get(test) as Content)),
  );
  layTests(files, samples, () => 'samples');
  const paths = layTests(files, secret, homeOf);
  const folders = groupBy(secret, homeOf);
  const pathsOf = (tests: readonly Content[]): string[] =>
    [...groupBy(tests, homeOf)].flatMap(([home, own]) =>
      home !== 'tests' && own.length === folders.get(home)?.length
        ? home
        : own.map((test) => paths.get(test) as string),
    );
  const empty = scored.filter(({ tests }) => tests.length === 0);
  const lost = `with no test, and so ${rounded(sum(empty.map(({ points }) => points)))} points`;
  return {
    files,
    samples: samples.length > 0 ? 'samples' : undefined,
    tests: secret.length > 0 ? 'tests' : undefined,
    groups:
      groups.length > 0
        ? groups.map(({ name, points, tests }) => ({ name, points, tests: pathsOf(tests) }))
        : undefined,
    notes: [
      ...(secret.length === 0
        ? ['The package has no secret tests. If a script makes them, run it and import again.']
        : []),
      ...(secret.length > 0
        ? noteOn(
            empty.map(({ name }) => name),
            'group',
            lost,
          )
        : []),
    ],
  };
}

export interface LaidProgram<Program extends PackageProgram = PackageProgram> {
  readonly program: Program;
  /** What the description calls it. */
  readonly path: string;
  readonly files: Files;
}

/** Each has a folder, since two may well be called Main.java. */
export async function layOutPrograms<Program extends PackageProgram>(
  tree: Tree,
  folder: string,
  programs: readonly Program[],
): Promise<LaidProgram<Program>[]> {
  const unique = namer();
  const laid: LaidProgram<Program>[] = [];
  for (const program of programs) {
    const path = `${folder}/${unique(slug(posix.basename(program.path)).slice(0, 60) || 'program')}`;
    const files: Files = new Map();
    for (const [name, source] of program.files) files.set(`${path}/${name}`, await tree.read(source));
    const entry = `${path}/${posix.basename(program.path)}`;
    laid.push({ program, path: files.has(entry) ? entry : path, files });
  }
  return laid;
}

export async function layOutStatement(
  tree: Tree,
  { statement }: Problem,
): Promise<{ files: Files; statement?: string; notes: string[] }> {
  const placed = statement.map(
    (path) => `statement/${path.replace(/^(statements|statement-sections)\/[^/]*\/|^[^/]*\//, '')}`,
  );
  const files: Files = new Map();
  for (const [at, path] of statement.entries()) files.set(placed[at] as string, await tree.read(path));
  const [first] = placed;
  if (first === undefined || first.endsWith('.md')) return { files, statement: first, notes: [] };
  return {
    files,
    notes: ['The statement is copied to statement/, but exports leave it out, since it is not Markdown.'],
  };
}
