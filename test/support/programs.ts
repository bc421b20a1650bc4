import { LRUCache } from 'lru-cache';
import { buildSuite } from '../../harness/cases/suite.ts';
import { checkProgram } from '../../harness/check/check.ts';
import { defaultSettings } from '../../harness/model/settings.ts';

function outcomeOf(result) {
  if (result === null) return { status: 'runtime-error', output: '', messages: 'crashed' };
  return typeof result === 'string'
    ? { status: 'answered', output: result, messages: '' }
    : { output: '', messages: '', ...result };
}

/** A program that runs in this process. `answer` gives text, null for a crash, or part of an outcome. */
export function programOf(answer, { fresh = answer, pace = 'fast', notes = [] } = {}) {
  const runs = { search: [], fresh: [] };
  let slowed = fresh === answer;
  const source = (name, pick) => ({
    async answer(inputs) {
      const outcomes = [];
      for (const input of inputs) {
        const outcome = outcomeOf(await pick()(input));
        runs[name].push({ input, status: outcome.status });
        outcomes.push(outcome);
        if (outcome.status === 'time-limit') break;
      }
      return outcomes;
    },
  });
  return {
    runs,
    language: 'test',
    search: source('search', () => (slowed ? fresh : answer)),
    fresh: source('fresh', () => fresh),
    pace: () => (slowed && fresh !== answer ? 'slow' : pace),
    slowDown(reason) {
      if (slowed) return false;
      slowed = true;
      notes.push({ text: `Slowed down: ${reason}`, breaksContract: false });
      return true;
    },
    notes: () => notes,
    close: async () => {},
  };
}

/** By a game's `parse`. Hundreds of mistakes meet the same cases, and their models remember a case by its identity. */
const parsed = new WeakMap();

export function programWith(game, mistake, choice = {}) {
  const cases =
    parsed.get(game.parse) ?? new LRUCache({ max: 4000, memoMethod: (input) => game.parse(input) });
  parsed.set(game.parse, cases);
  return programOf((input) => mistake.answer(cases.memo(input), choice));
}

const suitesByGame = new WeakMap();

/** Checks with the corpus off, at default settings unless others are given. */
export async function checked(game, program, { seed = 1, suite, ...given } = {}) {
  const settings = { ...defaultSettings(), ...given };
  const request = { seed, count: settings.cases, tasks: settings.tasks, pins: settings.readings };
  // Copies of a game that differ in their judge or their mistakes have the same cases.
  if (!suitesByGame.has(game.families)) suitesByGame.set(game.families, new Map());
  const [suites, key] = [
    suitesByGame.get(game.families),
    JSON.stringify([game.name, game.examples, request]),
  ];
  if (!suite && !suites.has(key)) suites.set(key, await buildSuite(game, request));
  return (await checkProgram({ game, seed, settings, sandbox: 'none' }, suite ?? suites.get(key), program))
    .result;
}
