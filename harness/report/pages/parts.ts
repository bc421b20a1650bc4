/** Small pieces that both kinds of page use. */

import { abridged } from '../../base/text.ts';
import type { Submission } from '../../class/grading/results.ts';
import type { RubricFinding } from '../../class/rubric/result.ts';
import type { Adjustment, Student } from '../../class/student.ts';
import type { Game } from '../../model/game.ts';
import { isBreach, type Verdict } from '../../model/result.ts';
import { type Content, type Markup, markup } from '../draw/markup.ts';
import { ruleName, ruleSentence, verdictName } from '../wording.ts';

const MOST_MESSAGE_LINES = 60;

/** A sign goes with each colour, for print and for readers who cannot tell the colours apart. */
export function verdictLook(verdict: Verdict): { readonly tone: string; readonly sign: string } {
  if (verdict === 'accepted') return { tone: 'good', sign: '✓' };
  if (verdict === 'wrong-answer') return { tone: 'bad', sign: '✗' };
  return verdict === 'no-submission' ? { tone: 'none', sign: '–' } : { tone: 'warn', sign: '!' };
}

export function verdictBadge(verdict: Verdict): Markup {
  const { tone, sign } = verdictLook(verdict);
  return markup`<span class="badge ${tone}"><span aria-hidden="true">${sign}</span> ${verdictName(verdict)}</span>`;
}

export function amount(points: number): string {
  return String(Math.round(points * 100) / 100);
}

export function signedAmount({ points }: Adjustment): string {
  return `${points < 0 ? '−' : '+'}${amount(Math.abs(points))}`;
}

export function nameOf({ name, id }: Student): string {
  return name.trim() === '' ? id : name;
}

export function studentLink(submission: Submission): Markup {
  return markup`<a href="${submission.page}" dir="auto">${nameOf(submission)}</a>`;
}

export function section(id: string, title: string, body: Content): Markup {
  return markup`<section id="${id}" aria-labelledby="${id}-title"><h2 id="${id}-title">${title}</h2>
    ${body}</section>\n`;
}

export function notice(tone: 'warn' | 'bad', title: string, body: Content): Markup {
  return markup`<div class="notice ${tone}"><h2><span class="sign" aria-hidden="true">!</span> ${title}</h2>${body}</div>\n`;
}

export function bullets(items: readonly Content[]): Content {
  return items.length > 0 && markup`<ul>${items.map((item) => markup`<li>${item}</li>`)}</ul>`;
}

export function disclosure(summary: Content, body: Content): Markup {
  return markup`<details><summary>${summary}</summary>${body}</details>`;
}

export function messagesBlock(text: string, mostLines: number = MOST_MESSAGE_LINES): Content {
  // A compiler's mark has to stay under its place, so such a text scrolls instead of wrapping.
  const kind = /^[\s|]*~*\^[~^\s]*$/m.test(text)
    ? markup`class="messages ruled" tabindex="0"`
    : markup`class="messages"`;
  return text.trim() !== '' && markup`<pre ${kind}><code>${abridged(text, mostLines)}</code></pre>`;
}

export function ruleLine(game: Game, rule: string | null, verdict?: Verdict): Markup {
  const isRule = rule !== null || isBreach({ rule, verdict });
  return markup`<p class="rule">${isRule && 'Rule '}<code class="tag">${ruleName(rule, verdict)}</code> ${ruleSentence(game, rule, verdict)}</p>`;
}

export function findingLine({ file, line, message }: RubricFinding): Markup {
  const place = file !== null && markup`<code>${file}${line !== null && `:${line}`}</code> `;
  return markup`${place}${message}`;
}

export function bar(share: number, tone: string = ''): Markup {
  return markup`<span class="bar ${tone}" aria-hidden="true"><span style="width:${share * 100}%"></span></span>`;
}
