/** The folder `data` of an ICPC package: its tests, the settings that each inherits, and the groups that earn points. */
import { posix } from 'node:path';
import { z } from 'zod';
import { sum } from '../../base/lists.ts';
import { noteOn, type PackageGroup, type PackageTest, REFUSALS } from './problem.ts';
import type { Tree } from './tree.ts';

export const flagsSchema = z
  .union([z.string(), z.number(), z.array(z.union([z.string(), z.number()]))])
  .transform((flags) => (Array.isArray(flags) ? flags.map(String) : (String(flags).match(/\S+/g) ?? [])));
const validatorFlags = z.union([flagsSchema, z.record(z.string(), flagsSchema)]).nullish();
const score = z.union([z.literal('unbounded'), z.coerce.number().min(0)]).optional();
const aggregation = z.enum(['pass-fail', 'sum', 'min']).optional();

/** The keys of both versions, and of the draft between them. */
const settingsSchema = z.object({
  input_validator_flags: validatorFlags,
  input_validator_args: validatorFlags,
  output_validator_flags: flagsSchema.nullish(),
  output_validator_args: flagsSchema.nullish(),
  args: flagsSchema.nullish(),
  grading: z.unknown().optional(),
  grader_flags: flagsSchema.nullish(),
  on_reject: z.enum(['break', 'continue']).optional(),
  accept_score: z.coerce.number().min(0).optional(),
  max_score: score,
  score_aggregation: aggregation,
  require_pass: flagsSchema.optional(),
  scoring: z.object({ score, aggregation, require_pass: flagsSchema.optional() }).optional(),
});
type Settings = z.infer<typeof settingsSchema>;

export interface DataTest extends PackageTest {
  readonly settings: Settings;
}

export interface Folder {
  readonly path: string;
  /** Absent where it has no file of settings. */
  readonly own?: Settings;
  readonly settings: Settings;
  readonly tests: readonly DataTest[];
  readonly folders: readonly Folder[];
}

export const testsIn = ({ tests, folders }: Folder): DataTest[] => [...tests, ...folders.flatMap(testsIn)];
const nameOf = (path: string): string => path.replace(/^data\/(secret\/)?|\.in$/g, '');

export async function readData(tree: Tree, path: string = 'data', inherited: Settings = {}): Promise<Folder> {
  const file = [`${path}/test_group.yaml`, `${path}/testdata.yaml`].find((each) => tree.has(each));
  const own = file === undefined ? undefined : await tree.yaml(file, settingsSchema);
  const settings = { ...inherited, ...own };
  const tests: DataTest[] = [];
  const folders: Folder[] = [];
  for (const child of tree.children(path)) {
    const stem = child.slice(0, -'.in'.length);
    if (path === 'data' && !/^data\/(sample|secret)$/.test(child)) continue;
    if (child.endsWith('.files')) tree.refuse(`${child} holds files for a test, which Antlion cannot offer`);
    if (!tree.has(child)) folders.push(await readData(tree, child, settings));
    else if (child.endsWith('.in')) {
      const all = { ...settings, ...(await tree.yaml(`${stem}.yaml`, settingsSchema)) };
      if (all.args?.length) tree.refuse(`${child} gives programs arguments, which Antlion cannot do`);
      const answer = tree.has(`${stem}.ans`) ? `${stem}.ans` : undefined;
      tests.push({ input: child, answer, isSample: child.startsWith('data/sample/'), settings: all });
    }
  }
  return { path, own, settings, tests, folders };
}

export function absentTests(tree: Tree): string[] {
  const inputs = [...tree.under('data'), ...tree.broken]
    .filter((path) => /^data\/(sample|secret)\/.*\.(in|ans)$/.test(path))
    .map((path) => path.replace(/\.ans$/, '.in'));
  return noteOn(
    [...new Set(inputs)].filter((path) => !tree.has(path)),
    'test',
    'whose input is absent',
  );
}

const pointsOf = (groups: readonly PackageGroup[]): number => sum(groups.map(({ points }) => points));
const alone = (test: PackageTest, points: number): PackageGroup => ({
  name: nameOf(test.input),
  points,
  tests: [test],
});

/** As the default grader of the legacy version adds them up. */
function legacyGroups(tree: Tree, folder: Folder, notes: Set<string>): PackageGroup[] {
  const { grading, accept_score = 1, on_reject = 'break' } = folder.settings;
  const flags = folder.settings.grader_flags ?? [];
  if (grading === 'custom') tree.refuse(REFUSALS.scored);
  const counted = folder.folders.filter(
    ({ path }) => path !== 'data/sample' || !flags.includes('ignore_sample'),
  );
  const parts = [
    ...folder.tests.map((test) => [alone(test, accept_score)]),
    ...counted.map((each) => legacyGroups(tree, each, notes)),
  ];
  const mode = flags.findLast((flag) => /^(sum|avg|min|max)$/.test(flag));
  if (parts.length === 0) return [{ name: nameOf(folder.path), points: accept_score, tests: [] }];
  if (mode === 'min') {
    const points = parts.reduce((least, part) => Math.min(least, pointsOf(part)), Infinity);
    return [{ name: nameOf(folder.path), points, tests: parts.flat().flatMap(({ tests }) => tests) }];
  }
  if (parts.length === 1) return parts.flat();
  if (mode === 'max')
    tree.refuse(`${folder.path} earns the best score of its parts, which groups cannot say`);
  if (on_reject === 'break')
    notes.add(
      'The package stops adding points at the first failure. Here the later tests still earn theirs.',
    );
  return parts
    .flat()
    .map((group) => ({ ...group, points: group.points / (mode === 'avg' ? parts.length : 1) }));
}

function modernGroups(tree: Tree, data: Folder): PackageGroup[] {
  const secret = data.folders.find(({ path }) => path === 'data/secret');
  if (!secret) return [];
  const all = [...data.folders, ...secret.folders];
  function required({ path, own }: Folder, seen: Set<string>): PackageTest[] {
    return (own?.require_pass ?? own?.scoring?.require_pass ?? []).flatMap((name) => {
      const other = all.find((each) => each.path === posix.join('data', name));
      if (!other) return tree.refuse(`${path} requires the group ${name}, which it does not have`);
      return seen.size < seen.add(name).size ? [...testsIn(other), ...required(other, seen)] : [];
    });
  }
  function groupsOf(folder: Folder): PackageGroup[] {
    const { own } = folder;
    const isTop = folder === secret;
    const how = own?.score_aggregation ?? own?.scoring?.aggregation ?? (isTop ? 'sum' : 'pass-fail');
    const points = own?.max_score ?? own?.scoring?.score ?? (isTop ? 100 : 'unbounded');
    const inner = isTop && how === 'sum' ? folder.folders.filter((each) => each.own).flatMap(groupsOf) : [];
    if (points === 'unbounded') return tree.refuse(REFUSALS.scored);
    const tests = testsIn(folder);
    const flat =
      how === 'sum'
        ? tests.map((test) => alone(test, points / tests.length))
        : [{ name: nameOf(folder.path), points, tests }];
    const needed = required(folder, new Set());
    return (inner.length > 0 ? inner : flat).map((group) => ({
      ...group,
      tests: group.tests.length > 0 ? [...group.tests, ...needed] : [],
    }));
  }
  return groupsOf(secret);
}

/** The draft that came between the versions has been written with the keys of either. */
export function groupsIn(
  tree: Tree,
  data: Folder,
  isLegacy: boolean,
): { groups: PackageGroup[]; notes: string[] } {
  const notes = new Set<string>();
  const hasOldKeys = testsIn(data).some(
    ({ settings }) => settings.accept_score !== undefined || settings.grader_flags,
  );
  const groups = isLegacy || hasOldKeys ? legacyGroups(tree, data, notes) : modernGroups(tree, data);
  return { groups, notes: [...notes] };
}
