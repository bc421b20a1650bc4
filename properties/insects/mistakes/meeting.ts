/** Mistakes in eating and dying, and in what a move leaves behind. */

import { type Insect, KINDS } from '../../../engine/insects/vocabulary.ts';
import { sum } from '../../shared/lists.ts';
import type { Change, Mutant } from '../../shared/mutants.ts';
import { inReadingOrder } from '../../shared/places.ts';
import type { RuleId } from '../rules.ts';
import { against, withArticle } from './declare.ts';
import { amountsIn, type Entity, isFood, type Model, type Walk } from './models/steps.ts';

const eating = against('eating');
const kill = against('kill');
const sameColour = against('same-colour');
const turnOrder = against('turn-order');

function leaving(stays: (entity: Entity, walk: Walk) => boolean): Change<Model> {
  return (old) => ({ removes: (walk) => old.removes(walk).filter((entity) => !stays(entity, walk)) });
}

function alsoRemoving(extra: (walk: Walk) => readonly Entity[]): Change<Model> {
  return (old) => ({ removes: (walk) => [...old.removes(walk), ...extra(walk)] });
}

function surviving(survives: Model['kills']): Change<Model> {
  return (old) => ({ kills: (...meeting) => !survives(...meeting) && old.kills(...meeting) });
}

function dying(dies: Model['kills']): Change<Model> {
  return (old) => ({ kills: (...meeting) => dies(...meeting) || old.kills(...meeting) });
}

const friendly = (mover: Insect, other: Insect): boolean => mover.colour === other.colour;

export const meetingMutants: readonly Mutant<RuleId, Model>[] = [
  eating('food-never-removed', 'Eaten food stays on the board for later insects.', leaving(isFood)),
  ...KINDS.map((kind) =>
    eating(
      `${kind}-leaves-food`,
      `Food eaten by ${withArticle(kind).toLowerCase()} stays on the board.`,
      leaving((entity, { mover }) => isFood(entity) && mover.kind === kind),
    ),
  ),
  eating(
    'diagonal-leaves-food',
    'Food eaten on a diagonal stays on the board.',
    leaving((entity, { direction }) => isFood(entity) && direction.name.includes('-')),
  ),
  eating(
    'dead-insect-returns-food',
    'Food eaten by an insect that then dies comes back.',
    leaving((entity, { killer }) => isFood(entity) && killer !== undefined),
  ),
  eating(
    'food-behind-killer-removed',
    'Food that a killed insect never reached disappears too.',
    alsoRemoving(({ ahead }) => ahead.filter(isFood)),
  ),
  eating(
    'food-removed-while-looking',
    'Looking at food removes it, in every direction.',
    alsoRemoving(({ seen }) => seen.filter(isFood)),
  ),
  eating('eats-only-first-food', 'An insect stops after the first food that it eats.', (old) => {
    const cut = (walk: Walk): Walk => ({ ...walk, passed: walk.passed.filter(isFood).slice(0, 1) });
    return { total: (walk) => old.total(cut(walk)), removes: (walk) => old.removes(cut(walk)) };
  }),
  eating('total-is-last-food', 'The amount is that of the last food eaten, not the sum.', () => ({
    total: ({ passed }) => amountsIn(passed).at(-1) ?? 0,
  })),
  eating('total-counts-points', 'The total counts food points instead of their amounts.', () => ({
    total: ({ passed }) => amountsIn(passed).length,
  })),
  eating('total-carried-over', "Each insect's total starts from that of the one before.", (old) => ({
    total: (walk) => old.total(walk) + walk.previousTotal,
  })),

  kill(
    'nobody-dies',
    'An insect survives landing on another colour.',
    surviving(() => true),
  ),
  ...KINDS.map((kind) =>
    kill(
      `${kind}-never-killed`,
      `${withArticle(kind)} survives landing on another colour.`,
      surviving((mover) => mover.kind === kind),
    ),
  ),
  kill(
    'diagonal-never-killed',
    'An insect going diagonally survives landing on another colour.',
    surviving((_mover, _other, { name }) => name.includes('-')),
  ),
  kill(
    'own-type-is-harmless',
    'An insect survives landing on another colour of its own type.',
    surviving((mover, other) => mover.kind === other.kind),
  ),
  kill('dead-insect-loses-food', 'A killed insect reports 0 instead of what it ate.', (old) => ({
    total: (walk) => (walk.killer ? 0 : old.total(walk)),
  })),
  kill(
    'dead-insect-reports-all-it-saw',
    'A killed insect reports all the food that it saw, not what it ate.',
    (old) => ({
      total: (walk) => (walk.killer ? sum(amountsIn(walk.ahead)) : old.total(walk)),
    }),
  ),
  kill(
    'killer-removed',
    'The insect that was landed on is taken off the board too.',
    alsoRemoving(({ killer }) => (killer ? [killer] : [])),
  ),
  kill('dead-insect-replaces-killer', "A killed insect takes its killer's cell and stays there.", (old) => ({
    ...alsoRemoving(({ killer }) => (killer ? [killer] : []))(old),
    adds: ({ mover, killer }) => (killer ? [{ ...mover, row: killer.row, column: killer.column }] : []),
  })),

  sameColour('friends-kill', 'Landing on an insect of the same colour kills too.', dying(friendly)),
  ...KINDS.map((kind) =>
    sameColour(
      `friends-kill-${kind}`,
      `${withArticle(kind)} dies when it lands on its own colour.`,
      dying((mover, other) => friendly(mover, other) && mover.kind === kind),
    ),
  ),
  sameColour(
    'passed-friend-removed',
    'An insect that is passed by its own colour is taken off the board.',
    alsoRemoving(({ passed }) => passed.filter((entity) => !isFood(entity))),
  ),

  turnOrder(
    'movers-stay-behind',
    'An insect that has moved still stands on its starting cell.',
    leaving((entity) => !isFood(entity)),
  ),
  turnOrder(
    'dead-stay-behind',
    'A killed insect still stands on its starting cell.',
    leaving((entity, { killer }) => !isFood(entity) && killer !== undefined),
  ),
  turnOrder(
    'survivors-stay-behind',
    'An insect that has left the board still stands on its starting cell.',
    leaving((entity, { killer }) => !isFood(entity) && !killer),
  ),
  turnOrder('moves-in-reverse', 'The insects move in reverse order.', (old) => ({
    turns: (insects) => old.turns(insects).toReversed(),
  })),
  turnOrder(
    'moves-by-position',
    'The insects move in the order of their cells instead of their lines.',
    () => ({
      turns: (insects) => insects.toSorted(inReadingOrder),
    }),
  ),
];
