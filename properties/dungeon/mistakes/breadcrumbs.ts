import type { Position } from '../../../engine/vocabulary.ts';
import type { Mutant } from '../../shared/mutants.ts';
import type { RuleId } from '../rules.ts';
import type { BreadcrumbsModel } from './models/breadcrumbs.ts';

export const breadcrumbsMutants: readonly Mutant<RuleId, BreadcrumbsModel>[] = [
  {
    id: 'trail-first-visit',
    rule: 'trail-index',
    sentence: "The earliest entry under the spectre is taken, so it walks all of the player's loops.",
    change: { choose: (matches) => matches[0] },
  },
  {
    id: 'trail-index-falls',
    rule: 'trail-index',
    sentence: 'Entries before the index count too, so the index can fall.',
    change: { from: () => 0 },
  },
  {
    id: 'trail-own-entry-skipped',
    rule: 'trail-index',
    sentence: 'A spectre on the entry of its own index counts as off the trail.',
    change: { from: (index) => index + 1 },
  },
  {
    id: 'trail-either-coordinate',
    rule: 'trail-index',
    sentence: 'An entry counts as reached when its row or its column is right. Both must be.',
    change: { isUnder: (entry, spectre) => entry.row === spectre.row || entry.column === spectre.column },
  },
  {
    id: 'trail-counted-from-1',
    rule: 'trail-index',
    sentence: 'The index is printed one too high.',
    change: { writeIndex: (index) => `${index + 1}\n` },
  },
  {
    id: 'trail-never-advances',
    rule: 'trail-move',
    sentence: 'The spectre is given the entry that it stands on, not the next.',
    change: { onward: (trail, index) => trail[index] as Position },
  },
  {
    id: 'trail-jumps-to-player',
    rule: 'trail-move',
    sentence: "The spectre is given the player's latest position, not the next entry.",
    change: { onward: (trail) => trail.at(-1) as Position },
  },
  {
    id: 'trail-reads-past-end',
    rule: 'trail-move',
    sentence: 'On the last entry, the program crashes.',
    change: { atEnd: () => null },
  },
  {
    id: 'trail-starts-over',
    rule: 'trail-move',
    sentence: 'From the last entry, the spectre goes back to the first.',
    change: { atEnd: (trail) => trail[0] as Position },
  },
  {
    id: 'trail-joined-from-afar',
    rule: 'trail-move',
    sentence: 'A spectre that is off the trail is still given the entry after its index.',
    change: { offTrail: ({ trail, index, spectre }) => trail[index + 1] ?? spectre },
  },
  {
    id: 'trail-index-left-out',
    rule: 'output-format',
    sentence: 'Only the position is printed, without the index before it.',
    change: { writeIndex: () => '' },
  },
];
