/** Mistakes in reading a log, and in what is printed. */
import { actionOf } from '../../../engine/huluwa/format.ts';
import { isGarbled } from '../../../engine/huluwa/vocabulary.ts';
import type { Model, Slip } from './models/steps.ts';

function mending(mend: (words: string[]) => string[]): (model: Model) => Partial<Model> {
  return (model) => ({
    read: (line) => model.read(isGarbled(line) ? actionOf(mend(line.text.split(' '))) : line),
  });
}

const replaySlips: readonly Slip[] = [
  {
    id: 'long-steps-accepted',
    rule: 'log-format',
    sentence: 'It does not check that dx and dy are at most 1.',
    change: (model) => ({ read: (line) => (isGarbled(line) || line.delay < 0 ? model.read(line) : line) }),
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
    change: (model) => ({
      skips: (line, state) =>
        model.skips(line, state) || (isGarbled(line) && line.text.split(' ').length < 7),
    }),
  },
  {
    id: 'negative-delay-refused',
    rule: 'log-format',
    sentence: 'It refuses an action with a negative delay.',
    change: (model) => ({
      read: (line) => (!isGarbled(line) && line.delay < 0 ? undefined : model.read(line)),
    }),
  },
  {
    id: 'header-not-counted',
    rule: 'report',
    sentence: 'Its line numbers are one too low, as if the header were line 0.',
    change: (model) => ({ blamed: (lines, log) => model.blamed(lines, log) - 1 }),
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
    change: (model) => ({
      blamed: (lines, log) =>
        lines.find((line) => isGarbled(log[line - 2] ?? {})) ?? model.blamed(lines, log),
    }),
  },
  {
    id: 'units-in-map-order',
    rule: 'report',
    sentence: 'It lists the units row by row, not by slot.',
    change: (model) => ({
      listed: (state) => model.listed(state).toSorted((one, other) => one.y - other.y || one.x - other.x),
    }),
  },
  {
    id: 'y-before-x',
    rule: 'report',
    sentence: 'It prints y before x.',
    change: (model) => ({ unitLine: (unit) => model.unitLine({ ...unit, x: unit.y, y: unit.x }) }),
  },
];

const battleSlips: readonly Slip[] = [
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

export const reportingSlips: readonly Slip[] = [
  ...replaySlips.map((slip) => ({ ...slip, tasks: ['replay'] })),
  ...battleSlips.map((slip) => ({ ...slip, tasks: ['battle'] })),
];
