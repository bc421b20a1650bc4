/** One student's page. It is sent on, so it is made only from their own result, and links to no other report. */

import { sum } from '../../base/lists.ts';
import { percent, plural } from '../../base/text.ts';
import { answersWeight } from '../../class/grading/points.ts';
import type { ClassReport, Submission } from '../../class/grading/results.ts';
import type { Game } from '../../model/game.ts';
import type { Failure, RuleScore } from '../../model/result.ts';
import { isBreach, isKept } from '../../model/result.ts';
import { type Content, type Markup, markup } from '../draw/markup.ts';
import { forStudent, nextStep, reaches } from '../feedback.ts';
import {
  adjustmentName,
  guidedRuns,
  headingOf,
  isError,
  messagesTitle,
  penaltyText,
  pointsText,
  readingsKept,
  ruleName,
  ruleSentence,
  statusName,
} from '../wording.ts';
import { type Assets, htmlDocument } from './document.ts';
import { evidence } from './evidence.ts';
import {
  amount,
  bar,
  bullets,
  findingLine,
  messagesBlock,
  nameOf,
  notice,
  ruleLine,
  section,
  signedAmount,
  verdictBadge,
} from './parts.ts';

type Assignment = Pick<ClassReport, 'title' | 'feedback' | 'settings'>;

function summary(
  { verdict, cases, guided, handedIn, failures, exercises }: Submission,
  { feedback }: Assignment,
): string {
  const runs = guidedRuns({ guided });
  const tried = plural(cases, 'case') + (runs ? ` and ${runs}` : '');
  if (verdict === 'accepted') return `Your program was right on ${cases === 1 ? 'its' : 'all'} ${tried}.`;
  if (verdict === 'no-submission') return handedIn ? 'There was nothing to run.' : 'Nothing was handed in.';
  const right = exercises?.filter((each) => each.verdict === 'accepted').length;
  if (exercises) return `You got ${right} of ${plural(exercises.length, 'exercise')} right.`;
  if (failures.length === 0 && verdict === 'compile-error') return 'Your program did not compile.';
  const ran = `Your program ran on ${tried}${runs ? ',' : ''} and did not pass.`;
  if (!reaches(feedback, 'board-only') || failures.length === 0) return ran;
  const related =
    failures.filter(({ diagnosis }) => diagnosis === null).length > 1 ? ' Several may have one cause.' : '';
  return `${ran} Each mistake below comes with the smallest case found that shows it.${related}`;
}

function mistake(game: Game, assignment: Assignment, submission: Submission, failure: Failure): Markup {
  const task = game.tasks.length > 1 && markup` <span class="quiet">in ${failure.task}</span>`;
  const title = isBreach(failure) ? 'The file contract is broken.' : headingOf(game, failure);
  const diagnosis = isError(failure) && failure.diagnosis && markup`<p>${failure.diagnosis}</p>`;
  return markup`<article class="card"><div class="heading"><h3>${title}${task}</h3>${verdictBadge(failure.verdict)}</div>
    ${diagnosis}${ruleLine(game, failure.rule, failure.verdict)}${evidence(game, assignment.settings, submission, failure, 'student')}</article>\n`;
}

function mistakes(game: Game, assignment: Assignment, submission: Submission): Content {
  const { failures } = submission;
  if (failures.length === 0 || assignment.feedback === 'verdict') return undefined;
  if (assignment.feedback === 'rule') {
    const lines = [
      ...new Map(
        failures.map((each) => [ruleName(each.rule, each.verdict), ruleLine(game, each.rule, each.verdict)]),
      ).values(),
    ];
    return section('mistakes', 'Rules that your program breaks', markup`<div class="card">${lines}</div>`);
  }
  const cards = failures.map((failure) => mistake(game, assignment, submission, failure));
  return section('mistakes', `${plural(failures.length, 'mistake')} to mend`, cards);
}

function exerciseScores({ exercises, handedIn }: Submission): Content {
  if (!exercises || !handedIn) return undefined;
  const rows = exercises.map(
    (each) =>
      markup`<tr><th scope="row">${each.title}</th><td>${verdictBadge(each.verdict)}</td><td class="number">${pointsText(each)}</td></tr>\n`,
  );
  return section(
    'exercises',
    'Exercise by exercise',
    markup`<div class="card flush"><table><tbody>${rows}</tbody></table></div>`,
  );
}

function ruleRow(game: Game, rule: RuleScore, share: number): Markup {
  const { id, status } = rule;
  const isUnseen = status === 'not-reached' || status === 'not-tested';
  const [tone, sign] = isKept(rule) ? ['good', '✓'] : isUnseen ? ['warn', '○'] : ['bad', '✗'];
  return markup`<tr><th scope="row"><code class="tag">${id}</code> ${ruleSentence(game, id)}</th><td class="number">${percent(share)}</td><td class="number"><span class="badge ${tone}">${sign} ${statusName(rule)}</span></td></tr>\n`;
}

function ruleScores(game: Game, { rules, cases, penalty }: Submission): Content {
  const total = sum(rules.map(({ weight }) => weight));
  if (total === 0 || cases === 0) return undefined;
  const table = markup`<div class="card flush"><table><thead><tr><th scope="col">Rule</th><th scope="col" class="number">Weight</th><th scope="col" class="number">Share of it earned</th></tr></thead>
    <tbody>${rules.map((rule) => ruleRow(game, rule, rule.weight / total))}</tbody></table></div>`;
  const has = (status: RuleScore['status']): boolean =>
    rules.some((rule) => rule.status === status && rule.earned < 1);
  const remarks = [
    rules.some(({ status, earned }) => status === 'not-reached' && earned === 0) &&
      'A rule is not reached when your program never got far enough to show it. It earns nothing, but may well be right.',
    has('kept') &&
      'Every rule earns only as far as your program gets the cases right. A broken one earns less still.',
    rules.some(({ status }) => status === 'broken') &&
      'One mistake costs one rule. So a rule counts as kept where a broken one explains the wrong answers on its cases.',
    has('not-tested') && 'A rule that no case tested earns as far as your program got on the other cases.',
    has(undefined) &&
      'A rule that no mistake names earns the share of its own cases that were answered rightly.',
    penalty !== undefined && penaltyText(penalty),
  ];
  return section('rules', 'Rule by rule', [
    table,
    remarks.map((text) => text && markup`<p class="quiet">${text}</p>`),
  ]);
}

function breakdown({ score, rubric, adjustments, points }: Submission, outOf: number): Content {
  if (rubric.length + adjustments.length === 0) return undefined;
  const row = (title: Content, result: string): Markup =>
    markup`<tr><th scope="row">${title}</th><td class="number">${result}</td></tr>\n`;
  const part = (earned: number, weight: number): string =>
    `${amount(earned * weight * outOf)} of ${amount(weight * outOf)}`;
  const checks = rubric.map(({ title, earned, weight, findings }) => {
    const found = bullets(findings.map(findingLine));
    return row([title, found], weight > 0 ? part(earned, weight) : 'not counted');
  });
  const table = markup`<div class="card flush"><table><tbody>
    ${row("Your program's answers", part(score, answersWeight(rubric)))}${checks}
    ${adjustments.map((each) => row(adjustmentName(each), signedAmount(each)))}</tbody>
    <tfoot>${row('Grade', `${amount(points)} of ${amount(outOf)}`)}</tfoot></table></div>`;
  return section('grade', 'How the grade adds up', table);
}

function openPoints(game: Game, submission: Submission): Content {
  const kept = readingsKept(game, submission).map(({ id, value, sentence }) => {
    const question = game.readings.find((reading) => reading.id === id)?.question ?? id;
    return markup`${question} <span class="quiet">Your program:</span> ${sentence || value}`;
  });
  return (
    kept.length > 0 &&
    section('readings', 'Where the assignment is open', markup`<div class="card">${bullets(kept)}</div>`)
  );
}

export function studentPage(game: Game, assignment: Assignment, whole: Submission, assets: Assets): string {
  const submission = forStudent(whole, assignment.feedback);
  const { id, late, language, verdict, points, notes } = submission;
  const name = nameOf(submission);
  const outOf = assignment.settings.points;
  const messages = messagesBlock(submission.messages);
  const next = nextStep(submission, assignment.feedback);
  const about = [id !== name && `ID ${id}`, language, late && 'handed in late'].filter(Boolean).join(' · ');
  const body = markup`<div class="page narrow"><header><p class="eyebrow">${assignment.title}</p><h1><bdi>${name}</bdi></h1>
    <p class="quiet">${about}</p></header>
    <main><div class="card result"><p class="grade"><strong>${amount(points)}</strong> of ${amount(outOf)}</p>
    <div>${verdictBadge(verdict)}<p>${summary(submission, assignment)}</p></div>${bar(Math.min(1, Math.max(0, points / outOf)))}</div>
    ${next && markup`<p class="card"><strong>What to do now.</strong> ${next}</p>`}
    ${exerciseScores(submission)}${notes.length > 0 && notice('warn', 'Please note', bullets(notes))}
    ${messages && submission.handedIn && section('messages', messagesTitle(submission), messages)}
    ${mistakes(game, assignment, submission)}${breakdown(submission, outOf)}
    ${assignment.feedback !== 'verdict' && [ruleScores(game, submission), openPoints(game, submission)]}</main>
    <footer>Checked with Antlion.</footer></div>`;
  return htmlDocument(`${name} · ${assignment.title}`, body, assets.student);
}
