/** Small fair cases on which a suspect is wrong. */
import { drawCases } from '../../cases/draw-cases.ts';
import { shrink } from '../../cases/shrink/shrink.ts';
import type { Choice, Game } from '../../model/game.ts';
import { familiesFor, taskOf } from '../../model/parts.ts';
import { screened, unpinnedPoints } from '../../model/readings.ts';
import type { Candidate } from './candidate.ts';
import { candidateOf, isFair, type Suspect, type SuspectName } from './candidate.ts';

export interface Search<Case> {
  readonly game: Game<Case>;
  readonly seed: number;
  readonly tasks: readonly string[];
  readonly pins: Choice;
}

const MOST_RUNS = 300;
const LEAST_RUNS = 40;
/** Runs on a long case are slow, so it gets fewer. The boldest cuts come first. */
const SHRINK_CHARACTERS = 60_000;
const HUNT_ROUNDS = 40;
const HUNT_BATCH = 250;

/** A simpler fair case of the same task that still catches the suspect. */
export async function shrunkWitness<Case>(
  { game, pins }: Search<Case>,
  test: Candidate<Case>,
  suspect: Suspect<Case>,
): Promise<Candidate<Case>> {
  const { evidence } = await shrink<Case, Candidate<Case>>(game, {
    instance: test.instance,
    from: test,
    evidence: test,
    budget: Math.min(MOST_RUNS, Math.max(LEAST_RUNS, SHRINK_CHARACTERS / test.input.length)),
    admits: (instance) => taskOf(game, instance) === test.task && isFair(game, instance, pins),
    async failsAlike(candidates) {
      const cases = await Promise.all(
        candidates.map(({ instance }) => candidateOf(game, instance, pins, test)),
      );
      return (await suspect.failures(cases)).map((run, index) => run && cases[index]);
    },
  });
  return { ...evidence, source: 'witness', rule: suspect.name.rule, draw: null };
}

export interface Hunted<Case> {
  readonly witnesses: ReadonlyMap<Suspect<Case>, Candidate<Case>>;
  /** For suspects without a witness, the open points of a case that would catch them. */
  readonly openPoints: ReadonlyMap<SuspectName, readonly string[]>;
}

/** A longer search, among unfair cases too, for suspects that no case has caught yet. */
export async function hunt<Case>(
  search: Search<Case>,
  suspects: readonly Suspect<Case>[],
): Promise<Hunted<Case>> {
  const { game, pins, tasks } = search;
  const witnesses = new Map<Suspect<Case>, Candidate<Case>>();
  const openPoints = new Map<SuspectName, readonly string[]>();
  const stream = drawCases(familiesFor(game, tasks), search.seed + 1);
  for (let round = 0; round < HUNT_ROUNDS && witnesses.size < suspects.length; round++) {
    const drawn = Array.from({ length: HUNT_BATCH }, () => stream.next())
      .flatMap((next) => (next.done ? [] : [next.value]))
      .filter(({ instance }) => tasks.includes(taskOf(game, instance)) && !game.whyNotAllowed?.(instance));
    const cases = await Promise.all(
      (await screened(game, drawn)).map(({ instance, family, draw }) =>
        candidateOf(game, instance, pins, { source: family.id, rule: family.rule, draw }),
      ),
    );
    for (const suspect of suspects.filter((each) => !witnesses.has(each))) {
      const failures = await suspect.failures(cases);
      const caught = cases.filter((_, index) => failures[index]);
      const lead = caught.find(({ instance }) => isFair(game, instance, pins)) ?? caught[0];
      if (!lead) continue;
      // Shrinking admits only fair cases, so it may turn an unfair lead into a fair one.
      const small = await shrunkWitness(search, lead, suspect);
      if (isFair(game, small.instance, pins)) witnesses.set(suspect, small);
      else openPoints.set(suspect.name, unpinnedPoints(game, small.instance, pins));
    }
  }
  return { witnesses, openPoints };
}
