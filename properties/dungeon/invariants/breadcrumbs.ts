import type { Case, Chase } from '../../../engine/dungeon/vocabulary.ts';
import { placeOf } from '../../../engine/print.ts';
import { type Position, samePosition } from '../../../engine/vocabulary.ts';
import type { Invariant } from '../../../harness/model/game.ts';
import { range } from '../../shared/lists.ts';
import { holds } from '../../shared/places.ts';
import { isOnTrail } from '../judge/breadcrumbs.ts';
import { flight, lawsOf, TURNS } from './observe.ts';

const law = lawsOf('breadcrumbs');

export const breadcrumbsInvariants: readonly Invariant<Case>[] = [
  law(
    'chase-along-a-growing-trail',
    'trail-index',
    'While the player flees, the index never falls, and a spectre on the trail follows it move by move.',
    async (chase, ask) => {
      const run = await flight(ask, chase);
      for (const turn of range(1, TURNS)) {
        const [before, after] = run.slice(turn - 1) as [Chase, Chase];
        if (after.index < before.index) return `In turn ${turn}, the index falls to ${after.index}.`;
        if (!isOnTrail(before)) continue;
        const [reached, next] = after.trail.slice(after.index);
        if (
          !reached ||
          !samePosition(reached, before.spectre) ||
          !samePosition(next ?? reached, after.spectre)
        )
          return `In turn ${turn}, the spectre does not go from entry ${after.index} to the next.`;
      }
      return true;
    },
  ),
  law(
    'chase-catches-up',
    'trail-move',
    'A spectre on the trail reaches a player who stands still, enters no cell twice, and then stays.',
    async (start, ask) => {
      if (!isOnTrail(start)) return true;
      const player = start.trail.at(-1) as Position;
      const entered: Position[] = [];
      let chase = start;
      while (!samePosition(chase.spectre, player)) {
        if (holds(entered, chase.spectre) || !holds(start.trail, chase.spectre))
          return `The spectre comes to ${placeOf(chase.spectre)} again, or leaves the trail there.`;
        entered.push(chase.spectre);
        chase = await ask.nextTurn(chase);
      }
      const { spectre } = await ask.nextTurn(chase);
      return samePosition(spectre, player) || 'The spectre moves on past the player.';
    },
  ),
];
