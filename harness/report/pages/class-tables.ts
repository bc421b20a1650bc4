/** The class table and the grid of students by rules. assets/tables.js sorts and searches both. */

import { percent, plural } from '../../base/text.ts';
import type { ClassReport, Submission, Ungraded } from '../../class/grading/results.ts';
import type { Student } from '../../class/student.ts';
import type { Game } from '../../model/game.ts';
import { isKept, VERDICTS } from '../../model/result.ts';
import { type Content, type Markup, markup } from '../draw/markup.ts';
import { pointersOf } from '../faulty-lines.ts';
import type { MistakeGroup } from '../mistake-groups.ts';
import { messagesTitle, NOT_REACHED, pointsText, ruleName, ruleSentence, verdictName } from '../wording.ts';
import { groupAnchor } from './class-groups.ts';
import {
  amount,
  bullets,
  disclosure,
  findingLine,
  messagesBlock,
  nameOf,
  signedAmount,
  studentLink,
  verdictBadge,
} from './parts.ts';
import { pointerLine } from './source.ts';

const MOST_FINDINGS = 10;
const MOST_MESSAGE_LINES = 12;
const UNGRADED = 'not-graded';

function heading(title: Content, style: string = '', hint: string = ''): Markup {
  return markup`<th scope="col" class="${style}"><button type="button"${hint && markup` title="${hint}"`}>${title}</button></th>`;
}

function scrolling(id: string, label: string, head: Content, rows: Content): Markup {
  return markup`<div class="card flush scroll" role="region" aria-label="${label}" tabindex="0"><table id="${id}" class="sortable">
    <thead><tr>${head}</tr></thead>
    <tbody>${rows}</tbody></table></div>
    <button type="button" class="button more" hidden></button>`;
}

function faultyLines({ failures }: Submission): Content {
  const located = failures.flatMap((failure) => {
    const pointers = pointersOf(failure).map((pointer) => markup` ${pointerLine(pointer)}`);
    const rule = ruleName(failure.rule, failure.verdict);
    return pointers.length > 0 ? markup`<code class="tag">${rule}</code>${pointers}` : [];
  });
  return located.length > 0 && disclosure('Lines', bullets(located));
}

function remarks(submission: Submission): Content {
  const { notes, rubric, adjustments, messages, handedIn, exercises } = submission;
  const checks = rubric
    .filter(({ earned, findings }) => earned < 1 || findings.length > 0)
    .map(({ title, earned, findings }) => {
      const more = findings.length > MOST_FINDINGS ? [`and ${findings.length - MOST_FINDINGS} more`] : [];
      const found = bullets([...findings.slice(0, MOST_FINDINGS).map(findingLine), ...more]);
      return disclosure(`${title}: ${percent(earned)}, ${plural(findings.length, 'finding')}`, found);
    });
  const said = handedIn && messagesBlock(messages, MOST_MESSAGE_LINES);
  return [
    !handedIn && markup`<p class="quiet">Handed in nothing.</p>`,
    exercises &&
      handedIn &&
      disclosure(
        'Exercises',
        bullets(exercises.map((each) => `${each.id}: ${verdictName(each.verdict)}, ${pointsText(each)}`)),
      ),
    faultyLines(submission),
    said && disclosure(messagesTitle(submission), said),
    notes.length > 0 && disclosure(plural(notes.length, 'note'), bullets(notes)),
    checks,
    adjustments.map((each) => markup`<p><b>Adjusted ${signedAmount(each)}:</b> ${each.reason}</p>`),
  ];
}

function whoCells(student: Student, name: Markup): Markup {
  return markup`<th scope="row">${name}${student.late && markup` <span class="tag">late</span>`}</th><td class="id"><bdi>${student.id}</bdi></td>`;
}

function studentRow(submission: Submission, index: number, mistakes: Content): Markup {
  const { verdict, score, points } = submission;
  return markup`<tr data-student="${index}" data-verdict="${verdict}">${whoCells(submission, studentLink(submission))}<td data-sort="${VERDICTS.indexOf(verdict)}">${verdictBadge(verdict)}</td><td class="number" data-sort="${String(score)}">${percent(score)}</td><td class="number" data-sort="${points}"><b>${amount(points)}</b></td><td class="findings" data-sort="${submission.failures.length}">${mistakes}${remarks(submission)}</td></tr>\n`;
}

function ungradedRow(student: Ungraded): Markup {
  const blank = markup`<td class="number" data-sort="-1">–</td>`;
  return markup`<tr data-verdict="${UNGRADED}">${whoCells(student, markup`<bdi>${nameOf(student)}</bdi>`)}<td data-sort="${VERDICTS.length}"><span class="badge none">? not graded</span></td>${blank}${blank}<td class="findings" data-sort="0">${student.fault}</td></tr>\n`;
}

export function classTable({ submissions, ungraded }: ClassReport, groups: readonly MistakeGroup[]): Markup {
  const links = new Map<Submission, Markup[]>();
  groups.forEach(({ members, sentence, example }, index) => {
    const link = markup`<p><code class="tag">${ruleName(example?.rule ?? null, example?.verdict ?? 'compile-error')}</code> <a href="#${groupAnchor(index)}">${sentence}</a></p>`;
    for (const member of members) links.set(member, [...(links.get(member) ?? []), link]);
  });
  const options = VERDICTS.filter((verdict) => submissions.some((each) => each.verdict === verdict)).map(
    (verdict) => markup`<option value="${verdict}">${verdictName(verdict)}</option>`,
  );
  const head = [
    ['Student', 'ID', 'Verdict'].map((title) => heading(title)),
    heading('Answers', 'number', 'The score for answers alone'),
    heading('Grade', 'number', 'With the rubric and adjustments'),
    heading('Findings'),
  ];
  const rows = [
    submissions.map((each, index) => studentRow(each, index, links.get(each))),
    ungraded.map(ungradedRow),
  ];
  return markup`<div class="filters" role="search" hidden><label>Search <input id="search" type="search" placeholder="Name, ID, rule or mistake" autocomplete="off"></label>
    <label>Verdict <select id="verdict" autocomplete="off"><option value="">all</option>${options}${ungraded.length > 0 && markup`<option value="${UNGRADED}">not graded</option>`}</select></label>
    <span class="quiet" role="status" data-shown></span></div>
    ${scrolling('class-table', 'Table of students', head, rows)}`;
}

function gridCell({ rules, failures, cases }: Submission, id: string): Markup {
  const rule = rules.find((each) => each.id === id);
  const broken = failures.some((failure) => failure.rule === id);
  if (!rule || (cases === 0 && !broken)) return markup`<td data-sort="-1">–</td>`;
  if (rule.status === 'waived' && !broken) return markup`<td data-sort="2" title="Waived">–</td>`;
  if (rule.status === 'not-reached')
    return markup`<td class="bad" data-sort="0" title="${NOT_REACHED}">○</td>`;
  if (rule.earned === 1 && !broken) return markup`<td class="good" data-sort="2">✓</td>`;
  const share = rule.earned > 0 && markup`<small>${percent(rule.earned)}</small>`;
  if (isKept(rule) && !broken) return markup`<td class="good" data-sort="${1 + rule.earned}">✓${share}</td>`;
  const record = `Right on ${rule.passed} of ${plural(rule.cases, 'case')}`;
  const isGuided = failures.some((failure) => failure.rule === id && failure.guided);
  const title = isGuided ? `${record}, but the guided search found one that breaks it` : record;
  return markup`<td class="bad" data-sort="${rule.earned}" title="${title}">✗${share}</td>`;
}

export function ruleGrid(game: Game, { submissions }: ClassReport): Markup {
  const scored = new Set(submissions.flatMap(({ rules }) => rules.map(({ id }) => id)));
  const ids = game.rules.map(({ id }) => id).filter((id) => scored.has(id));
  const head = ids.map((id) => {
    const lost = submissions.filter(
      ({ rules, failures, cases }) =>
        failures.some(({ rule }) => rule === id) ||
        (cases > 0 && rules.some((rule) => rule.id === id && !isKept(rule))),
    );
    return heading(markup`${id}<small>lost by ${lost.length}</small>`, '', ruleSentence(game, id));
  });
  const rows = submissions.map(
    (each, index) =>
      markup`<tr data-student="${index}"><th scope="row">${studentLink(each)}</th>${ids.map((id) => gridCell(each, id))}</tr>\n`,
  );
  return markup`<p class="quiet">✓&nbsp;kept · ✗&nbsp;broken, with any share still earned · ○&nbsp;not reached · –&nbsp;not run, or waived. <span data-shown></span></p>
    ${scrolling('rule-grid', 'Students by rules', [heading('Student'), head], rows)}`;
}
