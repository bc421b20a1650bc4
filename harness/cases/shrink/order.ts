/** "Simpler", defined once. It is a total order with a least element, so shrinking always ends. */
import type { Game } from '../../model/game.ts';

export interface Ranked<Case> {
  readonly instance: Case;
  readonly input: string;
  readonly complexity: readonly number[];
}

export function lineCount(text: string): number {
  let lines = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) lines++;
  return lines;
}

export function ranked<Case>(game: Game<Case>, instance: Case): Ranked<Case> {
  const input = game.print(instance);
  return {
    instance,
    input,
    complexity: [...(game.complexity?.(instance) ?? [lineCount(input)]), input.length],
  };
}

/** The game's own measure, then the shorter text, then the earlier in dictionary order. */
export function compareRanked<Case>(first: Ranked<Case>, second: Ranked<Case>): number {
  for (const [index, value] of first.complexity.entries()) {
    const difference = value - (second.complexity[index] ?? 0);
    if (difference !== 0) return difference;
  }
  return first.input === second.input ? 0 : first.input < second.input ? -1 : 1;
}

export function simplestFirst<Case, Item extends { readonly instance: Case }>(
  game: Game<Case>,
  items: readonly Item[],
): Item[] {
  return items
    .map((item) => ({ item, rank: ranked(game, item.instance) }))
    .sort((first, second) => compareRanked(first.rank, second.rank))
    .map(({ item }) => item);
}
