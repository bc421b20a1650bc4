/** What `audit` prints. */

import { abridged, plural, printable } from '../../base/text.ts';
import type { Audit } from '../../judge-tests/audit/audit.ts';
import type { Problem } from '../../judge-tests/audit/inspect-test.ts';
import type { BoundaryResult, Missed } from '../../judge-tests/generate/coverage.ts';
import type { JudgeTest } from '../../judge-tests/generate/describe-tests.ts';
import type { Game } from '../../model/game.ts';
import { painter } from '../draw/ansi.ts';
import { comparisonLines, unmarkedLines } from './comparison.ts';
import {
  boundaryName,
  coverageSentence,
  reachLines,
  SURVIVORS,
  survives,
  UNSEEN,
  whyOutOfReach,
} from './coverage.ts';
import { outcome } from './layout.ts';

const MOST_LINES = 16;

const TITLES: Readonly<Record<Problem['kind'], string>> = {
  'wrong-answer': 'Wrong expected answers',
  'unreadable-answer': 'Answers that cannot be read',
  'outside-rules': 'Inputs outside the rules',
  unfair: 'Unfair tests: a right program may answer otherwise',
  untidy: 'Inputs that are not tidy: CRLF, a byte-order mark, odd spacing, extra text or no final newline',
  'no-answer': 'Tests without an answer file',
};

const indent = (line: string): string => `  ${line}`;

function problemLines(game: Game, problem: Audit['problems'][number]): string[] {
  switch (problem.kind) {
    case 'wrong-answer':
      return [
        `${problem.test}: ${problem.reason}`,
        ...(problem.severalAnswers ? unmarkedLines : comparisonLines)(
          problem.expected,
          problem.given,
          painter(false),
        ).map(indent),
      ];
    case 'unfair':
      return game.readings
        .filter(({ id }) => problem.openPoints.includes(id))
        .map(({ id, question }) => `${problem.test}: hangs on the open point ${id}. ${question}`);
    default:
      return ['reason' in problem ? problem.reason : problem.test];
  }
}

function missedLine(game: Game, { id, sentence, tasks }: Missed): string {
  return `${id}${game.tasks.length > 1 ? ` (${tasks.join(', ')})` : ''}: ${sentence}`;
}

function addLines({ name, catches, input, expected }: JudgeTest): string[] {
  const quoted = (text: string): string[] =>
    abridged(text, MOST_LINES)
      .split('\n')
      .map((line) => `    ${line}`);
  return [
    `${name} catches ${catches.map(({ id }) => id).join(', ')}`,
    '  Input',
    ...quoted(input),
    '  Answer',
    ...quoted(expected),
  ];
}

export function auditText(game: Game, audit: Audit, colour: boolean): string {
  const paint = painter(colour);
  const section = <Item>(
    title: string,
    items: readonly Item[],
    lines: (item: Item) => string | string[],
  ): string[] =>
    items.length === 0
      ? []
      : ['', paint('bold', `${title} (${items.length})`), ...items.flatMap(lines).map(printable).map(indent)];
  const catchable = audit.missed.filter(({ why }) => why === 'catchable');
  const boundaries = (status: BoundaryResult['status']): BoundaryResult[] =>
    audit.boundaries.filter((each) => each.status === status);
  const wrong = audit.problems.filter(({ kind }) => kind === 'wrong-answer').length;
  const counts = `${plural(wrong, 'wrong answer')}, ${plural(audit.add.length, 'case')} to add.`;
  const lines = [
    `Audit of ${plural(audit.tests, 'test')} (${printable(game.title)}, seed ${audit.seed})`,
    ...Object.entries(TITLES).flatMap(([kind, title]) =>
      section(
        title,
        audit.problems.filter((each) => each.kind === kind),
        (each) => problemLines(game, each),
      ),
    ),
    ...section('Redundant tests: the rest catch and show as much', audit.redundant, ({ test, sameAs }) =>
      sameAs === null ? test : `${test}: the same input as ${sameAs}`,
    ),
    ...section('Mistakes that slip through', catchable, (each) => missedLine(game, each)),
    ...section(
      'Out of reach of a fair test',
      audit.missed.filter((each) => each.why !== 'catchable' && !survives(each)),
      (each) => `${each.id}: ${whyOutOfReach(each)}`,
    ),
    ...section(SURVIVORS, audit.missed.filter(survives), ({ sentence }) => sentence),
    ...section('Bounds and orders of errors that no test reaches', boundaries('reachable'), (each) =>
      boundaryName(game, each),
    ),
    ...section(UNSEEN, boundaries('unseen'), (each) => boundaryName(game, each)),
    ...section('Cases to add', audit.add, addLines),
    ...section(
      'Further cases for the bounds and orders, which --out saves too',
      audit.addForBoundaries,
      ({ name, boundaries }) => `${name} reaches ${boundaries.length} of them`,
    ),
    '',
    `${outcome(audit.ok, counts, paint)} ${coverageSentence(audit)}`,
    ...reachLines(audit),
  ];
  return `${lines.join('\n')}\n`;
}
