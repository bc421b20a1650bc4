/** Both programs of a diff under one trace, so that the search of each is led by the branches of the other too. */
import { LRUCache } from 'lru-cache';
import { together } from '../../base/lists.ts';
import { otherBuild } from '../../model/other-build.ts';
import type { AnswerSource, Outcome, Program } from '../../model/program.ts';
import type { Comparison, Trace } from '../../model/trace.ts';

/** Enough for a search of the usual length. */
const REMEMBERED = { max: 6000, maxSize: 2 ** 26 };
/** After so many, a program's outcomes are no longer waited for. A new process still has the last word. */
export const MAX_TIME_OUTS = 3;

/** A source stops at a time-out, so it may take several goes. Gives fewer outcomes once the patience is spent. */
export function patiently(source: AnswerSource, patience: number): AnswerSource {
  let timeOuts = 0;
  return {
    async answer(inputs) {
      const outcomes: Outcome[] = [];
      while (outcomes.length < inputs.length && timeOuts < patience) {
        outcomes.push(...(await source.answer(inputs.slice(outcomes.length))));
        if (outcomes.at(-1)?.status === 'time-limit') timeOuts++;
      }
      return outcomes;
    },
  };
}

/** The two searches make the same cases until one of them finds something, so the second costs few runs. */
function remembering(source: AnswerSource): AnswerSource {
  const known = new LRUCache<string, Outcome>({
    ...REMEMBERED,
    sizeCalculation: ({ output, messages }, input) => 1 + input.length + output.length + messages.length,
  });
  return {
    async answer(inputs) {
      const old = inputs.map((input) => known.get(input));
      const answered = await source.answer(inputs.filter((_, at) => !old[at]));
      const outcomes: Outcome[] = [];
      for (const [at, input] of inputs.entries()) {
        const outcome = old[at] ?? (answered.shift() as Outcome);
        outcomes.push(outcome);
        known.set(input, outcome);
        if (outcome.status === 'time-limit') break;
      }
      return outcomes;
    },
  };
}

/** The first program gets the even sites, and the second the odd ones. */
function merged(traces: readonly (Trace | undefined)[], stopped: boolean): Trace | undefined {
  if (traces.every((trace) => !trace)) return undefined;
  const moved = <Operand>(of: (trace: Trace) => readonly Comparison<Operand>[]): Comparison<Operand>[] =>
    traces.flatMap((trace, side) =>
      trace ? of(trace).map((each) => ({ ...each, site: 2 * each.site + side })) : [],
    );
  const hits = traces.flatMap((trace, side) =>
    Array.from(trace?.hits ?? [], (word, at) => (at % 2 === 0 ? 2 * word + side : word)),
  );
  return {
    hits: Uint32Array.from(hits),
    numbers: moved(({ numbers }) => numbers),
    texts: moved(({ texts }) => texts),
    stopped,
  };
}

export interface TracedPair {
  /** For each program, its own outcomes with the traces of both. */
  readonly sources: readonly [AnswerSource, AnswerSource];
  close(): Promise<void>;
}

/** A program without a traced build runs as it is. Undefined where neither has one. */
export async function tracedPair(programs: readonly [Program, Program]): Promise<TracedPair | undefined> {
  const builds: (Program | undefined)[] = [];
  for (const program of programs) builds.push(await otherBuild(program, 'traced'));
  if (builds.every((build) => !build)) return undefined;
  const searches = programs.map((program, side) => remembering((builds[side] ?? program).search));
  const sources = searches.map((own, side): AnswerSource => {
    const other = patiently(searches[1 - side] as AnswerSource, builds[1 - side] ? MAX_TIME_OUTS : 0);
    return {
      async answer(inputs) {
        const [outcomes, theirs] = await together(own.answer(inputs), other.answer(inputs));
        return outcomes.map((outcome, at) => {
          const traces = [outcome.trace, theirs[at]?.trace];
          const trace = merged(side === 0 ? traces : traces.toReversed(), outcome.trace?.stopped === true);
          return { ...outcome, trace };
        });
      },
    };
  });
  const close = async (): Promise<void> => {
    for (const build of builds) await build?.close();
  };
  return { sources: sources as [AnswerSource, AnswerSource], close };
}
