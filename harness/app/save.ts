/** Counterexamples go into the corpus. A result is worth showing even where they cannot, so that only warns. */

import { messageOf } from '../base/errors.ts';
import { locateCorpus } from '../cases/corpus/location.ts';
import type { Notes } from '../cases/corpus/store.ts';
import { saveEntry } from '../cases/corpus/store.ts';
import type { ClassResults } from '../class/grading/results.ts';
import type { Game } from '../model/game.ts';
import { labInput } from '../model/lab.ts';
import type { Failure } from '../model/result.ts';
import { isBreach } from '../model/result.ts';
import type { Verification } from '../verify/result.ts';
import type { CaseOptions, RunOptions } from './options.ts';
import { settingsOf, warnerOf } from './options.ts';

export type Found = Pick<Failure, 'input' | 'rule' | 'diagnosis' | 'reason'> & Partial<Failure>;

async function orWarned<Path>(
  options: CaseOptions,
  save: (corpus: string) => Promise<Path[]>,
): Promise<Path[]> {
  const corpus = locateCorpus(options.corpus).save;
  if (corpus === undefined) return [];
  return save(corpus).catch((error: unknown) => {
    warnerOf(options)(`the counterexamples were not saved: ${messageOf(error)}`);
    return [];
  });
}

/** With the engine's answers. Gives the path of each input; a breach of the contract is about no case, and has none, nor has a test that always runs. */
export function saveFailures(
  game: Game,
  failures: readonly Found[],
  from: Pick<Notes, 'origin' | 'seed'>,
  options: RunOptions,
): Promise<(string | undefined)[]> {
  return orWarned(options, async (corpus) => {
    const { readings } = await settingsOf(game, { ...options, warn() {} });
    const paths: (string | undefined)[] = [];
    for (const failure of failures) {
      const { task = '', rule, diagnosis, reason } = failure;
      const input = game.exercises ? labInput(task, failure.input) : failure.input;
      if (failure.test !== undefined) {
        paths.push(undefined);
        continue;
      }
      const answer = await game.solve(game.parse(input), readings);
      const notes = { ...from, readings, about: diagnosis ?? reason, rule };
      paths.push(isBreach(failure) ? undefined : await saveEntry(game, corpus, { input, answer }, notes));
    }
    return paths;
  });
}

/** The shortest case for each mistake, or a large class would flood the corpus. */
export function saveShortest(
  game: Game,
  { submissions, seed, settings }: ClassResults,
  { corpus, warn }: CaseOptions,
): Promise<unknown[]> {
  const failures = submissions.flatMap((each) => each.failures).filter(({ test }) => test === undefined);
  const longestFirst = failures.sort((first, second) => second.input.length - first.input.length);
  const shortest = new Map(longestFirst.map((each) => [each.mistake ?? each.rule ?? each.title, each]));
  return saveFailures(
    game,
    [...shortest.values()],
    { origin: 'grade', seed },
    { corpus, warn, readings: settings.readings },
  );
}

/** With the oracle's answers, since the engine's are in doubt. */
export function saveCounterexamples(
  game: Game,
  { failures, seed }: Verification,
  options: CaseOptions,
): Promise<string[]> {
  return orWarned(options, async (corpus) => {
    const paths: string[] = [];
    for (const { input, expected, actual, property, rule, readings } of failures) {
      const notes = { origin: 'verify', about: property, rule, seed, readings };
      paths.push(await saveEntry(game, corpus, { input, answer: expected ?? actual }, notes));
    }
    return paths;
  });
}
