import { expect, test } from 'vitest';
import { packagePath } from '../../harness/base/package.ts';
import { loadCorpus } from '../../harness/cases/corpus/store.ts';
import { buildSuite } from '../../harness/cases/suite.ts';
import { appliesTo } from '../../harness/model/parts.ts';
import { fromBars } from './bars.ts';
import { checked, programWith } from './programs.ts';

/** Ways to name a game's cases and known mistakes in a test. */
export function shorthandsFor(game) {
  return {
    caseOf: (bars) => game.parse(fromBars(bars)),
    known: (id) => game.mistakes.find((mistake) => mistake.id === id),
  };
}

/** The engine, except in the tasks where it makes this mistake. */
export function solverWith(game, mistake) {
  return (instance) =>
    appliesTo(mistake, game.taskOf?.(instance)) ? mistake.answer(instance, {}) : game.solve(instance, {});
}

/** Each invariant has to object to its culprit: the id of a known mistake, or a faulty solver. */
export function testInvariantsFail(game, culprits, { cases, invariants = game.invariants }) {
  let suite: unknown;
  test.each(invariants)('the invariant $id fails on a planted fault', async ({ id, check }) => {
    const culprit = culprits[id];
    const solve =
      typeof culprit === 'string' ? solverWith(game, shorthandsFor(game).known(culprit)) : culprit;
    expect(solve, `a culprit for ${id}`).toBeDefined();
    suite ??= await buildSuite(game, { seed: 1, count: cases });
    let complaint: unknown;
    for (const { input } of suite)
      complaint ??= await check(game.parse(input), async (instance) => solve(instance));
    expect(complaint).toEqual(expect.any(String));
  });
}

/** Checks a program that makes the mistake, and expects it to be told that and nothing else. */
export async function diagnosed(game, mistake, settings = {}) {
  const result = await checked(game, programWith(game, mistake), settings);
  expect(result.failures).toMatchObject([
    { mistake: mistake.id, rule: mistake.rule, diagnosis: mistake.sentence },
  ]);
  return result;
}

/** The same for a program that makes two. */
export async function bothDiagnosed(game, ids, settings = {}, choice = {}) {
  const both = game.combine(...ids.map(shorthandsFor(game).known));
  const result = await checked(game, programWith(game, both, choice), { tasks: both.tasks, ...settings });
  expect(result.failures.map(({ mistake }) => mistake).sort()).toEqual(ids.toSorted());
  return result;
}

export function testWitnesses(game, count) {
  test('each witness in the shipped corpus shows the mistake that it is named after', async () => {
    const { entries } = await loadCorpus(game, [packagePath('corpus')]);
    const witnesses = entries.filter(({ notes }) => notes.origin === 'added');
    expect(witnesses).toHaveLength(count);
    for (const { input, answer, notes } of witnesses) {
      const instance = game.parse(input);
      const output = shorthandsFor(game).known(notes.about).answer(instance, {}) ?? '';
      expect(game.judge(instance, output, {}, answer).right, notes.about).toBe(false);
    }
  });
}

/** A culprit for `parse-and-print`: it never gives the same answer twice. */
export function unsteady() {
  let calls = 0;
  return () => String(calls++);
}
