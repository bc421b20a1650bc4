import type { Battle, Case } from '../../engine/heroes/vocabulary.ts';
import { samePoint } from '../../engine/vocabulary.ts';

function usesField({ player, computer }: Battle): boolean {
  return [...player, ...computer].some(({ aim }) => aim === 'field');
}

export function whyNotAllowed(subject: Case): string | undefined {
  if (subject.task === 'path' && samePoint(subject.attacker, subject.target)) {
    return 'attacker and target share a cell, which cannot happen in play';
  }
  return subject.task === 'battle' && usesField(subject)
    ? 'the aim "field" is for the engine; a program is given scripted attacks'
    : undefined;
}

export function openPoints(subject: Case): readonly string[] {
  if (subject.task === 'battle') return usesField(subject) ? ['turns', 'cover', 'moves'] : ['turns'];
  return { preset: [], targets: ['cover'], path: ['moves'] }[subject.task];
}
