/** The teacher's tables: read before anything is judged, so that a fault in one costs no time, and filled in after. */
import { UsageError } from '../../base/errors.ts';
import { OWN_PATHS, type Settings } from '../../model/settings.ts';
import { MOODLE } from '../download/sites/moodle.ts';
import type { Clues } from '../download/sites/site.ts';
import type { Sorted } from '../download/students.ts';
import type { Adjustment } from '../student.ts';
import { readAdjustments } from './adjustments.ts';
import { canvasColumn, canvasCsv } from './canvas.ts';
import { withGroupMembers } from './groups.ts';
import { checkSamePerson, classMembers, type Member } from './members.ts';
import { type Roster, readRoster } from './roster.ts';
import type { Grades } from './table.ts';
import { fillWorksheet, readWorksheet, type Worksheet } from './worksheet.ts';

export interface Tables {
  readonly roster?: Roster;
  readonly worksheet?: Worksheet;
}

export interface Gradebook {
  readonly members: readonly Member[];
  readonly adjustments: ReadonlyMap<string, readonly Adjustment[]>;
  /** The files that the sites import. */
  fill(students: Grades['students']): { readonly canvas: string; readonly moodle?: string };
}

export function tablePaths(settings: Settings): string[] {
  return OWN_PATHS.flatMap((name) => settings[name] ?? []);
}

export async function readTables(
  { roster, worksheet, encoding }: Settings,
  warn: Clues['warn'],
): Promise<Tables> {
  return {
    roster: roster === undefined ? undefined : await readRoster(roster, { encoding, warn }),
    worksheet: worksheet === undefined ? undefined : await readWorksheet(worksheet, { encoding, warn }),
  };
}

export interface GradebookRequest extends Tables {
  readonly download: Sorted;
  readonly settings: Settings;
  readonly gameTitle: string;
  readonly clues: Clues;
}

export async function openGradebook(request: GradebookRequest): Promise<Gradebook> {
  const { download, worksheet, settings, gameTitle, clues } = request;
  const { warn } = clues;
  if (worksheet && download.site && download.site !== MOODLE)
    throw new UsageError(
      `${worksheet.path}: its numbers are Moodle's, and the download is from ${download.site.name}`,
    );
  const anonymous = download.handIns.every((handIn) => handIn.anonymous);
  if (download.handIns.some((handIn) => handIn.anonymous)) {
    const unused = request.roster && anonymous ? ', and the roster was not used' : '';
    warn(
      `the download is anonymous, so Canvas cannot import canvas.csv${unused}; enter the grades by anonymous id, or download again once names are shown`,
    );
  }
  const roster = anonymous ? undefined : request.roster;
  const groups = worksheet ?? roster;
  const handIns = groups ? withGroupMembers(download.handIns, groups) : download.handIns;
  const participants = new Map(worksheet?.enrolled.map((student) => [student.id, student]));
  for (const handIn of handIns) {
    const student = participants.get(handIn.id);
    if (worksheet && student) checkSamePerson(handIn, student, handIns, worksheet);
  }
  const members = classMembers(handIns, roster, clues);
  const column = canvasColumn({ roster, assignment: settings.assignment, gameTitle, warn });
  const { adjustments, encoding, points: fullMarks } = settings;
  return {
    members,
    adjustments: adjustments
      ? await readAdjustments(adjustments, members, fullMarks, { encoding, warn })
      : new Map(),
    fill: (students) => ({
      canvas: canvasCsv(column, members, { fullMarks, students, warn }),
      moodle: worksheet && fillWorksheet(worksheet, { fullMarks, students, warn }),
    }),
  };
}
