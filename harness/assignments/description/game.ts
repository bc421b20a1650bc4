/** The game that a description stands for. */
import { resolve } from 'node:path';
import { hashOf } from '../../base/hash.ts';
import { Memo } from '../../base/memo.ts';
import { drawCases } from '../../cases/draw-cases.ts';
import { signatureText } from '../../formats/calls/type.ts';
import { TUPLES_ID } from '../../formats/generate/families.ts';
import type { Family, Game } from '../../model/game.ts';
import type { LoadOptions } from '../../model/program.ts';
import { type Settings, settingsSchema } from '../../model/settings.ts';
import { isSourceName } from '../../programs/languages/list.ts';
import { providedBy } from '../../programs/submission/provided.ts';
import { learnWording, NO_WORDING } from '../comparison/wording.ts';
import { gameFault, shownPath } from '../fault.ts';
import { boundariesOf } from './boundaries.ts';
import { exportsOf } from './export/problem.ts';
import { openHelpers } from './helpers/helpers.ts';
import { inputsOf } from './inputs.ts';
import { type Comparer, comparerOf, judgeOf } from './judge.ts';
import { DescriptionFile } from './read.ts';
import { recordedOnly, withTests } from './recorded.ts';
import { type Reference, referenceOf } from './reference.ts';
import { restrictionsOf } from './restrictions.ts';
import { ORDINARY, rulesOf, specialTraits } from './rules.ts';
import { readSamples, type Sample } from './samples.ts';
import { readOwnTests } from './tests.ts';

/** The inputs that the rules and the wording are learnt from. They never depend on a run's seed. */
const PROBES = 150;
const MAX_PROBE = 20_000;
const TASK = 'solve';
/** A driver writes the arguments back too. */
const CALL_OUTPUT_KIB = 8192;

function probesOf(families: readonly Family<string>[]): string[] {
  const probes: string[] = [];
  // Folders were frozen under rules that were learnt without this family.
  const teaching = families.filter(({ id }) => id !== TUPLES_ID);
  for (const { instance } of drawCases(teaching, 0)) if (probes.push(instance) >= PROBES) break;
  return [...new Set(probes)];
}

/** Scoring comes back to each wrong answer twice, and a class repeats its mistakes. */
function remembering(compare: Comparer): Comparer {
  const known = new Memo();
  return (input, output, expected) => {
    if (output === expected) return compare(input, output, expected);
    const key = `${input.length} ${output.length} ${input}${output}${expected}`;
    return JSON.parse(known.get(key) ?? known.keep(key, JSON.stringify(compare(input, output, expected))));
  };
}

function settingsIn(file: DescriptionFile): Settings {
  const room = file.entry && !file.entry.prints && { outputLimit: CALL_OUTPUT_KIB };
  const { data, error } = settingsSchema.safeParse({ ...room, ...file.description.settings });
  const [issue] = error?.issues ?? [];
  const keys = issue?.code === 'unrecognized_keys' ? issue.keys : ((issue?.path ?? []) as string[]);
  return data ?? file.fail(['settings', ...keys], issue?.message ?? '');
}

async function checkSamples(
  game: Game<string>,
  samples: readonly Sample[],
  warn: (message: string) => void,
): Promise<void> {
  for (const { path, input, answer } of samples) {
    const solved = await game.solve(input, {});
    const reason = await game.screen?.(input);
    if (reason !== undefined)
      warn(`${path}: this sample is run only because students have seen it: ${reason}`);
    if (answer && !game.judge(input, answer.text, {}, solved).right) {
      const evidence = { Input: input, 'The sample': answer.text, 'The solution': solved };
      throw gameFault(answer.path, "the solution's answer is not this sample's", evidence);
    }
  }
}

async function soundAmong(
  file: DescriptionFile,
  inputs: readonly string[],
  { screen }: Reference,
): Promise<string[]> {
  const reasons = await Promise.all(inputs.map((input) => screen(input)));
  const sound = inputs.filter((_, at) => reasons[at] === undefined);
  if (sound.length > 0 || inputs.length === 0) return sound;
  throw gameFault(
    file.placeOf([file.format ? 'input' : 'generator']),
    `no generated input can be used: ${reasons[0]}`,
    {
      Input: inputs[0] as string,
    },
  );
}

function scopeOf({ values = {}, conditions = [] }: DescriptionFile['description']): string[] {
  return [...Object.entries(values).map(([name, value]) => `${name}: ${value}`), ...conditions];
}

/** `path` is the YAML file. Its solution is run at once, in the sandbox, so that a fault in it shows before any verdict. */
export async function loadDescription(path: string, options: LoadOptions = {}): Promise<Game<string>> {
  const file = await DescriptionFile.read(shownPath(resolve(path)));
  const { description, format, comparison, name, entry, contract } = file;
  const { title = name } = description;
  const defaults = settingsIn(file);
  const provided = await providedBy(contract);
  if (contract.provided?.length && !provided.some((source) => isSourceName(source.name)))
    file.fail(['provided'], 'none of these is a source, and only sources are given to programs');
  const { traitsOf: traitsOfAny, ...inputs } = inputsOf(format);
  const tests = await readOwnTests(file);
  // Reading a long test as an input would cost more than running it.
  const long = new Set(tests.flatMap(({ input }) => (input.length > MAX_PROBE ? input : [])));
  const traitsOf: typeof traitsOfAny = (input) => (long.has(input) ? [] : traitsOfAny(input));
  const isSolved = description.solution !== undefined;
  const helpers = await openHelpers(file, options);
  const { families, checker } = helpers;
  const samples = await readSamples(file);
  if (families.length === 0 && samples.length + tests.length === 0)
    file.fail([], 'it needs an input, samples or tests');

  let wording = NO_WORDING;
  const compare: Comparer = (...texts) =>
    (checker?.compare ?? comparerOf({ comparison, wording }, contract))(...texts);
  const reference = !isSolved
    ? recordedOnly(file, samples, tests)
    : referenceOf(
        file,
        helpers,
        contract,
        defaults,
        (input, first, second) => compare(input, first, second).likeness === 'same',
      );
  const probes = await soundAmong(file, probesOf(families), reference);
  const examples = samples.map(({ input }) => input);
  const answers = await Promise.all([...examples, ...probes].map(reference.solve));
  const recorded = probes.length > 0 ? [] : tests.slice(0, PROBES).flatMap(({ answer }) => answer ?? []);
  const short = [...answers, ...recorded].filter(({ length }) => length <= MAX_PROBE);
  wording = learnWording(comparison.case === 'ignored' ? short.map((each) => each.toLowerCase()) : short);
  const traits = specialTraits(probes.map(traitsOf), examples.map(traitsOf));
  const specialsOf = (input: string): string[] => traitsOf(input).filter((trait) => traits.includes(trait));

  const rules = rulesOf(traits, checker ? { ...comparison, wording: 1 } : comparison);
  const marking = { comparison, wording, rules };

  const game = withTests(file, tests, {
    ...{ name, title, contract, defaults, examples, families, rules, marking },
    ...{ readings: [], invariants: [], mistakes: [] },
    tasks: [{ id: TASK, sentence: entry ? `Write ${signatureText(entry.signature)}.` : 'Answer the input.' }],
    ...inputs,
    ...reference,
    ...judgeOf(marking, checker ? compare : remembering(compare), specialsOf),
    ...(checker && { hasSeveralAnswers: () => true }),
    shrinkSteps: [...inputs.shrinkSteps, ...helpers.shrinkSteps],
    ...exportsOf(file, wording, tests),
    ...(helpers.isDrawn && { admits: () => true }),
    print: (input) => input,
    complexity: (input) => [input.split(/\s+/).length],
    situations: traitsOf,
    boundaries: format && helpers.isDrawn ? boundariesOf(format, TASK) : undefined,
    ruleOf: (input) => specialsOf(input)[0] ?? ORDINARY,
    ...(helpers.isDrawn && { scope: scopeOf(description) }),
    restrictions: () => restrictionsOf(file, examples),
    path: resolve(path),
    sources: [resolve(path), file.folder],
    // A change in the solution shows in its answers.
    revision: hashOf([
      JSON.stringify({ ...description, title: '', statement: '', accepted: [], wrong: [] }),
      checker?.revision ?? '',
      ...provided.flatMap((source) => [source.name, source.text]),
    ]),
  });
  // A checker that refuses the solution's own answer throws.
  for (const [at, input] of [...examples, ...probes].entries())
    checker?.compare(input, answers[at] as string, answers[at] as string);
  await checkSamples(game, samples, helpers.runner.warn);
  return game;
}
