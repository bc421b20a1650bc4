/** What `check` prints. Whatever a program or a user wrote passes through `printable`. */

import { percent, plural, printable } from '../../base/text.ts';
import type { Game } from '../../model/game.ts';
import { gameOfTask } from '../../model/lab.ts';
import { type CheckResult, type Failure, isBreach } from '../../model/result.ts';
import { type Painter, painter } from '../draw/ansi.ts';
import { sceneToText } from '../draw/terminal.ts';
import { failureScene, hasSeveralAnswers } from '../from-input.ts';
import {
  guidedRuns,
  headingOf,
  isError,
  messagesTitle,
  ONLY_GUIDED,
  pointsText,
  readingsKept,
  ruleName,
  ruleSentence,
  verdictName,
} from '../wording.ts';
import { comparisonLines, unmarkedLines } from './comparison.ts';
import { facts, field, indented, noteLine, outcome, quoted, section, type TextOptions } from './layout.ts';
import { sourceSections } from './source.ts';

export interface CheckTextOptions extends TextOptions {
  /** For each failure, the command that shows it again. */
  readonly reproduce?: readonly string[];
  readonly hidesSeed?: boolean;
}

const MOST_RELATED = 3;

const blamesRule = (failure: Failure): boolean => failure.rule !== null || isBreach(failure);

function relatedLines({ related }: Failure, paint: Painter): string[] {
  const shown = related
    .slice(0, MOST_RELATED)
    .flatMap(({ input, actual }, index) => [
      `Case ${index + 1}, input`,
      ...quoted(input, paint),
      `Case ${index + 1}, the program's output`,
      ...quoted(actual, paint),
    ]);
  const more = related.length - MOST_RELATED;
  return more > 0 ? [...shown, `… and ${plural(more, 'more case')}; --json lists all`] : shown;
}

export function failureBody(
  game: Game,
  result: CheckResult,
  failure: Failure,
  options: TextOptions,
): string[] {
  const paint = painter(options.colour);
  const scene = failureScene(game, failure, { ...result.readings, ...failure.readings });
  const board = scene ? sceneToText(scene, options).split('\n') : [];
  const sentence = ruleSentence(game, failure.rule);
  const outputs = hasSeveralAnswers(gameOfTask(game, failure.task), failure.input)
    ? unmarkedLines
    : comparisonLines;
  return [
    ...field('Error', isError(failure) ? headingOf(game, failure) : undefined),
    ...field(
      'Rule',
      blamesRule(failure) ? ruleName(failure.rule) + (sentence && ` - ${sentence}`) : undefined,
    ),
    ...field(game.exercises ? 'Exercise' : 'Task', game.tasks.length > 1 ? failure.task : undefined),
    ...field('Diagnosis', failure.diagnosis),
    ...field('Behaviour', failure.diagnosis === null && !isError(failure) ? failure.title : undefined),
    ...field('Reason', failure.reason),
    ...field('Search', failure.guided && ONLY_GUIDED),
    ...section('Board', board, paint),
    ...(failure.call === undefined
      ? section('Input', failure.input === '' ? [] : quoted(failure.input, paint), paint)
      : section('Call to paste', quoted(failure.call, paint), paint)),
    ...section('Output', outputs(failure.expected, failure.actual, paint), paint),
    ...section('Related cases', relatedLines(failure, paint), paint),
    ...section(
      "The program's messages",
      failure.messages.trim() ? quoted(failure.messages, paint) : [],
      paint,
    ),
    ...sourceSections(failure, paint),
  ];
}

function failureLines(game: Game, result: CheckResult, index: number, options: CheckTextOptions): string[] {
  const paint = painter(options.colour);
  const failure = result.failures[index] as Failure;
  const title = `Failure ${index + 1} of ${result.failures.length}: ${verdictName(failure.verdict)}`;
  const body = failureBody(game, result, failure, options);
  const next = [
    ...field('Saved as', options.saved?.[index]),
    ...field('Reproduce', options.reproduce?.[index]),
  ];
  return ['', paint('red', title), ...indented(next.length > 0 ? [...body, '', ...next] : body)];
}

function headline(
  game: Game,
  { verdict, score, language, cases, guided, seed }: CheckResult,
  { colour, hidesSeed }: CheckTextOptions,
): string {
  const paint = painter(colour);
  const run = facts(
    game.title,
    language,
    plural(cases, 'case'),
    guidedRuns({ guided }),
    !hidesSeed && `seed ${seed}`,
  );
  return `${outcome(verdict === 'accepted', verdictName(verdict), paint)}: score ${percent(score)} ${run}`;
}

function summaryOf({ failures, rules, penalty }: CheckResult): string[] {
  const listed = (label: string, names: readonly string[]): string[] =>
    names.length > 0 ? [`${label}: ${[...new Set(names)].join(', ')}`] : [];
  const unblamed = failures.filter((each) => !blamesRule(each));
  const cost = penalty === undefined ? '' : ` (a penalty of ${percent(penalty)})`;
  return [
    ...listed(
      'Broken',
      failures.filter(blamesRule).map(({ rule }) => ruleName(rule)),
    ),
    ...listed(
      'Errors',
      unblamed.map(({ verdict }) => ruleName(null, verdict)),
    ).map((line) => line + cost),
    ...listed(
      'Not reached',
      failures.some(isBreach) ? [] : rules.flatMap(({ id, status }) => (status === 'not-reached' ? id : [])),
    ),
  ];
}

export function checkText(game: Game, result: CheckResult, options: CheckTextOptions): string {
  const paint = painter(options.colour);
  const notes = result.notes.map((note) => noteLine(note, paint));
  const readings = readingsKept(game, result).map(({ id, value, sentence }) =>
    printable(`${id}=${value}${sentence && ` - ${sentence}`}`),
  );
  const exercises = (result.exercises ?? []).map(
    (each) =>
      `${outcome(each.verdict === 'accepted', verdictName(each.verdict), paint)}: ${printable(each.id)}, ${pointsText(each)}`,
  );
  const lines = [
    headline(game, result, options),
    ...section('Exercises', exercises, paint),
    ...(notes.length > 0 ? ['', ...notes] : []),
    ...section('Readings of open points that the program keeps to', readings, paint),
    ...section(messagesTitle(result), result.messages.trim() ? quoted(result.messages, paint) : [], paint),
    ...result.failures.flatMap((_, index) => failureLines(game, result, index, options)),
  ];
  // After a screen of boards, the verdict has scrolled away.
  if (result.failures.length > 0) {
    const reminder = notes.length > 0 ? `; see also the ${plural(notes.length, 'note')} at the top` : '';
    lines.push(
      '',
      headline(game, result, options),
      ...indented(`${printable(summaryOf(result).join('\n'))}${reminder}`.split('\n')),
    );
  }
  return `${lines.join('\n')}\n`;
}
