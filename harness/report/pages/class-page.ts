/** The teacher's page, index.html. It shows everything, whatever the students are shown. */

import { countEach } from '../../base/lists.ts';
import { plural } from '../../base/text.ts';
import type { ClassReport } from '../../class/grading/results.ts';
import { policySentence } from '../../class/late/lateness.ts';
import { nameKey, type Student } from '../../class/student.ts';
import type { Game } from '../../model/game.ts';
import type { FeedbackLevel } from '../../model/settings.ts';
import { type Content, type Markup, markup } from '../draw/markup.ts';
import { groupByMistake } from '../mistake-groups.ts';
import { copyCards, editCards, mistakeCards, readingCards } from './class-groups.ts';
import { alerts, overview } from './class-overview.ts';
import { classTable, ruleGrid } from './class-tables.ts';
import { type Assets, htmlDocument } from './document.ts';
import { section } from './parts.ts';

const SHOWN: Readonly<Record<FeedbackLevel, string>> = {
  verdict: 'the verdict, but no rule and no case',
  rule: 'the broken rules, but no case',
  'board-only': 'each mistake with its case and diagnosis, but no line',
  board: 'each mistake with its case, diagnosis and line, but no edit',
  repair: 'each mistake with its case, diagnosis, line and edit',
};

function record({ seed, cases, settings, versions, feedback, submissions }: ClassReport): Markup {
  const sandboxes = new Set(submissions.filter((each) => each.cases > 0).map(({ sandbox }) => sandbox));
  const facts = {
    Cases: `${cases.toLocaleString('en-US')}, frozen from seed ${seed}`,
    'Guided search': settings.guided ? `up to ${plural(settings.guided, 'more run')} of each program` : '',
    Tasks: settings.tasks.join(', '),
    Limits: `${settings.timeLimit} s and ${settings.memoryLimit} MiB per case`,
    'Using other files or streams than those asked for': settings.strict ? 'fails' : 'is only noted',
    Lateness: settings.late ? policySentence(settings.late) : '',
    Sandbox: [...sandboxes].join(', '),
    "Students' pages show": SHOWN[feedback],
    'An appeal': markup`<code>antlion appeal FOLDER ID</code> runs one student again, on the same cases`,
    Versions: Object.entries(versions)
      .map(([tool, version]) => `${tool} ${version}`)
      .sort()
      .join(' · '),
  };
  const rows = Object.entries(facts).map(
    ([name, value]) => value && markup`<dt>${name}</dt><dd>${value}</dd>`,
  );
  return markup`<dl class="card record">${rows}</dl>`;
}

/** Many lists show a name alone, so one that two students share gets its id. */
function withDistinctNames(report: ClassReport): ClassReport {
  const times = countEach([...report.submissions, ...report.ungraded].map(({ name }) => nameKey(name)));
  const distinct = <Each extends Student>(each: Each): Each =>
    (times.get(nameKey(each.name)) ?? 0) > 1 && each.name.trim() !== ''
      ? { ...each, name: shownWithId(each) }
      : each;
  return {
    ...report,
    submissions: report.submissions.map(distinct),
    ungraded: report.ungraded.map(distinct),
  };
}

const shownWithId = ({ id, name }: Student): string => (name === id ? id : `${name} (${id})`);

export function classPage(game: Game, given: ClassReport, assets: Assets): string {
  const report = withDistinctNames(given);
  const groups = groupByMistake(game, report.submissions);
  const sections: [id: string, title: string, body: Content][] = [
    ['mistakes', 'Mistakes', mistakeCards(game, report, groups)],
    ['edits', 'Edits', editCards(report)],
    ['students', 'Students', classTable(report, groups)],
    ['copies', 'Copies', copyCards(report)],
    ['rules', 'Rules', ruleGrid(game, report)],
    ['open-points', 'Open points', game.readings.length > 0 && readingCards(game, report)],
    ['run', 'This run', record(report)],
  ];
  const present = sections.filter(([, , content]) => content);
  const size = plural(report.submissions.length + report.ungraded.length, 'student');
  const body = markup`<div class="page"><header class="top"><div><p class="eyebrow">Class report</p><h1>${report.title}</h1>
    <p class="quiet">${size} · ${plural(report.cases, 'case')} · seed ${report.seed}</p></div>
    <nav aria-label="Sections">${present.map(([id, title]) => markup`<a href="#${id}">${title}</a>`)}</nav></header>
    <main>${alerts(game, report)}${overview(report)}${present.map(([id, title, content]) => section(id, title, content))}</main>
    <footer>This page names every student, so keep it to yourself. The page behind each name is theirs alone, and safe to send on.</footer></div>`;
  return htmlDocument(`${report.title} · class report`, body, assets.teacher);
}
