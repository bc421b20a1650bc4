import { COLUMNS, FIRST_COLUMN } from '../../../engine/heroes/vocabulary.ts';
import type { Mutant } from '../../shared/mutants.ts';
import type { RuleId } from '../rules.ts';
import type { TargetsModel } from './models/targets.ts';

export const targetsMutants: readonly Mutant<RuleId, TargetsModel>[] = [
  {
    id: 'life-never-checked',
    rule: 'living-targets',
    sentence: 'Dead units are targets, and give cover.',
    change: { mayCover: () => true, mayBeHit: () => true },
  },
  {
    id: 'dead-are-targets',
    rule: 'living-targets',
    sentence: 'Returns dead units.',
    change: { mayBeHit: () => true },
  },
  {
    id: 'dead-give-cover',
    rule: 'living-targets',
    sentence: 'A dead unit still covers its neighbour, so the list can be empty while enemies live.',
    change: { mayCover: () => true },
  },
  {
    id: 'cover-ignored',
    rule: 'cover',
    sentence:
      'Returns every living unit, covered or not. Note that each list holds one x, so x never differs within it.',
    change: { mayCover: () => false },
  },
  {
    id: 'side-ignored',
    rule: 'cover',
    sentence: 'Looks for cover in the same direction for both armies.',
    change: { side: () => 'left' },
  },
  {
    id: 'front-column-only',
    rule: 'cover',
    sentence: 'Returns units of the front column alone, so the list is empty once that has fallen.',
    change: {
      finish: (open, { side }) =>
        open.filter(({ x }) => x === (side === 'left' ? COLUMNS - 1 : FIRST_COLUMN.right)),
    },
  },
  {
    id: 'one-side-only',
    rule: 'cover',
    sentence: 'Finds targets in one of the two armies only.',
    sweeping: true,
    change: { finish: (open, { side }) => (side === 'left' ? open : []) },
    variants: [{ finish: (open, { side }) => (side === 'right' ? open : []) }],
  },
  {
    id: 'no-targets',
    rule: 'cover',
    sentence: 'Always returns an empty list.',
    sweeping: true,
    change: { finish: () => [], mayCover: () => false, mayBeHit: () => false },
  },
  {
    id: 'immutable-targets',
    rule: 'target-list',
    sentence:
      'Returns a list that cannot be changed, such as Stream.toList() gives, and the game shuffles it.',
    change: { fault: { code: 'immutable-list', when: (open) => open.length > 1 } },
  },
  {
    id: 'null-for-no-targets',
    rule: 'target-list',
    sentence: 'Returns null in place of an empty list.',
    change: { fault: { code: 'null-result', when: (open) => open.length === 0 } },
  },
  {
    id: 'empty-column-crashes',
    rule: 'target-list',
    sentence: 'Fails when one of the three lists is empty.',
    change: { crashes: ({ units }) => new Set(units.map(({ x }) => x)).size < COLUMNS },
  },
];
