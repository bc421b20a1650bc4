/** What shows a failure: the board, the input, expected against actual, and the place in the source. */

import { abridged, plural } from '../../base/text.ts';
import type { Submission } from '../../class/grading/results.ts';
import type { Game } from '../../model/game.ts';
import { gameOfTask } from '../../model/lab.ts';
import type { Failure } from '../../model/result.ts';
import type { Scene } from '../../model/scene.ts';
import type { Settings } from '../../model/settings.ts';
import { compareOutputs, type Excerpt, type Row, spelledOut } from '../compare.ts';
import { type Content, Markup, markup } from '../draw/markup.ts';
import { sceneToSvg } from '../draw/svg.ts';
import { failureScene, hasSeveralAnswers, stepsOf } from '../from-input.ts';
import { ONLY_GUIDED, skippedLines } from '../wording.ts';
import { disclosure, messagesBlock } from './parts.ts';
import { isPublic, playLink } from './play-link.ts';
import { sourceBlock } from './source.ts';
import { stepsBlock } from './steps.ts';

const MOST_RELATED = 5;
const MOST_LINES = 40;

export function inputBlock(game: Game, input: string): Content {
  if (input === '') return undefined;
  const file = game.contract.inputFile ?? 'input.txt';
  const link = `data:text/plain;charset=utf-8;base64,${Buffer.from(input).toString('base64')}`;
  return markup`<div class="input"><div class="caption"><h4>Input</h4>
    <button type="button" data-copy aria-live="polite" hidden>Copy</button>
    <a class="button" href="${link}" download="${file}">Save as ${file}</a></div>
    <pre><code>${input}</code></pre></div>`;
}

function callBlock({ call }: Failure): Markup | undefined {
  if (call === undefined) return undefined;
  return markup`<div class="input"><div class="caption"><h4>Call to paste</h4>
    <button type="button" data-copy aria-live="polite" hidden>Copy</button></div>
    <pre><code>${call}</code></pre></div>`;
}

function side(excerpt: Excerpt | undefined, absent: string): Markup {
  if (!excerpt) return markup`<i>${absent}</i>`;
  const { before, changed, after } = excerpt;
  if (before + changed + after === '') return markup`<i>an empty line</i>`;
  return markup`${before}<mark>${changed}</mark>${after}`;
}

function comparisonRow(row: Row, actual: string): Markup {
  if (row.kind === 'skipped')
    return markup`<tr><td></td><td colspan="2"><i>${skippedLines(row)}</i></td></tr>`;
  if (row.kind === 'same') {
    return markup`<tr><th scope="row">${row.line}</th><td>${row.text}</td><td>${row.text}</td></tr>`;
  }
  return markup`<tr class="differs"><th scope="row">≠ ${row.line}</th><td>${side(row.expected, 'no such line')}</td><td>${side(row.actual, actual === '' ? 'no output' : 'no such line')}</td></tr>`;
}

function comparison({ expected, actual }: Failure): Content {
  const rows = compareOutputs(expected, actual);
  if (rows.length === 0) return undefined;
  return markup`<table class="comparison"><thead><tr><th scope="col">Line</th><th scope="col">Expected</th><th scope="col">Actual</th></tr></thead>
    <tbody>${rows.map((row) => comparisonRow(row, actual))}</tbody></table>`;
}

/** Where several answers are right: side by side, with nothing marked. */
function unmarked({ expected, actual }: Failure): Markup {
  const cell = (output: string): Markup =>
    markup`<td>${output === '' ? markup`<i>no output</i>` : spelledOut(abridged(output, MOST_LINES))}</td>`;
  return markup`<table class="comparison unmarked"><thead><tr><th scope="col">One right answer</th><th scope="col">Actual</th></tr></thead>
    <tbody><tr>${cell(expected)}${cell(actual)}</tr></tbody></table>`;
}

function relatedCases(game: Game, { related }: Failure): Content {
  if (related.length === 0) return undefined;
  const shown = related
    .slice(0, MOST_RELATED)
    .map(({ input, actual }) => markup`${inputBlock(game, input)}<h4>Actual</h4>${messagesBlock(actual)}`);
  const more = related.length > MOST_RELATED ? ` (the first ${MOST_RELATED} are shown)` : '';
  return disclosure(`It also rests on ${plural(related.length, 'other case')}${more}`, shown);
}

export function besideBoard(scene: Scene | undefined, facts: Content): Markup {
  const board = scene && markup`<figure>${new Markup(sceneToSvg(scene))}</figure>`;
  return markup`<div class="evidence">${board}<div class="facts">${facts}</div></div>`;
}

export function evidence(
  whole: Game,
  settings: Settings,
  owner: Submission,
  failure: Failure,
  /** A student's page leaves this machine, so it steps through the case by itself. */
  kind: 'student' | 'teacher' | 'undrawn',
): Markup {
  const game = gameOfTask(whole, failure.task);
  const readings = { ...settings.readings, ...owner.readings, ...failure.readings };
  const scene = kind === 'undrawn' ? undefined : failureScene(game, failure, readings);
  const actual = failure.verdict === 'wrong-answer' ? failure.actual : undefined;
  // A part of a test is no input to save and run.
  const isCut = failure.test !== undefined && !game.tests?.has(failure.input);
  const messages = messagesBlock(failure.messages);
  const shown = besideBoard(scene, [
    markup`<p class="reason">${failure.reason}</p>`,
    failure.guided && markup`<p class="quiet">${ONLY_GUIDED}</p>`,
    hasSeveralAnswers(game, failure.input) ? unmarked(failure) : comparison(failure),
    isCut
      ? markup`<div><h4>Input, in part</h4>${messagesBlock(failure.input)}</div>`
      : (callBlock(failure) ?? inputBlock(game, failure.input)),
    (kind !== 'student' || isPublic(settings.playUrl)) &&
      playLink(
        { game: game.name, input: isCut ? undefined : failure.input, actual, readings },
        settings.playUrl,
      ),
    messages && markup`<div><h4>The program's messages</h4>${messages}</div>`,
    relatedCases(game, failure),
  ]);
  const steps = kind === 'student' && !isCut && stepsBlock(stepsOf(game, failure.input, readings, actual));
  return markup`${shown}${steps}${sourceBlock(failure)}`;
}
