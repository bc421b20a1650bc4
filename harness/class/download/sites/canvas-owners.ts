/**
 * `name_[LATE_]USER_ATTACHMENT_file`. A name may end in a number and a file's name may start with one, so
 * `group_1_4211_98765_Main.java` has two readings. The rest of the download has to settle which holds.
 */
import { UsageError } from '../../../base/errors.ts';
import { groupBy } from '../../../base/lists.ts';
import type { Clues, TopEntry, Upload } from './site.ts';

export interface CanvasUpload extends Upload {
  readonly file: string;
  readonly late: boolean;
  readonly anonymous: boolean;
  /** Later uploads have higher numbers. A text or a link has none. */
  readonly attachment: number;
}

const REST = String.raw`(?:(?<attachment>\d+)_|(?=(?:text|link)\.html$))(?<file>.+)$`;
/** An anonymous id has five letters or digits. */
const ANONYMOUS = new RegExp(
  String.raw`^(?<late>LATE_)?(?<name>anon)_(?!LATE_)(?!\d{1,4}_|\d{6,}_)(?<id>[a-z\d]+)_${REST}`,
  'is',
);
const NAMED = new RegExp(String.raw`^(?<name>.*?)_(?<late>LATE_)?(?<id>\d+)_${REST}`, 'is');

export function isCanvasName(name: string): boolean {
  return ANONYMOUS.test(name) || NAMED.test(name);
}

function read(entry: TopEntry, pattern: RegExp): CanvasUpload {
  const { name, late, id = '', attachment = 0, file = '' } = pattern.exec(entry.name)?.groups ?? {};
  const anonymous = pattern === ANONYMOUS;
  return {
    entry,
    id,
    name: name || id,
    late: Boolean(late),
    attachment: Number(attachment),
    file,
    anonymous,
  };
}

/** Canvas writes a name in lower case, so `anon_smith_1_2_…` may be a student's. */
const mayBeNamed = ({ name }: TopEntry): boolean =>
  /^anon_[a-z\d]+_(?:LATE_)?\d+_/.test(name) && NAMED.test(name);

function readingsOf(entry: TopEntry, allAnonymous: boolean): CanvasUpload[] {
  if (ANONYMOUS.test(entry.name) && (allAnonymous || !mayBeNamed(entry))) return [read(entry, ANONYMOUS)];
  const readings = [read(entry, NAMED)];
  for (const { name, id, attachment, file, late } of readings) {
    const next = late || attachment === 0 ? null : new RegExp(`^${REST}`, 's').exec(file)?.groups;
    if (!next) break;
    const moved = { name: `${name}_${id}`, id: String(attachment), attachment: Number(next.attachment ?? 0) };
    readings.push({ entry, late, anonymous: false, file: next.file as string, ...moved });
  }
  return readings;
}

/** One user has one name, and an attachment is one file. */
function clash(one: CanvasUpload, other: CanvasUpload): boolean {
  return one.name !== other.name || (one.attachment > 0 && one.attachment === other.attachment);
}

/** Each test strikes out readings, unless it would leave a file none. The surest come first. */
function testsOn(all: readonly CanvasUpload[][], clues: Clues): ((reading: CanvasUpload) => boolean)[] {
  const sure = all.filter((readings) => readings.length === 1).flat();
  const owners = new Set(sure.map(({ name, id }) => `${name} ${id}`));
  const byId = groupBy(all.flat(), ({ id }) => id);
  const rivals = (reading: CanvasUpload): CanvasUpload[] =>
    (byId.get(reading.id) ?? []).filter(({ entry }) => entry !== reading.entry);
  const attachments = sure.flatMap(({ attachment }) => attachment || []).sort((a, b) => a - b);
  const [least = Number.NaN, most = Number.NaN] = [attachments[0], attachments.at(-1)];
  const isNear = ({ attachment }: CanvasUpload, times: number): boolean =>
    attachment * times >= least && attachment <= most * times;
  const siblings = new Map(all.flatMap((readings) => readings.map((each) => [each, readings] as const)));
  // Where two doubtful files clash, a small number is taken for the end of both names.
  const givesWay = (reading: CanvasUpload, rival: CanvasUpload): boolean =>
    siblings.get(rival)?.length === 1 ||
    [reading, rival].every((each) =>
      siblings.get(each)?.some(({ attachment }) => attachment > each.attachment && Number(each.id) < 100),
    );
  return [
    ({ name, id }) => owners.has(`${name} ${id}`),
    ({ id }) => clues.enrolled.has(id),
    (reading) => !rivals(reading).some((rival) => clash(reading, rival) && givesWay(reading, rival)),
    // The attachments of one assignment are numbered close together.
    (reading) =>
      isNear(reading, 1.5) &&
      (siblings.get(reading) ?? []).every(
        (other) => other === reading || (other.attachment > 0 && !isNear(other, 10)),
      ),
    ({ id }) => clues.graded.has(id),
  ];
}

export function canvasUploads(entries: readonly TopEntry[], clues: Clues): CanvasUpload[] {
  const allAnonymous = entries.every(({ name }) => ANONYMOUS.test(name)) && !entries.every(mayBeNamed);
  const all = entries.map((entry) => readingsOf(entry, allAnonymous));
  const tests = testsOn(all, clues);
  return all.map((readings) => {
    const [first, second] = tests.reduce(
      (left, test) => (left.length > 1 && left.some(test) ? left.filter(test) : left),
      readings,
    ) as [CanvasUpload, CanvasUpload?];
    if (!second) return first;
    throw new UsageError(
      `${first.entry.name}: it may belong to Canvas user ${first.id} or ${second.id}; ${clues.enrolled.size > 0 ? '' : "give Canvas's gradebook export as --roster, or "}rename the file`,
    );
  });
}
