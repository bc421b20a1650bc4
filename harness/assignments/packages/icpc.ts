/** A Kattis or ICPC package of either version, with what DOMjudge adds to one. */
import { posix } from 'node:path';
import { z } from 'zod';
import { groupBy } from '../../base/lists.ts';
import { isSourceName } from '../../programs/languages/list.ts';
import { absentTests, type DataTest, flagsSchema, groupsIn, readData, testsIn } from './icpc-data.ts';
import {
  JUDGE_WORDS,
  noteOn,
  type PackageHelper,
  type PackageProgram,
  type Problem,
  programAt,
  REFUSALS,
  type TimeLimit,
} from './problem.ts';
import type { Tree } from './tree.ts';

const amount = z.number().positive().nullish();
const problemSchema = z.object({
  problem_format_version: z.coerce
    .string()
    .regex(/^(legacy(-icpc)?|2023-07(-draft)?|2025-09|draft)$/, 'this version of the format is unknown')
    .default('legacy'),
  type: flagsSchema.nullish(),
  name: z.union([z.string(), z.number(), z.record(z.string(), z.coerce.string())]).nullish(),
  validation: flagsSchema.nullish(),
  validator_flags: flagsSchema.nullish(),
  grading: z.object({ objective: z.string().optional() }).nullish(),
  constants: z.record(z.string(), z.unknown()).nullish(),
  languages: flagsSchema.nullish(),
  limits: z
    .object({
      ...{
        time_limit: amount,
        time_multiplier: amount,
        time_resolution: amount,
        memory: amount,
        output: amount,
      },
      time_multipliers: z.object({ ac_to_time_limit: amount }).nullish(),
    })
    .nullish(),
});
type Metadata = z.infer<typeof problemSchema>;

const INI = 'domjudge-problem.ini';
/** The usual defaults of judges, in MiB. */
const USUAL = { memory: 2048, output: 8 };
const LANGUAGES = { c: 'c', cpp: 'c++', java: 'java', python3: 'python', javascript: 'javascript' };
const WRONG =
  /^submissions\/(wrong_answer|time_limit_exceeded|run_time_error|rejected|brute_force|partially_accepted)$/;

export const isIcpc = (tree: Tree): boolean =>
  tree.has('problem.yaml') || tree.has(INI) || tree.under('data/secret').length > 0;

async function domjudgeSettings(tree: Tree): Promise<Record<string, string | undefined>> {
  const text = tree.has(INI) ? await tree.text(INI) : '';
  const pairs = text.split('\n').flatMap((line) => {
    const [, key, value = ''] = /^([\w-]+)\s*=(.*)/.exec(line.trim()) ?? [];
    const plain = /^\s*(["'])(.*)\1/.exec(value)?.[2] ?? value.replace(/\s[;#].*/, '').trim();
    return key ? [[key.toLowerCase(), plain]] : [];
  });
  const ini = Object.fromEntries(pairs);
  return tree.has('.timelimit') ? { ...ini, timelimit: (await tree.text('.timelimit')).trim() } : ini;
}

function timeLimitOf(tree: Tree, { limits }: Metadata, isLegacy: boolean, given?: string): TimeLimit {
  if (given !== undefined && !(Number(given) > 0))
    tree.refuse(`its time limit "${given}" is no number of seconds`);
  const multiplier =
    limits?.time_multipliers?.ac_to_time_limit ?? limits?.time_multiplier ?? (isLegacy ? 5 : 2);
  return limits?.time_limit ?? (Number(given) || { multiplier, resolution: limits?.time_resolution ?? 1 });
}

/** What the default output validator does with these flags. */
function comparisonOf(tree: Tree, flags: readonly string[]): Problem['output'] {
  const tolerance: { absolute?: number; relative?: number } = {};
  for (let at = 0; at < flags.length; at++) {
    const flag = flags[at] as string;
    if (flag === 'case_sensitive' || flag === 'space_change_sensitive') continue;
    const [known, only] = /^float_(?:(absolute|relative)_)?tolerance$/.exec(flag) ?? [];
    const size = Number(flags[++at]);
    if (!known) tree.refuse(`the default output validator has no flag ${flag}`);
    if (!(size >= 0 && size < Infinity)) tree.refuse(`the flag ${flag} needs a number after it`);
    for (const kind of only ? [only as 'absolute'] : (['absolute', 'relative'] as const))
      tolerance[kind] = size;
  }
  return {
    ...JUDGE_WORDS,
    compare: flags.includes('space_change_sensitive') ? 'exact' : 'words',
    case: flags.includes('case_sensitive') ? 'matters' : 'ignored',
    tolerance: Object.keys(tolerance).length > 0 ? tolerance : 'none',
  };
}

/** Antlion compares all answers in one way. */
function outputFlags(tests: readonly DataTest[]): { flags: string[]; notes: string[] } {
  const flagsOf = ({ settings }: DataTest): string[] =>
    settings.output_validator_args ?? settings.output_validator_flags ?? [];
  const [most, ...others] = [...groupBy(tests, (test) => flagsOf(test).join(' ')).values()].sort(
    (first, second) => second.length - first.length,
  );
  const flags = most ? flagsOf(most[0]) : [];
  const differing = others.flat().map(({ input }) => input);
  return {
    flags,
    notes: noteOn(differing, 'set', `of comparison flags, for the commonest ("${flags.join(' ')}"), at`),
  };
}

/** New inputs are made like the samples, so they are held to the samples' flags. */
function validatorsOf(tree: Tree, tests: readonly DataTest[]): PackageHelper[] {
  const settings = (tests.find(({ isSample }) => isSample) ?? tests.at(-1))?.settings;
  const flags = settings?.input_validator_args ?? settings?.input_validator_flags ?? [];
  return ['input_validators', 'input_format_validators']
    .flatMap((folder) => tree.children(folder))
    .map((path) => {
      const names = [posix.basename(path), posix.parse(path).name];
      const byName = Array.isArray(flags)
        ? []
        : Object.entries(flags.flags ? { [`${flags.name}`]: flags.flags } : flags);
      const args = Array.isArray(flags) ? flags : (byName.find(([name]) => names.includes(name))?.[1] ?? []);
      return { ...programAt(tree, path), args, convention: 'icpc' };
    });
}

function checkerOf(tree: Tree, isWanted: boolean, isLegacy: boolean): PackageProgram | undefined {
  if (isLegacy && !isWanted) return undefined;
  const inner = tree.children('output_validator');
  const modern = inner.length > 1 || inner.some((path) => tree.has(path)) ? ['output_validator'] : inner;
  const [path, other] = [...modern, ...tree.children('output_validators')].filter(
    (each) => !/\/\.|\.h(pp)?$/.test(each),
  );
  if (other !== undefined) tree.refuse('it has several output validators, and Antlion runs one');
  if (isWanted && path === undefined) tree.refuse('it asks for an output validator of its own, and has none');
  return path === undefined ? undefined : programAt(tree, path);
}

/** The usual header can write a score for any checker, so only the checker's own code tells. */
async function writesScores(tree: Tree, { files }: PackageProgram): Promise<boolean> {
  for (const path of files.values()) {
    const isOwn = isSourceName(path) && !/\.h(pp)?$/.test(path);
    if (isOwn && /score(_multiplier)?\.txt|accept_with_score/.test(await tree.text(path))) return true;
  }
  return false;
}

function statementOf(tree: Tree): string[] {
  const rank = (path: string): number =>
    2 * ['.md', '.tex', '.html', '.txt', '.pdf'].findIndex((end) => path.endsWith(end)) +
    Number(!path.includes('.en.'));
  const isText = (path: string): boolean => /(^|\/)problem(\.[\w-]+)?\.(md|tex|html|txt|pdf)$/.test(path);
  const all = tree
    .under('')
    .filter((path) => /^((problem_)?statement\/|problem\.(pdf|html|txt)$)/.test(path));
  return [
    ...all.filter(isText).sort((first, second) => rank(first) - rank(second)),
    ...all.filter((path) => !isText(path)),
  ];
}

async function titleOf(
  tree: Tree,
  { name }: Metadata,
  statement: readonly string[],
): Promise<string | undefined> {
  const given = name && typeof name === 'object' ? (name.en ?? Object.values(name)[0]) : name?.toString();
  const latex = statement.find((path) => path.endsWith('.tex'));
  return given || (latex && /\\problemname\{([^{}\\]+)\}/.exec(await tree.text(latex))?.[1]);
}

function languagesOf(tree: Tree, codes: readonly string[]): string[] | undefined {
  if (codes.includes('all')) return undefined;
  const known = Object.entries(LANGUAGES).flatMap(([code, name]) => (codes.includes(code) ? name : []));
  return known.length > 0 ? known : tree.refuse(`it allows only ${codes.join(', ')}, which Antlion lacks`);
}

function refuseOtherKinds(tree: Tree, kinds: readonly string[], { grading }: Metadata): void {
  if (kinds.includes('interactive')) tree.refuse(REFUSALS.interactive);
  if (kinds.includes('multi-pass')) tree.refuse(REFUSALS.multiPass);
  if (kinds.includes('score') || grading?.objective === 'min') tree.refuse(REFUSALS.scored);
  if (kinds.includes('submit-answer'))
    tree.refuse('this problem asks for answers, and Antlion judges programs');
  if (tree.under('include').length > 0)
    tree.refuse('this problem adds the files of include/ to each submission, which Antlion does not do');
}

export async function readIcpc(tree: Tree): Promise<Problem> {
  const metadata = await tree.yaml('problem.yaml', problemSchema);
  const { limits, problem_format_version: version, constants, languages } = metadata;
  const isLegacy = version.startsWith('legacy');
  const ini = await domjudgeSettings(tree);
  const kinds = [...(metadata.type ?? []), ...(metadata.validation ?? [])];
  refuseOtherKinds(tree, kinds, metadata);
  if (ini.special_run || (ini.special_compare && !kinds.includes('custom')))
    tree.refuse(`${INI} names a program that is kept on the DOMjudge server, and not in the package`);
  const data = await readData(tree);
  const tests = testsIn(data);
  const checker = checkerOf(tree, kinds.includes('custom'), isLegacy);
  const isScored = kinds.includes('scoring');
  if (isScored && !isLegacy && checker && (await writesScores(tree, checker))) tree.refuse(REFUSALS.scored);
  const { groups, notes } = isScored ? groupsIn(tree, data, isLegacy) : { groups: [], notes: [] };
  const compared = outputFlags(tests);
  const args = [...(metadata.validator_flags ?? []), ...compared.flags];
  const statement = statementOf(tree);
  const programsIn = (folder: string): PackageProgram[] =>
    tree.children(folder).flatMap((path) => (/\/\./.test(path) ? [] : programAt(tree, path)));
  const folders = tree
    .children('submissions')
    .filter((path) => !/\/(accepted|\..*|submissions\.yaml)$/.test(path));
  return {
    format: Object.keys(ini).length > 0 ? 'a DOMjudge package' : `an ICPC package (${version})`,
    title: (await titleOf(tree, metadata, statement)) || ini.name,
    ...{ tests, groups, statement },
    limits: {
      time: timeLimitOf(tree, metadata, isLegacy, ini.timelimit),
      memoryMib: limits?.memory ?? USUAL.memory,
      outputKib: 1024 * (limits?.output ?? USUAL.output),
    },
    output: checker ? JUDGE_WORDS : comparisonOf(tree, args),
    languages: languagesOf(tree, languages ?? ['all']),
    validators: validatorsOf(tree, tests),
    checker: checker && { ...checker, args, convention: 'icpc' },
    accepted: programsIn('submissions/accepted'),
    wrong: folders.filter((path) => WRONG.test(path)).flatMap(programsIn),
    notes: [
      ...absentTests(tree),
      ...notes,
      ...compared.notes,
      ...noteOn(
        folders.filter((path) => !WRONG.test(path)),
        'item',
        'of submissions/ with no standard verdict',
      ),
      ...noteOn(Object.keys(constants ?? {}), 'constant', 'that its programs may need filled in'),
    ],
  };
}
