/** What `verify` and `corpus replay` print. */

import { plural, printable } from '../../base/text.ts';
import type { Regression } from '../../cases/corpus/replay.ts';
import type { Game } from '../../model/game.ts';
import type { FamilyCount } from '../../verify/counters.ts';
import type { Counterexample, Verification } from '../../verify/result.ts';
import { type Painter, painter } from '../draw/ansi.ts';
import { facts, field, indented, outcome, quoted, section, type TextOptions } from './layout.ts';

const WIDTH = 110;

function familyLines({ id, rule, cases, counters }: FamilyCount): string[] {
  const lines: string[] = [];
  for (const counter of Object.entries(counters).map(([name, count]) => `${name} ${count}`)) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + counter.length + 2 <= WIDTH)
      lines[lines.length - 1] = `${last}; ${counter}`;
    else lines.push(`      ${counter}`);
  }
  return [`  ${id} (${rule}): ${plural(cases, 'case')}`, ...lines].map(printable);
}

function regressionLines({ path, input, stored, actual }: Regression, paint: Painter): string[] {
  const body = [
    ...section('Input', quoted(input, paint), paint),
    ...section('Stored answer', quoted(stored, paint), paint),
    ...section('Engine', quoted(actual, paint), paint),
  ];
  return [paint('red', `Regression: ${printable(path)}`), ...indented(body)];
}

function failureLines(failure: Counterexample, saved: string | undefined, paint: Painter): string[] {
  const { rule, reason, input, expected, actual, readings } = failure;
  return indented([
    ...field('Rule', rule),
    ...field(
      'Readings',
      Object.entries(readings)
        .map((pin) => pin.join('='))
        .join(', '),
    ),
    ...field('Reason', reason),
    ...field('Saved as', saved),
    ...section('Input', quoted(input, paint), paint),
    ...section('Oracle', expected === null ? [] : quoted(expected, paint), paint),
    ...section('Engine', quoted(actual, paint), paint),
  ]);
}

function headline(game: Game, found: Verification, paint: Painter): string {
  const { ok, properties, failures, regressions, starved, cases, replayed, exhaustive, seed } = found;
  const counts = [
    `${properties.length - failures.length} of ${properties.length} properties hold`,
    regressions.length > 0 && plural(regressions.length, 'regression'),
    starved.length > 0 && plural(starved.length, 'starved counter'),
  ];
  const run = facts(
    game.title,
    plural(cases, 'new case'),
    found.guided > 0 && plural(found.guided, 'guided run'),
    plural(replayed, 'saved case'),
    exhaustive !== null && `${plural(exhaustive, 'case')} in the exhaustive run`,
    `seed ${seed}`,
  );
  return `${outcome(ok, counts.filter(Boolean).join(', '), paint)} ${run}`;
}

export function verifyText(
  game: Game,
  found: Verification,
  { colour, saved, counters }: TextOptions & { readonly counters?: boolean },
): string {
  const paint = painter(colour);
  const { failures } = found;
  const held = found.properties.filter((id) => !failures.some(({ property }) => property === id));
  const lines = [
    ...(counters
      ? [
          paint('bold', printable(game.title)),
          ...found.families.flatMap(familyLines),
          `  Hold: ${held.join(', ') || 'none'}`,
        ]
      : []),
    ...found.starved.map((counter) => paint('red', `Starved: ${printable(counter)}`)),
    ...found.regressions.flatMap((regression) => ['', ...regressionLines(regression, paint)]),
    ...failures.flatMap((failure, index) => [
      '',
      paint('red', `Failure ${index + 1} of ${failures.length}: ${failure.property}`),
      ...failureLines(failure, saved?.[index], paint),
    ]),
    ...(found.ok ? [] : ['']),
    headline(game, found, paint),
  ];
  return `${lines.join('\n')}\n`;
}

export function replayText(replayed: number, regressions: readonly Regression[], colour: boolean): string {
  const paint = painter(colour);
  const counts = `${plural(replayed, 'case')} replayed, ${plural(regressions.length, 'regression')}`;
  const lines = regressions.flatMap((regression) => [...regressionLines(regression, paint), '']);
  return `${[...lines, outcome(regressions.length === 0, counts, paint)].join('\n')}\n`;
}
