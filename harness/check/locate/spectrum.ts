/** Which lines the failing cases run, and the passing ones do not. */
import { sum } from '../../base/lists.ts';
import type { TestCase } from '../../model/case.ts';
import { hitLimit, type Run } from '../../model/run.ts';
import type { Place, Trace } from '../../model/trace.ts';
import { drawnLike, neighboursOf, smallerThan } from './cases.ts';
import type { Session } from './session.ts';
import type { Target } from './target.ts';

/** How often each line ran, by `keyOf`. */
export type Counts = ReadonlyMap<string, number>;

export interface Sample {
  readonly run: Run;
  /** Undefined without a trace. */
  readonly counts?: Counts;
  /** The blocks that it ran. Undefined too where the trace was cut short. */
  readonly steps?: number;
}

export interface Spectrum {
  /** The failure's own case is the first. */
  readonly failing: readonly Sample[];
  /** Those that ran most like the first failing one come first. */
  readonly passing: readonly Sample[];
  /** Ochiai's measure, for each line that the failure's own case ran. Empty without a trace. */
  readonly suspicion: ReadonlyMap<string, number>;
  /** Whether a line has code that the failure's own case did not run. */
  isIdle(key: string): boolean;
}

export const keyOf = ({ file, line }: Place): string => `${line} ${file}`;

const SIZES = {
  fast: { failing: 12, passing: 30, neighbours: 30, elsewhere: 4 },
  slow: { failing: 2, passing: 4, neighbours: 2, elsewhere: 2 },
} as const;

/** Half are the shortest, and the rest are spread over all but the longest. */
function some(runs: readonly Run[], count: number): Run[] {
  const sorted = runs.toSorted((one, other) => one.test.input.length - other.test.input.length);
  const [short, rest] = [
    sorted.slice(0, count / 2),
    sorted.slice(count / 2, Math.max(count, 0.9 * sorted.length)),
  ];
  const step = Math.ceil(rest.length / (count - short.length));
  return [...short, ...rest.filter((_, at) => at % step === 0)];
}

async function samplesFor(session: Session, target: Target): Promise<{ failing: Run[]; passing: Run[] }> {
  const { run: own } = target;
  const sizes = SIZES[session.current.pace()];
  const ran = [...session.runs.values()].filter(({ test }) => test.input !== own.test.input);
  const inTask = ran.filter(({ test }) => test.task === own.test.task);
  // A case near one that runs into a limit is likely to do the same.
  const near: TestCase[] = hitLimit(own)
    ? []
    : [
        ...(await smallerThan(session, own)).slice(0, sizes.neighbours),
        ...(await neighboursOf(session, [own.test], sizes.neighbours, 1)),
        ...(inTask.length < sizes.failing ? await drawnLike(session, [own.test], sizes.passing, 2) : []),
      ];
  const distinct = [...new Map(near.map((test) => [test.input, test])).values()].filter(
    ({ input }) => input !== own.test.input,
  );
  const unknown = distinct.filter(({ input }) => !session.runs.has(input));
  for (const run of await session.spend(session.current.search, unknown))
    session.runs.set(run.test.input, run);
  const beside = distinct.flatMap(({ input }) => session.runs.get(input) ?? []);
  const [shows, isRight] = [
    (run: Run): boolean => target.shows(run),
    (run: Run): boolean => target.isRight(run),
  ];
  // The unlike ones come first, since they are the quickest to refute an edit.
  const others = hitLimit(own)
    ? []
    : [
        ...some(inTask.filter(shows), sizes.failing).reverse(),
        ...beside.filter(shows).slice(0, sizes.failing / 2),
      ];
  const passing = [
    ...beside.filter(isRight),
    ...some(inTask.filter(isRight), sizes.passing),
    ...some(
      ran.filter((run) => run.test.task !== own.test.task && isRight(run)),
      sizes.elsewhere,
    ),
  ];
  return { failing: [...new Set([target.latest, ...others])], passing: [...new Set(passing)] };
}

/** Each site with how often it ran. */
export const hitsIn = ({ hits }: Trace): Map<number, number> =>
  new Map(
    Array.from({ length: hits.length / 2 }, (_, at) => [hits[2 * at] as number, hits[2 * at + 1] as number]),
  );

function likeness(one: Counts | undefined, other: Counts | undefined): number {
  const shared = [...(one?.keys() ?? [])].filter((key) => other?.has(key)).length;
  return shared / Math.max(1, (one?.size ?? 0) + (other?.size ?? 0) - shared);
}

export async function spectrumOf(session: Session, target: Target): Promise<Spectrum> {
  const traced = await session.built('traced');
  const { failing, passing } = await samplesFor(session, target);
  const runs = [...failing, ...passing];
  const outcomes = (await traced?.search.answer(runs.map(({ test }) => test.input))) ?? [];
  const places = (await traced?.sites?.()) ?? new Map<number, readonly Place[]>();
  // What the assignment provides is traced too, and is never the student's mistake.
  const handedIn = new Set(session.checking.judged.program.sources?.map(({ name }) => name));
  const unused = new Set(
    session.codes.flatMap(({ name, unused = [] }) => unused.map((line) => keyOf({ file: name, line }))),
  );
  const hits = runs.map((_, at) => outcomes[at]?.trace).map((trace) => trace && hitsIn(trace));
  const linesOf = (values: Iterable<readonly [site: number, value: number]>): Map<string, number> => {
    const lines = new Map<string, number>();
    for (const [site, value] of values)
      for (const key of (places.get(site) ?? []).filter(({ file }) => handedIn.has(file)).map(keyOf))
        lines.set(key, Math.max(value, lines.get(key) ?? 0));
    return lines;
  };
  const samples = runs.map((run, at): Sample => {
    const own = hits[at];
    return {
      run,
      counts: own && linesOf(own),
      steps: own && !outcomes[at]?.trace?.stopped ? sum(own.values()) : undefined,
    };
  });
  const [wrong, right] = [hits.slice(0, failing.length).filter(Boolean), hits.slice(failing.length)];
  const ochiai = (site: number): number => {
    // Both sides weigh the same, however many cases each has.
    const [failed, passed] = [wrong, right].map(
      (all) => all.filter((each) => each?.has(site)).length / Math.max(1, all.length),
    ) as [number, number];
    return failed / Math.sqrt(failed + (right.length > 0 ? passed : 1));
  };
  const own = samples[0]?.counts;
  const withCode = linesOf([...places.keys()].map((site) => [site, 0]));
  return {
    failing: samples.slice(0, failing.length),
    passing: samples
      .slice(failing.length)
      .map((sample) => ({ sample, alike: likeness(own, sample.counts) }))
      .sort((one, other) => other.alike - one.alike)
      .map(({ sample }) => sample),
    suspicion: linesOf([...(hits[0]?.keys() ?? [])].map((site) => [site, ochiai(site)])),
    isIdle: (key) => unused.has(key) || (own !== undefined && withCode.has(key) && !own.has(key)),
  };
}
