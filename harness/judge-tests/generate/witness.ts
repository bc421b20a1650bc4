/** Small fair cases on which a suspect is wrong. */
import { type Drawn, drawCases } from '../../cases/draw-cases.ts';
import { shrink } from '../../cases/shrink/shrink.ts';
import type { Choice, Game } from '../../model/game.ts';
import { familiesFor, taskOf } from '../../model/parts.ts';
import { unpinnedPoints } from '../../model/readings.ts';
import { isFair, type Suspect, type SuspectName, solveAll, type Trial } from './trial.ts';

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
export async function shrinkTrial<Case>(
  { game, pins }: Search<Case>,
  trial: Trial<Case>,
  suspect: Suspect<Case>,
): Promise<Trial<Case>> {
  const { evidence } = await shrink<Case, Trial<Case>>(game, {
    subject: trial.subject,
    from: trial.from,
    evidence: trial,
    budget: Math.min(MOST_RUNS, Math.max(LEAST_RUNS, SHRINK_CHARACTERS / trial.input.length)),
    admits: (subject) => taskOf(game, subject) === trial.task && isFair(game, subject, pins),
    async failsAlike(candidates) {
      const trials = await solveAll(
        game,
        candidates.map(({ subject }) => subject),
        pins,
      );
      return (await suspect.breaks(trials)).map((breach, index) => breach && trials[index]);
    },
  });
  const { subject, input, expected, task } = evidence;
  return { subject, input, expected, task };
}

export interface Hunted<Case> {
  readonly witnesses: ReadonlyMap<Suspect<Case>, Trial<Case>>;
  /** For suspects without a witness, the open points of a case that would catch them. */
  readonly openPoints: ReadonlyMap<SuspectName, readonly string[]>;
}

/** A longer search, among unfair cases too, for suspects that no case has caught yet. */
export async function hunt<Case>(
  search: Search<Case>,
  suspects: readonly Suspect<Case>[],
): Promise<Hunted<Case>> {
  const { game, pins, tasks } = search;
  const witnesses = new Map<Suspect<Case>, Trial<Case>>();
  const openPoints = new Map<SuspectName, readonly string[]>();
  const stream = drawCases(familiesFor(game, tasks), search.seed + 1);
  for (let round = 0; round < HUNT_ROUNDS && witnesses.size < suspects.length; round++) {
    const drawn = Array.from({ length: HUNT_BATCH }, () => stream.next())
      .flatMap((next) => (next.done ? [] : [next.value]))
      .filter(({ subject }) => tasks.includes(taskOf(game, subject)) && !game.whyNotAllowed?.(subject));
    const subjects = drawn.map(({ subject }) => subject);
    const trials = await solveAll(game, subjects, pins);
    for (const suspect of suspects.filter((each) => !witnesses.has(each))) {
      const breaches = await suspect.breaks(trials);
      const caught = trials.filter((_, index) => breaches[index]);
      const lead = caught.find(({ subject }) => isFair(game, subject, pins)) ?? caught[0];
      if (!lead) continue;
      // Shrinking admits only fair cases, so it may turn an unfair lead into a fair one.
      const { family, draw } = drawn[trials.indexOf(lead)] as Drawn<Case>;
      const small = await shrinkTrial(search, { ...lead, from: { source: family.id, draw } }, suspect);
      if (isFair(game, small.subject, pins)) witnesses.set(suspect, small);
      else openPoints.set(suspect.name, unpinnedPoints(game, small.subject, pins));
    }
  }
  return { witnesses, openPoints };
}
