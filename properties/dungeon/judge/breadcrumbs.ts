import { follow } from '../../../engine/dungeon/breadcrumbs.ts';
import type { Chase } from '../../../engine/dungeon/vocabulary.ts';
import { placeOf } from '../../../engine/print.ts';
import { samePosition } from '../../../engine/vocabulary.ts';
import { type Breach, breach, type Review, rulesWhere, weakBeside } from '../../shared/breach.ts';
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

/** After a wrong index, the move is right if it follows from either index. */
export function reviewTurn(chase: Chase, turn: Turn): Review<RuleId> {
  const { index, spectre } = follow(chase);
  const [forIndex, forMove] = whyThisTurn(chase);
  const ownNext = chase.trail[turn.index + 1] ?? chase.spectre;
  const moves =
    samePosition(turn.spectre, spectre) || (turn.index !== index && samePosition(turn.spectre, ownNext));
  const breaches: Breach<RuleId>[] = [];
  if (turn.index !== index) {
    const title = `The index is too ${turn.index < index ? 'low' : 'high'}.`;
    breaches.push(breach('trail-index', title, `${forIndex} The answer has ${turn.index}.`));
  }
  if (!moves) {
    const stays = samePosition(turn.spectre, chase.spectre);
    const title = stays ? 'The spectre stays where it should move.' : 'The spectre moves to the wrong place.';
    const found = breach<RuleId>('trail-move', title, `${forMove} The answer has ${placeOf(turn.spectre)}.`);
    // A spectre that is taken to be off the trail stays, and one that is taken to be on it moves.
    breaches.push(
      turn.index !== index || stays || !isOnTrail(chase) ? weakBeside(found, 'trail-index') : found,
    );
  }
  const kept = (): RuleId[] =>
    rulesWhere<RuleId>({
      'trail-index': index !== chase.index,
      'trail-move': moves && !samePosition(turn.spectre, chase.spectre),
    });
  return { breaches, kept };
}
