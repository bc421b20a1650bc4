import type { Battle, Case, Fighter, Offer } from '../../engine/heroes/vocabulary.ts';
import { samePoint } from '../../engine/vocabulary.ts';
import { pairs, sum } from '../shared/lists.ts';

function usesField({ player, computer }: Battle): boolean {
  return [...player, ...computer].some(({ aim }) => aim === 'field');
}

export function whyNotAllowed(instance: Case): string | undefined {
  if (instance.task === 'path' && samePoint(instance.attacker, instance.target)) {
    return 'attacker and target share a cell, which cannot happen in play';
  }
  return instance.task === 'battle' && usesField(instance)
    ? 'the aim "field" is for the engine; a program is given scripted attacks'
    : undefined;
}

/** A right program may fill a table with a column for each point. */
const MAX_BUDGET = 10_000;
const MAX_MOVES = 2000;
/** Ratios that are closer than this may be equal as 32-bit floats. */
const PRECISION = 1e-6;

function isCloseCall([one, other]: readonly [Offer, Offer]): boolean {
  return (['attack', 'health'] as const).some((figure) => {
    const gap = Math.abs(one[figure] * other.cost - other[figure] * one.cost);
    return gap > 0 && gap < PRECISION * one[figure] * other.cost;
  });
}

function isIdle({ aim }: Fighter): boolean {
  return aim === 'none' || aim === 'self';
}

function mostHitsOn(army: readonly Fighter[], enemies: readonly Fighter[]): number {
  const weakest = Math.min(...enemies.filter((enemy) => !isIdle(enemy)).map(({ attack }) => attack));
  return sum(army.map(({ health }) => Math.ceil(health / weakest)));
}

/** In any order of turns: every round but the last has a hit, and an idle unit moves once in each. */
function mostMoves({ player, computer }: Battle): number {
  const hits = mostHitsOn(player, computer) + mostHitsOn(computer, player);
  return hits + (hits + 1) * [...player, ...computer].filter(isIdle).length;
}

export function admits(instance: Case): boolean {
  if (instance.task === 'battle') return mostMoves(instance) <= MAX_MOVES;
  if (instance.task !== 'preset') return true;
  return instance.budget <= MAX_BUDGET && !pairs(instance.offers).some(isCloseCall);
}

export function openPoints(instance: Case): readonly string[] {
  if (instance.task === 'battle') return usesField(instance) ? ['turns', 'cover', 'moves'] : ['turns'];
  return { preset: [], targets: ['cover'], path: ['moves'] }[instance.task];
}
