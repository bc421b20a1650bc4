/** What `diff` prints. Whatever a program wrote passes through `printable`. */

import { plural } from '../../base/text.ts';
import type { Game } from '../../model/game.ts';
import type { Outcome } from '../../model/program.ts';
import { type Diff, type Difference, SIDES } from '../../verify/diff/diff.ts';
import { type Painter, painter } from '../draw/ansi.ts';
import { sceneToText } from '../draw/terminal.ts';
import { boardOf } from '../from-input.ts';
import { ruleName, ruleSentence, verdictName } from '../wording.ts';
import { facts, field, indented, noteLine, outcome, quoted, section, type TextOptions } from './layout.ts';

function outcomeLines({ status, output, messages }: Outcome, paint: Painter): string[] {
  if (status !== 'answered') return [verdictName(status), ...quoted(messages, paint)];
  return output.trim() === '' ? ['(no output)'] : quoted(output, paint);
}

function differenceLines(
  game: Game,
  found: Difference,
  saved: string | undefined,
  colour: boolean,
): string[] {
  const paint = painter(colour);
  const { rule, about, allowedBy, input } = found;
  const who = about.toUpperCase();
  const scene = boardOf(
    game,
    input,
    {},
    found[about].status === 'answered' ? found[about].output : undefined,
  );
  const readings = Object.entries(allowedBy ?? {}).map((pin) => pin.join('='));
  return [
    ...field('Rule', `${ruleName(rule)} - ${ruleSentence(game, rule)}`),
    ...field('Task', game.tasks.length > 1 ? found.task : undefined),
    ...field('Diagnosis', found.diagnosis && `${who}: ${found.diagnosis}`),
    ...field('Reason', `${who}: ${found.reason}`),
    ...field('Open', allowedBy && `The assignment also allows ${who}'s answer, as ${readings.join(', ')}.`),
    ...field('Sample', found.wholeRun ? 'Only the whole run shows it; this is one of its cases.' : undefined),
    ...field('Saved as', saved),
    ...section('Board', scene ? sceneToText(scene, { colour }).split('\n') : [], paint),
    ...section('Input', quoted(input, paint), paint),
    ...SIDES.flatMap((side) => section(side.toUpperCase(), outcomeLines(found[side], paint), paint)),
    ...section('Reference', found.reference === 'neither' ? quoted(found.expected, paint) : [], paint),
  ];
}

export function diffText(
  game: Game,
  { differences, notes, cases, guided, seed }: Diff,
  { colour, saved }: TextOptions,
): string {
  const paint = painter(colour);
  const lines = differences.flatMap((found, index) => {
    const side = found.reference === 'neither' ? 'neither' : found.reference.toUpperCase();
    return [
      paint('red', `Difference ${index + 1} of ${differences.length}: the reference sides with ${side}`),
      ...indented(differenceLines(game, found, saved?.[index], colour)),
      '',
    ];
  });
  const same = differences.length === 0;
  const headline = outcome(same, same ? 'no difference' : plural(differences.length, 'difference'), paint);
  const run = facts(
    game.title,
    plural(cases, 'case'),
    guided > 0 && plural(guided, 'guided run'),
    `seed ${seed}`,
  );
  return `${[...lines, ...notes.map((note) => noteLine(note, paint)), `${headline} ${run}`].join('\n')}\n`;
}
