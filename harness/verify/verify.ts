/** Holds an engine to its corpus, its oracle and its invariants. It prints nothing and saves nothing. */

import { batches } from '../base/lists.ts';
import { replayCorpus } from '../cases/corpus/replay.ts';
import type { CorpusEntry } from '../cases/corpus/store.ts';
import { drawCases } from '../cases/draw-cases.ts';
import type { Provenance } from '../cases/shrink/request.ts';
import type { Choice, Game } from '../model/game.ts';
import { chosenTasks, familiesFor, taskOf } from '../model/parts.ts';
import { screened } from '../model/readings.ts';
import { counterexample, untilThrown } from './counterexample.ts';
import { countCase, emptyCount, type FamilyCount } from './counters.ts';
import { type Guidance, searchReference } from './guided.ts';
import { ORACLE_PROPERTY, type Property, propertiesOf, type Violation } from './properties.ts';
import { type Counterexample, concluded, type Verification } from './result.ts';

export interface VerifyRequest {
  readonly seed: number;
  /** It stops at whichever comes first. With neither, it runs the default number of cases. */
  readonly cases?: number;
  readonly seconds?: number;
  readonly exhaustive?: boolean;
  readonly tasks?: readonly string[];
  readonly pins?: Choice;
  readonly entries?: readonly CorpusEntry[];
  /** Without it, there is no guided search. */
  readonly guidance?: Guidance;
}

export const DEFAULT_CASES = 3000;
const BATCH = 50;

export async function verifyEngine<Case>(game: Game<Case>, request: VerifyRequest): Promise<Verification> {
  const { seed, seconds = Number.POSITIVE_INFINITY, entries = [], pins = {}, guidance } = request;
  const deadline = performance.now() + 1000 * seconds;
  const halfTime = performance.now() + 500 * seconds;
  const limit = request.cases ?? (request.seconds === undefined ? DEFAULT_CASES : Number.POSITIVE_INFINITY);
  const properties = propertiesOf(game, pins);
  const failures = new Map<string, Counterexample>();
  const tasks = chosenTasks(game, request.tasks);
  const isChosen = (instance: Case): boolean => tasks.includes(taskOf(game, instance));

  /** A property that has failed once is not tried again. */
  async function test(
    instances: readonly Case[],
    chosen: readonly Property<Case>[] = properties,
    origins: readonly Provenance[] = [],
  ): Promise<void> {
    for (const property of chosen.filter(({ id }) => !failures.has(id))) {
      const violations = await Promise.all(
        instances.map((instance) => (isChosen(instance) ? property.check(instance) : undefined)),
      );
      const at = violations.findIndex((violation) => violation !== undefined);
      if (at >= 0)
        failures.set(
          property.id,
          await counterexample(
            game,
            property,
            instances[at] as Case,
            violations[at] as Violation,
            origins[at],
          ),
        );
    }
  }

  /** Only while all holds: it would mostly find the same fault again. */
  async function search(): Promise<number> {
    const hasEnough = (): boolean => failures.size > 0 || performance.now() >= deadline;
    if (!guidance || hasEnough()) return 0;
    return searchReference(game, {
      ...{ ...guidance, seed, tasks, pins, hasEnough },
      test: (found) =>
        test(
          found.map(({ instance }) => instance),
          properties,
          found.map((each) => each.test),
        ),
    });
  }

  const regressions = await replayCorpus(game, entries);
  const known = [...entries.map((entry) => entry.input), ...game.examples].map((input) => game.parse(input));
  await test(known.filter((instance) => game.whyNotAllowed?.(instance) === undefined));

  const families = familiesFor(game, tasks);
  const counts = new Map(families.map((family) => [family, emptyCount(family)]));
  let cases = 0;
  let guided: number | undefined;
  for await (const batch of batches(drawCases(families, seed), Math.min(BATCH, limit))) {
    const drawn = batch.slice(0, limit - cases);
    for (const { family, instance } of drawn)
      countCase(counts.get(family) as FamilyCount, [...untilThrown(() => game.situations?.(instance) ?? [])]);
    const sound = await screened(game, drawn);
    const origins = sound.map(({ family, draw }) => ({ source: family.id, draw }));
    await test(
      sound.map(({ instance }) => instance),
      properties,
      origins,
    );
    cases += drawn.length;
    if (cases >= limit || performance.now() >= halfTime) guided ??= await search();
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
    guided: guided ?? 0,
    replayed: entries.length,
    exhaustive,
    properties: properties.map(({ id }) => id),
    families: [...counts.values()],
    regressions,
    failures: [...failures.values()],
  });
}
