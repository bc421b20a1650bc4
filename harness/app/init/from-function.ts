/** Starts a described assignment from a solution's function, and sample calls if there are any. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { wordsFor } from '../../assignments/description/function.ts';
import type { Description } from '../../assignments/description/schema.ts';
import { UsageError } from '../../base/errors.ts';
import { type ReadOptions, readText } from '../../base/files.ts';
import { drawCases } from '../../cases/draw-cases.ts';
import { type Answer, readAnswer } from '../../formats/calls/answer.ts';
import { compareValues, isSameValue } from '../../formats/calls/equal.ts';
import { callText, readCall } from '../../formats/calls/literal.ts';
import { callsIn } from '../../formats/calls/samples.ts';
import { isUnknown, typeText } from '../../formats/calls/type.ts';
import { inferCalls } from '../../formats/infer/calls.ts';
import type { Inferred } from '../../formats/infer/infer.ts';
import { typeFrom } from '../../formats/infer/types.ts';
import type { Game } from '../../model/game.ts';
import { itemsOf, type Value } from '../../model/value.ts';
import { listSubmission, readSource } from '../../programs/submission/files.ts';
import { descriptionText } from './description-text.ts';
import { firstBounds } from './first-bounds.ts';
import { type Copies, copyIn, copySolution } from './from-samples.ts';
import { hintsIn } from './hints.ts';
import { type Signed, type Solved, signatureOf, solvedIn } from './signature.ts';
import { type Described, type Initialized, type Load, writeAssignment } from './write.ts';

export interface FunctionRequest extends ReadOptions {
  readonly folder: string;
  readonly solution: string;
  readonly function: string;
  /** A file of calls. */
  readonly samples?: string;
  readonly provided?: readonly string[];
}

const PROBES = 100;
const RAISED = /\b(?:raise|throw(?: new)?) (?:\w+(?:\.|::))*([A-Za-z_]\w*)\b(?=\(|\s*$)/gm;
/** The result then comes in the order of its hashes. */
const FROM_SET = /\breturn (list\(\s*set\(|new ArrayList<\w*>\(\w*[sS]et\b)/;
const NEEDS_ORDER = /\bmid|bisect|[bB]inary|\b(sorted|ascending)\b(?!\()/;

async function answersTo(game: Game<string>, inputs: readonly string[]): Promise<(Answer | undefined)[]> {
  return Promise.all(
    inputs.map(async (input) =>
      (await game.screen?.(input, 'roughly')) === undefined
        ? readAnswer(await game.solve(input, {}))
        : undefined,
    ),
  );
}

function probesOf(game: Game<string>): string[] {
  const probes: string[] = [];
  for (const { instance } of drawCases(game.families, 0)) if (probes.push(instance) >= PROBES) break;
  return probes;
}

/** The lists of numbers whose order matters to a solution that searches them, joins them, or speaks of their order. */
async function likelySorted(
  game: Game<string>,
  { signature, lengths }: Signed,
  { definition }: Solved,
): Promise<string[]> {
  const { name, parameters } = signature;
  if (parameters.length - lengths.size < 2 && !NEEDS_ORDER.test(definition.text)) return [];
  const probes = probesOf(game);
  const found: string[] = [];
  for (const [at, { name: list, type }] of parameters.entries()) {
    if (type.kind !== 'list' || !/int|float/.test(type.item.kind)) continue;
    const inOrder = probes.map((probe) => {
      const { args } = readCall(probe);
      return `${callText({ name, args: args.with(at, { kind: 'list', items: itemsOf(args[at]).toSorted(compareValues) }) }, 'usual')}\n`;
    });
    const [before, after] = [await answersTo(game, probes), await answersTo(game, inOrder)];
    const results = after.map((each): Value => each?.returned ?? null);
    const matters = before.some(
      (each, probe) => each && !isSameValue(each.returned, results[probe] as Value),
    );
    if (matters && results.some((each) => !isSameValue(each, results[0] as Value))) found.push(list);
  }
  return found;
}

/** Compares no more than the solution shows to be its purpose. */
function outputFor(
  answers: readonly Answer[],
  { definition }: Solved,
): { output: Description['output']; note: string } {
  const isVoid = answers.every(({ returned }) => returned === null);
  const [changes, prints] = [
    answers.some(({ changed }) => changed.size > 0),
    answers.some(({ printed }) => printed !== ''),
  ];
  const isSingle = /\bfloat\s+\w|\bfloat\[/.test(definition.text);
  const output = {
    ...(isVoid && changes && { arguments: 'compared' as const }),
    ...(isVoid && prints && !changes && { printed: 'compared' as const }),
    ...(FROM_SET.test(definition.text) && { order: 'ignored' as const }),
    ...(isSingle && { tolerance: 1e-4 }),
  };
  const idle = [
    changes && !output.arguments && 'changes an argument ("arguments: compared")',
    prints && !output.printed && 'prints ("printed: compared")',
  ].filter(Boolean);
  const compared = output.arguments
    ? 'the arguments as the call leaves them are compared'
    : output.printed
      ? 'what it prints is compared'
      : 'the result is compared';
  const note =
    idle.length > 0
      ? `${compared}; the solution also ${idle.join(' and ')}, which counts only if you add that under output`
      : compared;
  return { output: Object.keys(output).length > 0 ? output : undefined, note };
}

async function describe(
  given: Partial<Description>,
  load: Load,
  signed: Signed,
  solved: Solved,
): Promise<Described> {
  const { signature, calls } = signed;
  const { text, name: file } = solved.source;
  const { keywords = [] } = hintsIn([text]);
  const words = wordsFor(given.solution);
  const pointer = solved.definition.result.layers.length > 0 && signature.returns.kind === 'list';
  const counts = signature.parameters.filter(({ type }) => type.kind === 'int');
  const fields = {
    ...given,
    function: signature.name,
    arguments: Object.fromEntries(signature.parameters.map(({ name, type }) => [name, typeText(type)])),
    returns: signature.returns.kind === 'any' ? undefined : typeText(signature.returns),
    resultLength: pointer
      ? (counts.findLast(({ name }) => /return|result|out/i.test(name)) ?? counts[0])?.name
      : undefined,
  };
  const bounded = ({ source }: Inferred): Partial<Description> => ({
    values: source?.values,
    conditions: source?.conditions as string[] | undefined,
  });
  let inferred =
    calls.length > 0 ? inferCalls(signature, words, calls, keywords) : firstBounds(signed, solved);
  const thrown = [...new Set([...text.matchAll(RAISED)].map(([, name]) => name as string))];
  let game: Game<string>;
  try {
    game = await load(
      descriptionText({ ...fields, ...bounded(inferred), raises: thrown, output: { printed: 'compared' } }),
    );
  } catch (error) {
    if (!(error instanceof UsageError) || /does not compile|cannot be called/.test(error.message))
      throw error;
    return {
      description: { ...fields, ...bounded(inferred) },
      remarks: { inferred },
      problem: error.message,
    };
  }
  if (calls.length === 0) inferred = firstBounds(signed, solved, await likelySorted(game, signed, solved));
  const answers = await answersTo(game, [...game.examples, ...probesOf(game)]);
  // Only a sample shows that an exception is asked for, and is no guard against what the statement rules out.
  const raises = [...new Set(answers.slice(0, game.examples.length).flatMap((each) => each?.raised ?? []))];
  const returning = answers.flatMap((each) => (each && !each.raised ? each : []));
  const { output, note } = outputFor(returning, solved);
  const seen = typeFrom(
    returning.map(({ returned }) => returned),
    signature.returns,
  );
  const returns = isUnknown(signature.returns)
    ? seen.kind === 'any'
      ? undefined
      : typeText(seen)
    : fields.returns;
  const unasked = thrown.filter((name) => !raises.includes(name));
  const remark =
    unasked.length > 0
      ? `; calls on which the solution raises ${unasked.join(' or ')} are left out, unless you list that under raises`
      : '';
  const isIdle =
    seen.kind === 'null' &&
    !returning.some(({ changed, printed }) => changed.size > 0 || printed !== '') &&
    raises.length === 0;
  return {
    description: {
      ...fields,
      ...bounded(inferred),
      returns,
      raises: raises.length > 0 ? raises : undefined,
      output,
    },
    remarks: { inferred, output: note + remark },
    problem: isIdle
      ? `${file}:${solved.definition.line}: ${signature.name} returns nothing, changes no argument and prints nothing, so there is nothing to compare`
      : undefined,
  };
}

export async function initFromFunction(request: FunctionRequest): Promise<Initialized> {
  const { folder, solution, function: name, samples: path } = request;
  const files: Copies = new Map();
  const sources = await Promise.all((await listSubmission(solution, false)).map(readSource));
  const solved = await solvedIn(sources, name, solution);
  const samples = path === undefined ? [] : callsIn(await readText(path, request));
  if (path !== undefined && samples.length === 0)
    throw new UsageError(`${path}:1: it holds no call, such as ${name}(5)`);
  const signed = signatureOf(name, solved, samples, path ?? '');
  // The teacher's own file may lie there already, and is written in another way.
  const tidied = existsSync(join(folder, 'samples.txt')) ? 'sample-calls.txt' : 'samples.txt';
  const words = wordsFor(solution);
  if (path !== undefined)
    files.set(tidied, signed.calls.map((args) => `${callText({ name, args }, words)}\n`).join(''));
  const fields = {
    solution: await copySolution(folder, solution, files),
    samples: path && tidied,
    provided: await copyIn(folder, request.provided, files),
  };
  return writeAssignment({
    folder,
    files,
    fields,
    samples: [],
    warn: request.warn,
    describe: (given, load) => describe(given, load, signed, solved),
  });
}
