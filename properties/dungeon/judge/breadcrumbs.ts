import { follow } from '../../../engine/dungeon/breadcrumbs.ts';
import type { Chase } from '../../../engine/dungeon/vocabulary.ts';
import { placeOf } from '../../../engine/print.ts';
import { samePosition } from '../../../engine/vocabulary.ts';
import { type Breach, breach } from '../../shared/breach.ts';
import { holds } from '../../shared/places.ts';
import type { Turn } from '../common/answer.ts';
import type { RuleId } from '../rules.ts';

export function isOnTrail({ spectre, trail, index }: Chase): boolean {
  return holds(trail.slice(Math.max(index, 0)), spectre);
}

/** A sentence for the new index, and one for the move. */
export function whyThisTurn(chase: Chase): [index: string, move: string] {
  const { index, spectre } = follow(chase);
  const here = placeOf(chase.spectre);
  if (!isOnTrail(chase)) {
    const part = index > 0 ? ` from ${index} on` : '';
    return [
      `No entry${part} is at ${here}, so the index stays ${index}.`,
      'Off the trail, the spectre stays.',
    ];
  }
  return [
    `The latest entry at ${here} is number ${index}.`,
    index === chase.trail.length - 1
      ? 'On the last entry, the spectre stays.'
      : `The spectre moves to entry ${index + 1}, at ${placeOf(spectre)}.`,
  ];
}

export function turnBreach(chase: Chase, turn: Turn): Breach<RuleId> | undefined {
  const { index, spectre } = follow(chase);
  const [forIndex, forMove] = whyThisTurn(chase);
  if (turn.index !== index) return breach('trail-index', `${forIndex} The answer has ${turn.index}.`);
  if (samePosition(turn.spectre, spectre)) return undefined;
  return breach('trail-move', `${forMove} The answer has ${placeOf(turn.spectre)}.`);
}
