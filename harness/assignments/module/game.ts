/** The game that a script stands for. Each of its functions asks the host. */

import { resolve } from 'node:path';
import { Memo } from '../../base/memo.ts';
import { tidyOutput } from '../../base/text.ts';
import { tryCase } from '../../cases/read-case.ts';
import { CUTS } from '../../cases/shrink/cuts.ts';
import type { Answered, Choice, Game, Invariant, Mistake, ProblemKit, RunFault } from '../../model/game.ts';
import type { Contract } from '../../model/program.ts';
import type { Drawing } from '../../model/scene.ts';
import type { Evidence } from '../fault.ts';
import { gameFault } from '../fault.ts';
import { casesFrom, checkFertile, familiesOf } from './families.ts';
import { filesOf } from './files.ts';
import type { Outline } from './outline.ts';
import { ended, filledIn, referenceOf } from './reference.ts';
import type { Call, Host } from './script.ts';
import { callOf } from './script.ts';

function mistakesOf(host: Host): Pick<Game<string>, 'mistakes' | 'combine'> {
  const { outline } = host;
  function mistakeAt(
    path: Call['path'],
    data: Omit<Mistake<string>, 'answer' | 'explains'>,
    explains?: true,
  ): Mistake<string> {
    const ask = (name: string, Input: string, ...args: unknown[]): unknown =>
      host.run('ask', callOf(`the mistake ${data.id}`, { Input }, args, [...path, name]));
    return {
      ...data,
      answer(input, choice) {
        const output = ask('answer', input, filledIn(outline, choice)) as string | null;
        return output === null ? null : ended(output);
      },
      explains:
        explains &&
        ((input, output, choice) => ask('explains', input, output, filledIn(outline, choice)) as boolean),
    };
  }
  const mistakes = (outline.mistakes ?? []).map((each, at) =>
    mistakeAt(['mistakes', at], each, each.explains),
  );
  /** Where the script holds each mistake, by its id; null for two that exclude each other. */
  const paths = new Map<string, Call['path'] | null>(mistakes.map(({ id }, at) => [id, ['mistakes', at]]));
  function combine(first: Mistake<string>, second: Mistake<string>): Mistake<string> | undefined {
    const id = `${first.id}+${second.id}`;
    if (!paths.has(id)) {
      const at = host.run('combine', callOf('combine', {}, [paths.get(first.id), paths.get(second.id)]));
      paths.set(id, at < 0 ? null : ['pairs', at]);
    }
    const path = paths.get(id);
    return path ? mistakeAt(path, { ...first, id }) : undefined;
  }
  return { mistakes, combine: outline.combine && combine };
}

function invariantsOf(host: Host): Invariant<string>[] {
  return (host.outline.invariants ?? []).map(({ variant, holds, ...law }, at) => ({
    ...law,
    async check(Input, solve) {
      const part = `the invariant ${law.id}`;
      const other = variant && host.run('make', callOf(part, { Input }, [], ['invariants', at, 'variant']));
      const [answer, second = answer] = await Promise.all([solve(Input), other && solve(other)]);
      const answers = [tidyOutput(answer), tidyOutput(second)];
      if (host.run('ask', callOf(part, { Input, Answer: answer }, answers, ['invariants', at, 'holds'])))
        return undefined;
      return other
        ? `${law.sentence}\nThe variant:\n${other}Its answer:\n${tidyOutput(second)}`
        : law.sentence;
    },
  }));
}

/** A solution that is a program is an accepted one, unless the definition lists others. */
function problemOf({ problem = {}, solution, contract = {} }: Outline, folder: string): ProblemKit {
  const full = (path: string): string => resolve(folder, path);
  const usesStreams = contract.inputFile === undefined && contract.outputFile === undefined;
  const { statement, inputValidator, outputValidator, wrong = [] } = problem;
  const accepted = problem.accepted ?? (typeof solution === 'string' && usesStreams ? [solution] : []);
  return {
    statement: statement && full(statement),
    inputValidator: inputValidator && full(inputValidator),
    outputValidator: outputValidator && full(outputValidator),
    accepted: accepted.map(full),
    wrong: wrong.map(full),
  };
}

function contractOf(
  { contract: { entry, ...files } = {} }: Outline,
  folder: string,
  taskOf: (input: string) => string,
): Contract {
  if (!entry) return files;
  const drivers = Object.entries(entry.drivers).map(([language, { sources, name }]) => [
    language,
    { sources: resolve(folder, sources), name },
  ]);
  return {
    ...files,
    provided: Object.values(entry.drivers).map(({ library }) => resolve(folder, library)),
    entry: { kind: 'parts', parts: entry.parts, drivers: Object.fromEntries(drivers), taskOf },
  };
}

function parserOf(host: Host): (text: string) => string {
  const readable = new Memo();
  return (Input) => {
    const known = readable.get(Input);
    if (known !== undefined) return known;
    const read = host.run('read', callOf('parse', { Input }));
    if ('text' in read) return readable.keep(Input, read.text);
    throw Object.assign(new Error(read.cause), { line: read.line });
  };
}

/** A case that the guided search edited has no arbitrary to shrink it. */
function* admittedAmong(game: Game<string>, texts: Iterable<string>): Generator<string> {
  for (const text of texts) {
    const read = tryCase(game, text);
    if (read && game.whyNotAllowed?.(read.instance) === undefined && game.admits?.(read.instance))
      yield read.instance;
  }
}

/** Paths in the definition start from `folder`. `modules` are the files of its code, the entry first. */
export function gameOf(host: Host, folder: string, modules: readonly string[]): Game<string> {
  const { outline } = host;
  const { name, title, tasks, rules, readings, examples = [] } = outline;
  const asking = <Value>(part: keyof Outline): ((input: string) => Value) | undefined =>
    outline[part] ? (Input) => host.run('ask', callOf(part, { Input })) as Value : undefined;
  function* listed(part: string, evidence?: Evidence): Generator<string> {
    for (const { value } of casesFrom(host, 'list', callOf(part, evidence))) yield value;
  }
  function judgeRun(
    answers: readonly Answered<string>[],
    choice: Choice,
    refused: readonly Answered<string>[] = [],
  ): RunFault[] {
    const faults = host.run(
      'survey',
      callOf('judgeRun', {}, [answers, filledIn(outline, choice), refused]),
    ) as RunFault[];
    const given = answers.length + refused.length;
    if (faults.every(({ cases }) => cases.every((at) => at < given))) return faults;
    throw gameFault(host.source, `judgeRun named a case beyond the ${given} that it was given`);
  }
  const taskOf = asking<string>('taskOf');
  const contract = contractOf(outline, folder, taskOf ?? (() => tasks[0]?.id as string));
  const game: Game<string> = {
    ...{ name, title, tasks, rules, readings, contract, taskOf },
    examples: examples.map((_, at) => host.run('make', callOf(`examples[${at}]`, {}, [], ['examples', at]))),
    parse: parserOf(host),
    print: (input) => input,
    whyNotAllowed: asking('whyNotAllowed'),
    admits: asking('admits'),
    situations: asking('situations'),
    remarks: asking('remarks'),
    complexity: asking('complexity'),
    oracle:
      outline.oracle &&
      ((Input, choice) =>
        ended(host.run('apply', callOf('oracle', { Input }, [Input, filledIn(outline, choice)])) as string)),
    judgeRun: outline.judgeRun && judgeRun,
    noteRun:
      outline.noteRun && ((answers) => host.run('survey', callOf('noteRun', {}, [answers])) as string[]),
    draw:
      outline.draw &&
      ((Input, _choice, output) =>
        host.run('ask', callOf('draw', { Input, Output: output ?? '' }, [output])) as Drawing),
    exhaustive: outline.exhaustive && (() => listed('exhaustive')),
    shrinkSteps: [
      ...(outline.shrink ? [{ id: 'shrink', smaller: (Input: string) => listed('shrink', { Input }) }] : []),
      ...(outline.admits
        ? CUTS.map(({ id, smaller }) => ({
            id,
            smaller: (input: string) => admittedAmong(game, smaller(input)),
          }))
        : []),
    ],
    families: familiesOf(host),
    invariants: invariantsOf(host),
    problem: problemOf(outline, folder),
    solutionPath: typeof outline.solution === 'string' ? resolve(folder, outline.solution) : undefined,
    ...mistakesOf(host),
    ...referenceOf(host, folder, contract),
    ...filesOf(outline, folder, modules),
  };
  checkFertile(game, host.source);
  return game;
}
