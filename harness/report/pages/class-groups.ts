/** The class in groups: by mistake, by the edit that mends it, and by the reading of each open point. */

import { plural } from '../../base/text.ts';
import type { ClassReport, Submission } from '../../class/grading/results.ts';
import type { Game, Reading } from '../../model/game.ts';
import { type Content, type Markup, markup } from '../draw/markup.ts';
import { type EditGroup, groupByEdit } from '../edit-groups.ts';
import { editPlace, editRows } from '../faulty-lines.ts';
import type { MistakeGroup } from '../mistake-groups.ts';
import { evidence } from './evidence.ts';
import { bar, disclosure, messagesBlock, ruleLine, studentLink } from './parts.ts';
import { editTable } from './source.ts';

/** Later groups start closed, and still later ones out of sight, so that the class table stays within reach. */
const OPEN_GROUPS = 3;
const LISTED_GROUPS = 12;
/** Groups after these have no picture, so that the page of a huge class stays light. */
const DRAWN_GROUPS = 60;
const NAMES_IN_SIGHT = 12;
const MOST_MESSAGE_LINES = 12;

export function groupAnchor(index: number): string {
  return `mistake-${index + 1}`;
}

function nameList(members: readonly Submission[]): Markup {
  return markup`<ul class="names">${members.map((member) => markup`<li>${studentLink(member)}</li>`)}</ul>`;
}

function names(members: readonly Submission[]): Markup {
  const list = nameList(members);
  return members.length > NAMES_IN_SIGHT ? disclosure(`Show the ${members.length} names`, list) : list;
}

function groupEvidence(game: Game, report: ClassReport, group: MistakeGroup, index: number): Markup {
  const { members, example, exampleOf } = group;
  const whose = (what: string): Content =>
    members.length > 1 && markup`<p class="quiet">${what}, from ${studentLink(exampleOf)}.</p>`;
  if (!example)
    return markup`${names(members)}${messagesBlock(exampleOf.messages, MOST_MESSAGE_LINES)}${whose('One of the messages')}`;
  return markup`${ruleLine(game, example.rule, example.verdict)}${names(members)}${evidence(game, report.settings, exampleOf, example, index < DRAWN_GROUPS ? 'teacher' : 'undrawn')}
    ${whose('The smallest case in this group')}`;
}

function groupCard(game: Game, report: ClassReport, group: MistakeGroup, index: number): Markup {
  const { sentence, diagnosed, members, example } = group;
  const remarks = [
    game.tasks.length > 1 && example?.task,
    example && !diagnosed && 'no diagnosis, so the causes may differ',
  ];
  return markup`<details class="card group" id="${groupAnchor(index)}"${index < OPEN_GROUPS && markup` open`}>
    <summary><h3><span class="count">${plural(members.length, 'student')}</span> <span>${sentence} <span class="quiet">${remarks.filter(Boolean).join(' · ')}</span></span></h3></summary>
    ${groupEvidence(game, report, group, index)}</details>\n`;
}

export function copyCards({ copies = [], submissions, ungraded }: ClassReport): Content {
  const byId = new Map(submissions.map((each) => [each.id, each]));
  const cards = copies.map(({ ids, tokens }) => {
    const unlisted = ungraded
      .filter(({ id }) => ids.includes(id))
      .map(({ id }) => markup`<p>Not graded: <bdi>${id}</bdi></p>`);
    return markup`<div class="card"><h3>${ids.length} submissions share all their ${plural(tokens, 'word or sign', 'words and signs')}</h3>
      ${names(ids.flatMap((id) => byId.get(id) ?? []))}${unlisted}</div>\n`;
  });
  return (
    cards.length > 0 && [
      markup`<p class="quiet">These are the same apart from spacing and comments. Short programs can be so by chance, and no grade is touched.</p>`,
      cards,
    ]
  );
}

export function mistakeCards(game: Game, report: ClassReport, groups: readonly MistakeGroup[]): Content {
  if (groups.length === 0) return markup`<p class="card">No program that ran made a mistake.</p>`;
  const cards = groups.map((group, index) => groupCard(game, report, group, index));
  const rarer = cards.splice(LISTED_GROUPS);
  return [
    cards,
    rarer.length > 0 &&
      markup`<details class="rarer"><summary>${plural(rarer.length, 'more mistake')}</summary>${rarer}</details>`,
  ];
}

function editCard({ sentence, members }: EditGroup, index: number): Markup {
  const edits = members.flatMap(({ submission, mended }) =>
    mended.map(
      ({ failure, repair }) =>
        markup`<li class="source"><p>${studentLink(submission)} <span class="quiet">${editPlace(repair)}</span></p>${editTable(editRows(failure, repair))}</li>`,
    ),
  );
  const isOpen = index < OPEN_GROUPS && edits.length <= NAMES_IN_SIGHT;
  return markup`<details class="card group"${isOpen && markup` open`}>
    <summary><h3><span class="count">${plural(members.length, 'student')}</span> <span>${sentence}</span></h3></summary>
    <ul class="edits">${edits}</ul></details>\n`;
}

export function editCards({ submissions }: ClassReport): Content {
  const groups = groupByEdit(submissions);
  return (
    groups.length > 0 && [
      markup`<p class="quiet">Students whom the same kind of edit helps. Each edit was run, and mends one mistake; the program may have others.</p>`,
      groups.map(editCard),
    ]
  );
}

function readingCard({ id, question, values, untestedUnlessPinned }: Reading, report: ClassReport): Markup {
  const pinned = values.find((value) => value.id === report.settings.readings[id]);
  const known = report.submissions.filter(({ readings }) => readings[id] !== undefined);
  const rows = values.map((value) => {
    const members = known.filter(({ readings }) => readings[id] === value.id);
    const who = members.length > 0 && disclosure('Who', nameList(members));
    return markup`<li><div><code class="tag">${value.id}</code> ${value.sentence}${who}</div>${bar(members.length / known.length)}<b>${members.length}</b></li>`;
  });
  const pin = markup`<code>--reading ${id}=VALUE</code>`;
  let body = markup`<ul class="shares wordy">${rows}</ul>
    <p class="quiet">Each of these is accepted. To require one, regrade with ${pin}.</p>`;
  if (pinned) body = markup`<p>Pinned to <code>${pinned.id}</code> for everyone: ${pinned.sentence}</p>`;
  else if (known.length === 0) {
    const why = untestedUnlessPinned
      ? markup`Not tested, unless you pin it with ${pin}`
      : 'No program met this point';
    body = markup`<p class="quiet">${why} (values: ${values.map((value) => value.id).join(', ')}).</p>`;
  }
  return markup`<article class="card"><h3>${question} <code class="tag">${id}</code></h3>${body}</article>\n`;
}

export function readingCards(game: Game, report: ClassReport): Content {
  return game.readings.map((reading) => readingCard(reading, report));
}
