/** Mistakes in which error is printed, and in how the output is written. */

import { HEADER } from '../../../engine/insects/validate.ts';
import { type Case, type Fault, MESSAGES } from '../../../engine/insects/vocabulary.ts';
import type { Change, Mutant } from '../../shared/mutants.ts';
import type { RuleId } from '../rules.ts';
import { against } from './declare.ts';
import { type Found, isFood, type Model } from './models/steps.ts';

const order = against('validation-order');
const format = against('output-format');

const AFTER_ALL_LINES = 1e6;
const afterInsects = (board: Case): number => HEADER.length + board.insects.length + 0.5;

/** `when` gives undefined for a check that keeps its place. */
function timed(when: (found: Found, board: Case) => number | undefined): Change<Model> {
  return (old) => ({ checkedAt: (found, board) => when(found, board) ?? old.checkedAt(found, board) });
}

function late(fault: Fault): Change<Model> {
  return timed((found) => (found.fault === fault ? AFTER_ALL_LINES : undefined));
}

function rewriting(rewrite: (line: string) => string): Change<Model> {
  return (old) => ({
    line: (walk, total) => {
      const line = old.line(walk, total);
      return line === undefined ? line : rewrite(line);
    },
  });
}

function saying(applies: (found: Found) => boolean, message: string): Change<Model> {
  return (old) => ({ message: (found) => (applies(found) ? message : old.message(found)) });
}

export const reportingMutants: readonly Mutant<RuleId, Model>[] = [
  {
    ...order(
      'errors-thrown',
      'On a faulty board the program ends with an exception, and prints no error.',
      () => ({ throwsErrors: true }),
    ),
    sweeping: true,
  },
  order('continues-after-error', 'After printing an error, the program goes on to play.', () => ({
    carriesOn: () => 'to play',
  })),
  order(
    'continues-after-shared-cell',
    'After printing that two entities share a cell, the program goes on instead of stopping.',
    (old) => ({
      carriesOn: (fault) => (fault === 'sharedCell' ? 'to play' : old.carriesOn(fault)),
    }),
  ),
  order('prints-every-error', 'Every error is printed, not only the first.', () => ({
    carriesOn: () => 'to check',
  })),
  order(
    'prints-last-error',
    'The last error in the file is printed instead of the first.',
    timed(({ line }) => -line),
  ),
  order(
    'duplicate-check-deferred',
    'Duplicates are looked for only after every insect has been read.',
    timed(({ fault }, board) => (fault === 'duplicate' ? afterInsects(board) : undefined)),
  ),
  order(
    'duplicates-checked-last',
    'Duplicates are looked for only after the whole file has been read.',
    late('duplicate'),
  ),
  order(
    'shared-cells-checked-last',
    'Shared cells are looked for only after the whole file has been read.',
    late('sharedCell'),
  ),
  order(
    'positions-checked-last',
    'Positions are checked only after the whole file has been read.',
    late('position'),
  ),
  order(
    'insect-cells-checked-late',
    "The insects' cells are compared only after every insect has been read.",
    timed(({ fault, line }, board) =>
      fault === 'sharedCell' && line < afterInsects(board) ? afterInsects(board) : undefined,
    ),
  ),
  order(
    'size-checked-after-counts',
    'The side of the board is checked after the two counts.',
    timed(({ fault }) => (fault === 'size' ? 3.5 : undefined)),
  ),
  order(
    'food-count-checked-first',
    'The number of food points is checked before the number of insects.',
    timed(({ fault }) => (fault === 'foodCount' ? 1.5 : undefined)),
  ),
  order(
    'food-count-checked-late',
    'The number of food points is checked only after the insects have been read.',
    timed(({ fault }, board) => (fault === 'foodCount' ? afterInsects(board) : undefined)),
  ),
  order(
    'food-checked-before-insects',
    'Food lines are checked before insect lines.',
    timed(({ entity }) => (entity && isFood(entity) ? 3.5 : undefined)),
  ),
  order(
    'errors-by-kind',
    'Each kind of error is looked for in the whole file before the next kind.',
    timed(({ fault }) => Object.keys(MESSAGES).indexOf(fault)),
  ),

  against('entity-checks')(
    'invented-error-message',
    'Two food points on one cell get a message that the assignment does not have.',
    saying(
      ({ fault, entity }) => fault === 'sharedCell' && entity !== undefined && isFood(entity),
      'Duplicate food points',
    ),
  ),
  against('entity-checks')(
    'colour-spelled-british',
    'The message says "colour" where the assignment says "color".',
    saying(({ fault }) => fault === 'colour', 'Invalid insect colour'),
  ),
  against('entity-checks')(
    'shared-cell-called-invalid',
    'A shared cell is reported as an invalid position.',
    saying(({ fault }) => fault === 'sharedCell', MESSAGES.position),
  ),
  against('limits')(
    'food-count-called-insects',
    'A wrong number of food points is reported as a wrong number of insects.',
    saying(({ fault }) => fault === 'foodCount', MESSAGES.insectCount),
  ),

  format(
    'class-name-in-output',
    'The output says GrassHopper instead of Grasshopper.',
    rewriting((line) => line.replace('Grasshopper', 'GrassHopper')),
  ),
  format(
    'colour-in-capitals',
    'Colours are printed in capitals.',
    rewriting((line) => line.replace(/^\S+/, (word) => word.toUpperCase())),
  ),
  format(
    'direction-in-capitals',
    'Directions are printed in capitals.',
    rewriting((line) => line.replace(/\S+ \S+$/, (words) => words.toUpperCase())),
  ),
  format(
    'diagonal-without-hyphen',
    'Diagonals are printed without their hyphen, as NorthEast.',
    rewriting((line) => line.replace(/h-/i, (end) => end.slice(0, 1))),
  ),
  format(
    'diagonal-in-lower-case',
    'Diagonals are printed as North-east instead of North-East.',
    rewriting((line) => line.replace(/-[EW]/, (start) => start.toLowerCase())),
  ),
  format(
    'type-before-colour',
    'The type is printed before the colour.',
    rewriting((line) => line.replace(/^(\S+) (\S+)/, '$2 $1')),
  ),
  format('dead-not-printed', 'A killed insect gets no line.', (old) => ({
    line: (walk, total) => (walk.killer ? undefined : old.line(walk, total)),
  })),
  format('hungry-not-printed', 'An insect that ate nothing gets no line.', (old) => ({
    line: (walk, total) => (total === 0 ? undefined : old.line(walk, total)),
  })),
  format('lines-sorted', 'The lines are sorted instead of in input order.', (old) => ({
    layout: (lines) => old.layout(lines.toSorted()),
  })),
  format('only-last-line', "Only the last insect's line is in the output.", (old) => ({
    layout: (lines) => old.layout(lines).slice(-1),
  })),
  {
    ...format('no-output-on-valid-input', 'The program checks the file and then prints nothing.', () => ({
      layout: () => [],
    })),
    sweeping: true,
  },
];
