/** What a verification finds. `verify --json` prints one for each game. */

import type { Regression } from '../cases/corpus/replay.ts';
import { compareRanked, ranked } from '../cases/shrink/order.ts';
import type { Choice, Game } from '../model/game.ts';
import { addCounts, type FamilyCount, starved } from './counters.ts';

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
  /** The runs that the guided search made. */
  readonly guided: number;
  readonly replayed: number;
  /** Cases in the exhaustive run; null without one. */
  readonly exhaustive: number | null;
  readonly properties: readonly string[];
  readonly families: readonly FamilyCount[];
  readonly starved: readonly string[];
  readonly regressions: readonly Regression[];
  readonly failures: readonly Counterexample[];
}

export function concluded(game: Game, found: Omit<Verification, 'ok' | 'starved'>): Verification {
  const hungry = starved(game, found.families);
  return {
    ...found,
    starved: hungry,
    ok: hungry.length + found.regressions.length + found.failures.length === 0,
  };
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
    guided: first.guided + second.guided,
    families: first.families.map((count, index) => addCounts(count, second.families[index] as FamilyCount)),
    failures: first.properties.flatMap((id) => all.find(({ property }) => property === id) ?? []),
  });
}
