/** Mistakes in reading a log, and in what is printed. */

import { actionOf } from '../../../engine/huluwa/format.ts';
import { isGarbled } from '../../../engine/huluwa/vocabulary.ts';
import type { Mutant } from '../../shared/mutants.ts';
import type { RuleId } from '../rules.ts';
import type { Model } from './models/steps.ts';

function mending(mend: (words: string[]) => string[]): (old: Model) => Partial<Model> {
  return (old) => ({
    read: (line) => old.read(isGarbled(line) ? actionOf(mend(line.text.split(' '))) : line),
  });
}

const replayMutants: readonly Mutant<RuleId, Model>[] = [
  {
    id: 'long-steps-accepted',
    rule: 'log-format',
    sentence: 'It does not check that dx and dy are at most 1.',
    change: (old) => ({ read: (line) => (isGarbled(line) || line.delay < 0 ? old.read(line) : line) }),
  },
  {
    id: 'any-word-is-false',
    rule: 'log-format',
    sentence: 'It reads any word other than "true" as false.',
    change: mending((words) =>
      words.map((word, index) => (index < 5 ? word : `${word.toLowerCase() === 'true'}`)),
    ),
  },
  {
    id: 'extra-fields-ignored',
    rule: 'log-format',
    sentence: 'It ignores whatever follows the seventh field.',
    change: mending((words) => words.slice(0, 7)),
  },
  {
    id: 'short-lines-skipped',
    rule: 'log-format',
    sentence: 'It skips a line with too few fields.',
    change: (old) => ({
      skips: (line, state) => old.skips(line, state) || (isGarbled(line) && line.text.split(' ').length < 7),
    }),
  },
  {
    id: 'negative-delay-refused',
    rule: 'log-format',
    sentence: 'It refuses an action with a negative delay.',
    change: (old) => ({
      read: (line) => (!isGarbled(line) && line.delay < 0 ? undefined : old.read(line)),
    }),
  },
  {
    id: 'header-not-counted',
    rule: 'report',
    sentence: 'Its line numbers are one too low, as if the header were line 0.',
    change: (old) => ({ blamed: (lines, log) => old.blamed(lines, log) - 1 }),
  },
  {
    id: 'last-illegal-line',
    rule: 'report',
    sentence: 'It reports the last illegal line, not the first.',
    change: () => ({ blamed: (lines) => lines.at(-1) as number }),
  },
  {
    id: 'form-checked-first',
    rule: 'report',
    sentence: 'It reads the whole log before playing it, so an unreadable line hides an earlier illegal one.',
    change: (old) => ({
      blamed: (lines, log) => lines.find((line) => isGarbled(log[line - 2] ?? {})) ?? old.blamed(lines, log),
    }),
  },
  {
    id: 'units-in-map-order',
    rule: 'report',
    sentence: 'It lists the units row by row, not by slot.',
    change: (old) => ({
      listed: (state) => old.listed(state).toSorted((one, other) => one.y - other.y || one.x - other.x),
    }),
  },
  {
    id: 'y-before-x',
    rule: 'report',
    sentence: 'It prints y before x.',
    change: (old) => ({ unitLine: (unit) => old.unitLine({ ...unit, x: unit.y, y: unit.x }) }),
  },
];

const battleMutants: readonly Mutant<RuleId, Model>[] = [
  {
    id: 'given-log-ignored',
    rule: 'whole-battle',
    sentence: 'It starts the level anew, and ignores the given actions.',
    change: () => ({ resumed: ({ header }) => ({ header, actions: [] }) }),
  },
  {
    id: 'given-log-not-repeated',
    rule: 'whole-battle',
    sentence: 'It goes on from the given actions, but does not print them.',
    change: () => ({ omitted: (given) => given.actions.length }),
  },
  {
    id: 'stops-after-500-actions',
    rule: 'whole-battle',
    sentence: 'It gives up after 500 actions.',
    change: () => ({ mostActions: 500 }),
  },
];

export const reportingMutants: readonly Mutant<RuleId, Model>[] = [
  ...replayMutants.map((mutant) => ({ ...mutant, tasks: ['replay'] })),
  ...battleMutants.map((mutant) => ({ ...mutant, tasks: ['battle'] })),
];
