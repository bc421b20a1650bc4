/** The top of the teacher's page: what needs a look, the totals, and the spread of grades. */

import { sum } from '../../base/lists.ts';
import { plural } from '../../base/text.ts';
import type { ClassReport, DoubtfulCase, DoubtfulKind, Submission } from '../../class/grading/results.ts';
import type { Game } from '../../model/game.ts';
import { VERDICTS } from '../../model/result.ts';
import { type Content, type Markup, markup } from '../draw/markup.ts';
import { boardOf, hasSeveralAnswers } from '../from-input.ts';
import { kindSentence } from '../wording.ts';
import { besideBoard, inputBlock } from './evidence.ts';
import {
  amount,
  bar,
  bullets,
  disclosure,
  messagesBlock,
  nameOf,
  notice,
  ruleLine,
  verdictBadge,
  verdictLook,
} from './parts.ts';
import { playLink } from './play-link.ts';

const BINS = 10;

function doubtfulCase(
  game: Game,
  report: ClassReport,
  { input, expected, rule, failed, ran }: DoubtfulCase,
): Markup {
  const facts = [
    inputBlock(game, input),
    markup`<div><h4>${hasSeveralAnswers(game, input) ? 'One right answer' : 'Expected'}</h4>${messagesBlock(expected)}</div>`,
    playLink({ game: game.name, input, readings: report.settings.readings }, report.settings.playUrl),
  ];
  return disclosure(
    `${failed} of ${plural(ran, 'program')} fail the same case${rule === null ? '' : `, on the rule ${rule}`}`,
    [
      rule !== null && ruleLine(game, rule),
      besideBoard(boardOf(game, input, report.settings.readings), facts),
    ],
  );
}

function doubtfulKind(game: Game, kind: DoubtfulKind): Markup {
  return markup`<p>${kindSentence(kind)} If the assignment does not ask for those, ${kind.how}:</p>
${messagesBlock(kind.line)}
<p>Then grade again with --regrade.</p>
${disclosure('One such input', [inputBlock(game, kind.input), markup`<div><h4>Expected</h4>${messagesBlock(kind.expected)}</div>`])}`;
}

export function alerts(game: Game, report: ClassReport): Content {
  const { ungraded, doubtfulCases, doubtfulKinds, warnings } = report;
  const faults = ungraded.map(
    (student) => markup`<bdi>${nameOf(student)}</bdi> (<bdi>${student.id}</bdi>): ${student.fault}`,
  );
  return [
    faults.length > 0 &&
      notice('bad', `${plural(faults.length, 'student')} could not be graded`, [
        markup`<p>This is not their fault, and they have no grade yet. Mend the cause and run the same command again.</p>`,
        bullets(faults),
      ]),
    doubtfulKinds.length > 0 &&
      notice(
        'warn',
        'The description may allow too much',
        doubtfulKinds.map((each) => doubtfulKind(game, each)),
      ),
    doubtfulCases.length > 0 &&
      notice('warn', 'The assignment may be at fault', [
        markup`<p>When so many fail one case, read what the assignment says about it before you publish the grades.</p>`,
        doubtfulCases.map((each) => doubtfulCase(game, report, each)),
      ]),
    warnings.length > 0 && notice('warn', plural(warnings.length, 'warning'), bullets(warnings)),
  ];
}

function totals({ submissions, ungraded, settings }: ClassReport, grades: readonly number[]): Markup {
  const middle = (grades.length - 1) / 2;
  const median = ((grades[Math.floor(middle)] ?? 0) + (grades[Math.ceil(middle)] ?? 0)) / 2;
  const mean = sum(grades) / grades.length;
  const tile = (name: string, value: string | number, outOf: string | number): Markup =>
    markup`<div class="card"><dt>${name}</dt><dd><strong>${value}</strong> of ${outOf}</dd></div>`;
  const grade = (name: string, value: number): Markup =>
    tile(name, grades.length > 0 ? amount(value) : '–', amount(settings.points));
  const handedIn = grades.length + ungraded.length;
  return markup`<dl class="totals">${tile('Handed in', handedIn, submissions.length + ungraded.length)}
    ${tile('Accepted', submissions.filter(({ verdict }) => verdict === 'accepted').length, handedIn)}
    ${grade('Median grade', median)}${grade('Mean grade', mean)}</dl>`;
}

/** Full marks have a bar of their own, apart from those who nearly had them. */
function distribution(grades: readonly number[], outOf: number): Markup {
  const binOf = (grade: number): number =>
    Math.min(BINS, Math.max(0, Math.floor((grade * BINS) / outOf + 1e-9)));
  const counts = Array.from(
    { length: BINS + 1 },
    (_, bin) => grades.filter((grade) => binOf(grade) === bin).length,
  );
  const columns = counts.map((count, bin) => {
    const from = amount((bin * outOf) / BINS);
    const range = bin === BINS ? 'full marks' : `from ${from} to under ${amount(((bin + 1) * outOf) / BINS)}`;
    const label = `${plural(count, 'student')}: ${range}`;
    return markup`<li title="${label}"><span class="unseen">${label}</span><span class="column" aria-hidden="true">${count > 0 && count}<span style="height:${(count / Math.max(1, ...counts)) * 7}rem"></span></span><span aria-hidden="true">${from}${bin < BINS && '+'}</span></li>`;
  });
  return markup`<div class="card"><h2>Grades <span class="quiet">of those who handed in</span></h2><ol class="histogram">${columns}</ol></div>`;
}

function verdicts(submissions: readonly Submission[]): Markup {
  const rows = VERDICTS.map((verdict) => {
    const count = submissions.filter((each) => each.verdict === verdict).length;
    const share = bar(count / submissions.length, verdictLook(verdict).tone);
    return count > 0 && markup`<li>${verdictBadge(verdict)}${share}<b>${count}</b></li>`;
  });
  return markup`<div class="card"><h2>Verdicts</h2><ul class="shares">${rows}</ul></div>`;
}

export function overview(report: ClassReport): Markup {
  const handedIn = report.submissions.filter((each) => each.handedIn);
  const grades = handedIn.map(({ points }) => points).sort((a, b) => a - b);
  return markup`${totals(report, grades)}
    <div class="charts">${distribution(grades, report.settings.points)}${verdicts(report.submissions)}</div>\n`;
}
