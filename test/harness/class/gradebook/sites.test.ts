/** Generated classes on each site, from the download and the teacher's tables to the gradebook. */

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { UsageError } from '../../../../harness/base/errors.ts';
import { sortByStudent } from '../../../../harness/class/download/students.ts';
import { openGradebook, readTables } from '../../../../harness/class/gradebook/gradebook.ts';
import { defaultSettings } from '../../../../harness/model/settings.ts';
import { noClues } from '../../../support/class.ts';
import { scratch } from '../../../support/scratch.ts';

const word = fc.constantFrom(
  'Sample',
  'lab',
  'group',
  'anon',
  '1',
  '7',
  '2026',
  'Образец',
  '样本',
  'عينة',
  'Próbka',
);
const names = fc
  .tuple(word, fc.array(fc.tuple(fc.constantFrom(' ', '_', '-'), word), { maxLength: 2 }))
  .map((parts) => parts.flat(2).join(''));
const fileNames = fc.constantFrom(
  'main.py',
  '7_main.py',
  '12_34_a.py',
  'a - b.py',
  'x_attempt_1.py',
  'Задача.py',
);

/** Few numbers, so that a group's, a participant's and those in names collide. */
const classes = fc.record({
  students: fc.uniqueArray(
    fc.record({
      id: fc.integer({ min: 1, max: 12 }).map(String),
      name: names,
      file: fileNames,
      uploads: fc.nat(2),
      late: fc.boolean(),
      group: fc.nat(2),
    }),
    { selector: ({ id }) => id, minLength: 1, maxLength: 6 },
  ),
  groups: fc.option(fc.uniqueArray(names, { minLength: 3, maxLength: 3 }), { freq: 2 }),
  withTable: fc.boolean(),
});

/** Who hands in: each student, or each group through its first member. Each file holds its owner's mark. */
function ownersIn({ students, groups }) {
  if (!groups) return students.map((each) => ({ ...each, members: [each], mark: `student ${each.id}` }));
  return groups.flatMap((name, group) => {
    const members = students.filter((each) => each.group === group);
    return members.length === 0
      ? []
      : { ...members[0], name, groupId: group + 1, members, mark: `group ${group}` };
  });
}

/** The content of an owner's uploads, the last being the one to grade. */
const versions = ({ uploads, mark }) => ['draft', mark].slice(2 - uploads);

const SITES = {
  Moodle: {
    files: (owner) => [
      [
        `${owner.name.replaceAll('_', ' ')}_${owner.groupId ?? owner.id}_assignsubmission_file/${owner.file}`,
        owner.mark,
      ],
    ],
    // Nothing but the worksheet tells a group from a student.
    needsTable: true,
    table: ({ students, groups }) => [
      'worksheet',
      ['Identifier', 'Full name', 'Status', ...(groups ? ['Group'] : []), 'Grade', 'Maximum Grade', 'Week'],
      ...students.map(({ id, name, group }) => [
        `Participant ${id}`,
        name,
        '-',
        ...(groups ? [groups[group]] : []),
        '',
        '50.00',
        4,
      ]),
    ],
    grades: ({ moodle }) =>
      moodle &&
      parse(moodle, { columns: true, bom: true }).map((row) => [row.Identifier.split(' ')[1], row.Grade]),
  },
  Canvas: {
    files: (owner) => {
      const name = owner.name
        .replace(/_(\d+)_/g, '$1')
        .toLowerCase()
        .replace(/[^\p{L}\p{N}_]/gu, '');
      const prefix = `${name}${owner.late ? '_LATE' : ''}_${owner.id}`;
      return versions(owner).map((content, at) => [
        `${prefix}_${5000 + 10 * owner.id + at}_${owner.file}`,
        content,
      ]);
    },
    needsTable: true,
    table: ({ students, groups }) => [
      'roster',
      ['Student', 'ID', 'Section', 'group_name', 'HW (5)'],
      ['Points Possible', '', '', '', 50],
      ...students.map(({ id, name, group }) => [name, id, 'S', groups?.[group] ?? '', '']),
    ],
    grades: ({ canvas }, withTable) =>
      withTable &&
      parse(canvas)
        .slice(2)
        .map((row) => [row[1], row[3]]),
  },
  Blackboard: {
    idOf: ({ id }) => `s_${id}`,
    files: (owner) =>
      owner.members.flatMap(({ id, name }) =>
        versions(owner).flatMap((content, at) => {
          const attempt = `Lab_1 2_s_${id}_attempt_2026-10-${['09', '14'][at]}-12-00-00`;
          return [
            [`${attempt}.txt`, `Name: ${name} (s_${id})\n`],
            [`${attempt}_${at}${owner.file}`, content],
          ];
        }),
      ),
  },
  Brightspace: {
    files: (owner) =>
      owner.members.flatMap(({ id, name }) =>
        versions(owner).map((content, at) => [
          `${id}-77 - ${name} - Oct 9, 2026 ${['905 AM', '1200 PM'][at]} - ${owner.file}`,
          content,
        ]),
      ),
  },
  Gradescope: {
    files: (owner) => [[`submission_${13 - owner.id}/${owner.file}`, owner.mark]],
    index: (owners) => [
      'submission_metadata.yml',
      owners
        .map(({ id, members }) => {
          const submitters = members.map((each) => ({ ':name': each.name, ':sid': each.id }));
          return `submission_${13 - id}:\n  :submitters: ${JSON.stringify(submitters)}\n`;
        })
        .join('...\n'),
    ],
  },
};

const listed = ([path, content]) => ({
  path: path.split('/'),
  kind: 'file',
  open: async () => Readable.from([Buffer.from(content)]),
});

test.each(Object.entries(SITES))(
  'on %s, each file and grade reaches its owner, or the run stops',
  async (name, site) => {
    const { idOf = ({ id }) => id } = site;
    const plainRoster = ({ students }) => [
      'roster',
      ['id', 'name'],
      ...students.map((each) => [idOf(each), each.name]),
    ];
    const path = join(scratch(), 'table.csv');
    const endings = { graded: 0, stopped: 0 };

    async function grade(generated) {
      const owners = ownersIn(generated).filter(({ uploads }) => uploads > 0);
      fc.pre(owners.length > 0);
      const withTable = generated.withTable || Boolean(generated.groups && site.needsTable);
      const [kind, ...rows] = (site.table ?? plainRoster)(generated);
      writeFileSync(path, stringify(rows));
      const settings = { ...defaultSettings(), ...(withTable && { [kind]: path }) };
      const tables = await readTables(settings, () => {});
      const clues = { ...noClues(), enrolled: new Set(tables.roster?.enrolled.map(({ id }) => id)) };
      const files = [...owners.flatMap(site.files), ...(site.index ? [site.index(owners)] : [])];
      const download = await sortByStudent(files.map(listed), clues);
      const { members, fill } = await openGradebook({
        ...tables,
        download,
        settings,
        gameTitle: 'HW',
        clues,
      });

      const wanted = new Map(
        owners.flatMap(({ members, mark }) => members.map((each) => [idOf(each), mark])),
      );
      const got = new Map();
      for (const { id, handIn } of members) {
        const kept = new Map(handIn?.items.map((item) => [item.path.join('/'), item]));
        if (handIn)
          got.set(
            id,
            (await Promise.all([...kept.values()].map(async ({ open }) => text(await open())))).join(),
          );
      }
      expect([download.site.name, got]).toEqual([name, wanted]);

      const pointsOf = (mark) => (mark ? 2 + 2 * owners.findIndex((each) => each.mark === mark) : 0);
      const filled = fill(members.map(({ id, name }) => ({ id, name, points: pointsOf(got.get(id)) })));
      const written = site.grades?.(filled, withTable);
      if (!written) return;
      const earned = written.flatMap(([id, grade]) => (Number(grade) > 0 ? [[id, Number(grade)]] : []));
      expect(new Map(earned)).toEqual(new Map([...wanted].map(([id, mark]) => [id, pointsOf(mark) / 2])));
    }

    const property = fc.asyncProperty(classes, (generated) =>
      grade(generated).then(
        () => void endings.graded++,
        (error) => {
          if (!(error instanceof UsageError)) throw error;
          endings.stopped++;
        },
      ),
    );
    await fc.assert(property, { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 400) });
    expect(endings.graded).toBeGreaterThan(4 * endings.stopped);
  },
);
