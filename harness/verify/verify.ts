/** Holds an engine to its corpus, its oracle and its invariants. It prints nothing and saves nothing. */
import { drawCases } from '../cases/draw-cases.ts';
import { attempt, type Regression, replayCorpus } from '../corpus/replay.ts';
import type { CorpusEntry } from '../corpus/store.ts';
import { UsageError } from '../errors.ts';
import type { Choice, Game } from '../game.ts';
import { batches } from '../lists.ts';
import { chosenTasks, familiesFor, taskOf } from '../parts.ts';
import type { Provenance } from '../shrink/by-arbitrary.ts';
import { compareRanked, ranked } from '../shrink/order.ts';
import { shrink } from '../shrink/shrink.ts';
import { addCounts, countCase, emptyCount, type FamilyCount, starved } from './counters.ts';
import { ORACLE_PROPERTY, type Property, propertiesOf, type Violation } from './properties.ts';

export interface VerifyRequest {
  readonly seed: number;
  /** It stops at whichever comes first. With neither, it runs the default number of cases. */
  readonly cases?: number;
  readonly seconds?: number;
  readonly exhaustive?: boolean;
  readonly tasks?: readonly string[];
  readonly pins?: Choice;
  readonly entries?: readonly CorpusEntry[];
}

export interface Counterexample {
  readonly property: string;
  readonly rule: string | null;
  readonly reason: string;
  readonly input: string;
  /** The oracle's answer; null for a game without one. */
  readonly expected: string | null;
  readonly actual: string;
  readonly readings: Choice;
}

export interface Verification {
  readonly game: string;
  readonly seed: number;
  readonly ok: boolean;
  readonly cases: number;
  readonly replayed: number;
  /** Cases in the exhaustive run; null without one. */
  readonly exhaustive: number | null;
  readonly properties: readonly string[];
  readonly families: readonly FamilyCount[];
  readonly starved: readonly string[];
  readonly regressions: readonly Regression[];
  readonly failures: readonly Counterexample[];
}

const DEFAULT_CASES = 3000;
const BATCH = 50;
const SHRINK_BUDGET = 5000;

async function counterexample<Case>(
  game: Game<Case>,
  property: Property<Case>,
  subject: Case,
  violation: Violation,
  from: Provenance | undefined,
): Promise<Counterexample> {
  const task = taskOf(game, subject);
  const shrinkSteps = game.shrinkSteps.map(({ id, smaller }) => ({
    id,
    smaller: (from: Case) => untilThrown(() => smaller(from)),
  }));
  const shrunk = await shrink(
    { ...game, shrinkSteps },
    {
      subject,
      from,
      evidence: violation,
      admits: (candidate) =>
        taskOf(game, candidate) === task && game.whyNotAllowed?.(candidate) === undefined,
      failsAlike: (candidates) => Promise.all(candidates.map((each) => property.check(each.subject))),
      budget: SHRINK_BUDGET,
    },
  );
  const { rule, reason, choice } = shrunk.evidence;
  const { oracle } = game;
  const expected = oracle ? await attempt(() => oracle(shrunk.input, choice)) : null;
  const actual = await attempt(() => game.solve(shrunk.subject, choice));
  return { property: property.id, rule, reason, input: shrunk.input, expected, actual, readings: choice };
}

/** Situations and shrink steps may lean on the engine. If that throws, a property reports it. */
function* untilThrown<Item>(items: () => Iterable<Item>): Generator<Item> {
  try {
    yield* items();
  } catch (error) {
    if (error instanceof UsageError) throw error;
  }
}

function concluded(game: Game, found: Omit<Verification, 'ok' | 'starved'>): Verification {
  const hungry = starved(game, found.families);
  return {
    ...found,
    starved: hungry,
    ok: hungry.length + found.regressions.length + found.failures.length === 0,
  };
}

export async function verify<Case>(game: Game<Case>, request: VerifyRequest): Promise<Verification> {
  const { seed, seconds = Number.POSITIVE_INFINITY, entries = [] } = request;
  const deadline = performance.now() + 1000 * seconds;
  const limit = request.cases ?? (request.seconds === undefined ? DEFAULT_CASES : Number.POSITIVE_INFINITY);
  const properties = propertiesOf(game, request.pins);
  const failures = new Map<string, Counterexample>();
  const tasks = chosenTasks(game, request.tasks);
  const isChosen = (subject: Case): boolean => tasks.includes(taskOf(game, subject));

  /** A property that has failed once is not tried again. */
  async function test(
    subjects: readonly Case[],
    chosen: readonly Property<Case>[] = properties,
    origins: readonly Provenance[] = [],
  ): Promise<void> {
    for (const property of chosen.filter(({ id }) => !failures.has(id))) {
      const violations = await Promise.all(
        subjects.map((subject) => (isChosen(subject) ? property.check(subject) : undefined)),
      );
      const at = violations.findIndex((violation) => violation !== undefined);
      if (at >= 0)
        failures.set(
          property.id,
          await counterexample(
            game,
            property,
            subjects[at] as Case,
            violations[at] as Violation,
            origins[at],
          ),
        );
    }
  }

  const regressions = await replayCorpus(game, entries);
  const known = [...entries.map((entry) => entry.input), ...game.examples].map((input) => game.parse(input));
  await test(known.filter((subject) => game.whyNotAllowed?.(subject) === undefined));

  const families = familiesFor(game, tasks);
  const counts = new Map(families.map((family) => [family, emptyCount(family)]));
  let cases = 0;
  for await (const batch of batches(drawCases(families, seed), Math.min(BATCH, limit))) {
    const drawn = batch.slice(0, limit - cases);
    for (const { family, subject } of drawn)
      countCase(counts.get(family) as FamilyCount, [...untilThrown(() => game.situations?.(subject) ?? [])]);
    const origins = drawn.map(({ family, draw }) => ({ source: family.id, draw }));
    await test(
      drawn.map(({ subject }) => subject),
      properties,
      origins,
    );
    cases += drawn.length;
    if (cases >= limit || performance.now() >= deadline) break;
  }

  let exhaustive: number | null = null;
  if (request.exhaustive && game.exhaustive) {
    exhaustive = 0;
    for await (const batch of batches(game.exhaustive(), 20 * BATCH)) {
      await test(
        batch,
        properties.filter(({ id }) => id === ORACLE_PROPERTY),
      );
      exhaustive += batch.length;
    }
  }
  return concluded(game, {
    game: game.name,
    seed,
    cases,
    replayed: entries.length,
    exhaustive,
    properties: properties.map(({ id }) => id),
    families: [...counts.values()],
    regressions,
    failures: [...failures.values()],
  });
}

/** Adds what another worker found on other seeds, keeping the simplest case for each property. */
export function mergeVerifications(game: Game, first: Verification, second: Verification): Verification {
  const rank = ({ input }: Counterexample) => ranked(game, game.parse(input));
  const all = [...first.failures, ...second.failures].sort((one, other) =>
    compareRanked(rank(one), rank(other)),
  );
  return concluded(game, {
    ...first,
    cases: first.cases + second.cases,
    families: first.families.map((count, index) => addCounts(count, second.families[index] as FamilyCount)),
    failures: first.properties.flatMap((id) => all.find(({ property }) => property === id) ?? []),
  });
}
