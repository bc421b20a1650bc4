/** What `generate` and `audit` say of the mistakes that a set of tests catches. */

import { plural, printable } from '../../base/text.ts';
import type { Format } from '../../judge-tests/export/formats.ts';
import { FORMATS } from '../../judge-tests/export/formats.ts';
import type { SuspectName } from '../../judge-tests/generate/candidate.ts';
import type { BoundaryResult, Coverage, Missed } from '../../judge-tests/generate/coverage.ts';
import type { Game } from '../../model/game.ts';

const MOST_NAMED = 10;

export function coverageSentence({ suspects, missed, situations }: Coverage): string {
  const share = (kind: SuspectName['kind'], noun: string, of: string = ''): string[] => {
    const count = (names: readonly SuspectName[]): number =>
      names.filter((name) => name.kind === kind).length;
    return count(suspects) === 0
      ? []
      : [`${count(suspects) - count(missed)} of ${plural(count(suspects), noun)}${of}`];
  };
  const caught = [
    ...share('mistake', 'known mistake'),
    ...share('program', 'wrong program'),
    ...share('mutant', 'mutant', ' of the solution'),
  ];
  const shown =
    situations.seen > 0 ? ` They show ${situations.covered} of ${plural(situations.seen, 'situation')}.` : '';
  return (
    (caught.length > 0
      ? `The tests catch ${caught.join(' and ')}.`
      : 'There are no known mistakes to catch.') + shown
  );
}

/** None for a game that has neither boundaries nor a program to trace. */
export function reachLines({ boundaries, branches }: Coverage): string[] {
  const share = (kind: BoundaryResult['kind'], noun: string, nouns?: string): string[] => {
    const all = boundaries.filter((each) => each.kind === kind);
    const reached = all.filter(({ status }) => status === 'reached');
    return all.length > 0 ? [`${reached.length} of ${plural(all.length, noun, nouns)}`] : [];
  };
  const shares = [
    ...share('bound', 'bound'),
    ...share('order', 'order of errors', 'orders of errors'),
    ...(branches.seen > 0
      ? [`${branches.covered} of ${plural(branches.seen, 'branch', 'branches')} of a right program`]
      : []),
  ];
  return shares.length > 0 ? [`They reach ${new Intl.ListFormat('en-GB').format(shares)}.`] : [];
}

export const UNSEEN = 'Bounds and orders of errors for which no fair case was found';

export function boundaryName(game: Game, { task, sentence }: BoundaryResult): string {
  return game.tasks.length > 1 ? `${task}: ${sentence}` : sentence;
}

export function unreachedLines(game: Game, { boundaries }: Coverage, count: number): string[] {
  const titles = {
    reachable: `Bounds and orders of errors that do not fit in ${plural(count, 'test')}; raise --count to reach them`,
    unseen: UNSEEN,
  };
  return Object.entries(titles).flatMap(([status, title]) => {
    const lines = boundaries
      .filter((each) => each.status === status)
      .map((each) => `  ${printable(boundaryName(game, each))}`);
    const more = lines.length > MOST_NAMED ? ['  The manifest lists the rest.'] : [];
    return lines.length > 0 ? [`${title} (${lines.length})`, ...lines.slice(0, MOST_NAMED), ...more] : [];
  });
}

/** A mutant that no case tells from the solution is no fault of the tests. */
export const survives = ({ kind, why }: Missed): boolean => kind === 'mutant' && why !== 'catchable';
export const SURVIVORS =
  'Mutants that no case tells from the solution: they may be as right, or the bounds too narrow';

export function survivorLines({ missed }: Coverage): string[] {
  const lines = missed.filter(survives).map(({ sentence }) => `  ${sentence}`);
  return lines.length > 0 ? [`${SURVIVORS} (${lines.length})`, ...lines] : [];
}

/** Why no test is offered for it. */
export function whyOutOfReach({ why, kind, openPoints }: Missed): string {
  if (why === 'unfair')
    return `only unfair cases show it, which hang on ${openPoints.join(' and ')}; --reading pins an open point`;
  return kind === 'program'
    ? 'it passed every fair case that it was given'
    : 'no single fair case that was tried shows it';
}

export function missWarnings({ missed, bySpacingOnly }: Coverage, count: number, format: Format): string[] {
  const catchable = missed.filter(({ why }) => why === 'catchable').map(({ id }) => id);
  return [
    catchable.length > 0
      ? `--count ${count} is too few; raise it to catch these ${catchable.length} too: ${catchable.join(', ')}`
      : [],
    ...missed
      .filter((each) => each.why !== 'catchable' && !survives(each))
      .map((each) => `no test catches ${each.id}: ${whyOutOfReach(each)}`),
    bySpacingOnly.length > 0 && FORMATS[format].ignoresSpacing
      ? `this judge ignores spacing, so it may let these through: ${bySpacingOnly.join(', ')}`
      : [],
  ].flat();
}
