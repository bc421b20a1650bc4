import type { Battle, Case } from '../../engine/heroes/vocabulary.ts';
import { samePoint } from '../../engine/vocabulary.ts';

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

export function openPoints(instance: Case): readonly string[] {
  if (instance.task === 'battle') return usesField(instance) ? ['turns', 'cover', 'moves'] : ['turns'];
  return { preset: [], targets: ['cover'], path: ['moves'] }[instance.task];
}
