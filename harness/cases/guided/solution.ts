/** Searches an assignment's own solution, for the cases that its generator misses and the lines that nothing reaches. */
import { groupBy, together } from '../../base/lists.ts';
import type { TestCase } from '../../model/case.ts';
import type { Game } from '../../model/game.ts';
import { otherBuild } from '../../model/other-build.ts';
import { chosenTasks } from '../../model/parts.ts';
import type { Program, Runner } from '../../model/program.ts';
import { limitsOf, type Settings } from '../../model/settings.ts';
import type { Place, Sites } from '../../model/trace.ts';
import type { Source } from '../../source/source.ts';
import { buildSuite, suiteRequest } from '../suite.ts';
import { type Executor, guide, MAX_SEEDS } from './search.ts';

export interface SolutionSearch {
  /** Each reaches a branch, or an outcome of a comparison, that no case before it did. */
  readonly found: readonly TestCase[];
  /** By file, and then by line. */
  readonly unreached: readonly Place[];
}

const NOTHING: SolutionSearch = { found: [], unreached: [] };
/** Of a suite. */
const FOUND_SHARE = 0.06;
const MAX_FOUND = 100;

function unreachedAmong(sites: Sites, reached: ReadonlySet<number>): Place[] {
  const all = [...sites].flatMap(([site, places]) =>
    places.map((place) => ({ place, ran: reached.has(site) })),
  );
  return [...groupBy(all, ({ place }) => `${place.line} ${place.file}`).values()]
    .flatMap((alike) => (alike.some(({ ran }) => ran) ? [] : alike[0].place))
    .sort((first, second) =>
      first.file === second.file ? first.line - second.line : first.file < second.file ? -1 : 1,
    );
}

async function search(
  game: Game,
  traced: Program,
  sources: readonly Source[],
  seeds: readonly TestCase[],
  seed: number,
  settings: Settings,
): Promise<SolutionSearch> {
  let wasCut = false;
  const [reached, ran] = [new Set<number>(), new Set<TestCase>()];
  const executor: Executor<unknown> = {
    traces: true,
    hasEnough: () => wasCut,
    async run(cases, areSeeds) {
      for (const { test } of areSeeds ? cases : []) ran.add(test);
      const outcomes = await traced.search.answer(cases.map(({ test }) => test.input));
      wasCut ||= outcomes.at(-1)?.status === 'time-limit';
      for (const { trace } of outcomes)
        for (const [at, site] of trace?.hits.entries() ?? []) if (at % 2 === 0) reached.add(site);
      return outcomes.map(({ trace }) => (trace?.stopped ? undefined : trace));
    },
  };
  const tasks = chosenTasks(game, settings.tasks);
  const budget = Math.ceil((settings.guided ?? 0) / 2);
  const { found, runs } = await guide({
    game,
    pins: settings.readings,
    tasks,
    seed,
    budget,
    seeds,
    sources,
    executor,
  });
  // The search leaves out the longest cases, and some lines are only for those.
  const rest = seeds.filter((test) => !ran.has(test) && !wasCut);
  await executor.run(
    rest.map((test) => ({ test, instance: undefined })),
    false,
  );
  const isWhole = runs > 0 && !wasCut && tasks.length === game.tasks.length;
  return {
    // The last took the most finding.
    found: found.slice(-Math.min(MAX_FOUND, Math.ceil(FOUND_SHARE * settings.cases))),
    unreached: isWhole ? unreachedAmong((await traced.sites?.()) ?? new Map(), reached) : [],
  };
}

/** Of a solution that is a program. The caller closes the traced build. */
export async function openTraced(
  game: Game,
  runner: Runner,
  settings: Settings,
): Promise<{ readonly sources?: readonly Source[]; readonly traced?: Program }> {
  const { solutionPath: path, contract } = game;
  if (path === undefined) return {};
  const flags = (game.defaults as Partial<Settings> | undefined)?.compilerFlags;
  const opened = await runner.open({ path, contract, limits: limitsOf(settings), build: { flags } });
  if (opened.status !== 'ready') return {};
  const plain = opened.program;
  return { sources: plain.sources, traced: await otherBuild(plain, 'traced').finally(() => plain.close()) };
}

/** Gives nothing where the solution is no program, or cannot be traced. */
export async function searchSolution(
  game: Game,
  runner: Runner,
  seed: number,
  settings: Settings,
): Promise<SolutionSearch> {
  if (!settings.guided || game.families.length === 0 || game.solutionPath === undefined) return NOTHING;
  const [{ sources = [], traced }, seeds] = await together(
    openTraced(game, runner, settings),
    buildSuite(game, { ...suiteRequest(seed, settings), count: Math.min(settings.cases, MAX_SEEDS) }),
  );
  return traced
    ? search(game, traced, sources, seeds, seed, settings).finally(() => traced.close())
    : NOTHING;
}

/** One for each file, such as `a.c:7, 12-14`. */
export function linesText(places: readonly Place[]): string[] {
  return [...groupBy(places, ({ file }) => file)].map(([file, own]) => {
    const lines = own.map(({ line }) => line);
    const firsts = lines.filter((line, at) => lines[at - 1] !== line - 1);
    const lasts = lines.filter((line, at) => lines[at + 1] !== line + 1);
    return `${file}:${firsts.map((first, at) => (first === lasts[at] ? first : `${first}-${lasts[at]}`)).join(', ')}`;
  });
}

/** A warning for the teacher; undefined when every line was reached. */
export function unreachedSentence({ unreached }: Pick<SolutionSearch, 'unreached'>): string | undefined {
  if (unreached.length === 0) return undefined;
  return `no case was found that reaches these lines of the solution, so what they do goes untested: ${linesText(unreached).join('; ')}`;
}
