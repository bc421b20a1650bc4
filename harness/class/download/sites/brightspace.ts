/** `12345-67890 - First Last - Oct 14, 2026 1200 PM`, as a folder or in front of a file's name. */
import { UsageError } from '../../../base/errors.ts';
import { readMoment } from '../../../base/time.ts';
import { isArchiveName } from '../../../programs/archives/names.ts';
import { byStudent, type CourseSite, handInOf, itemsOf, type Upload } from './site.ts';

const NAME =
  /^(?<user>\d+)-(?<folder>\d+) ?- (?<name>.+?) ?- (?<time>(?:[^-]*\b20\d\d|20\d\d-\d\d-\d\d),? [^-]*\d\d[^-]*?)(?: - (?<file>.+))?$/s;

type Timed = Upload & { readonly time: string };

/** NaN for a date that cannot be read. */
const minuteOf = (time: string): number => readMoment(time)?.wall ?? Number.NaN;

/** Students add a forgotten file in an upload of its own, so uploads add up. An archive is the whole work. */
function standing(uploads: readonly [Timed, ...Timed[]]): [Timed, ...Timed[]] {
  const [{ time }] = uploads;
  if (uploads.every((each) => each.time === time)) return [...uploads];
  const unread = uploads.find((each) => Number.isNaN(minuteOf(each.time)));
  if (unread) {
    throw new UsageError(
      `${unread.entry.name}: its date cannot be read, so it is not clear which upload is the last; remove the earlier ones`,
    );
  }
  const ordered = uploads.toSorted((a, b) => minuteOf(a.time) - minuteOf(b.time));
  const whole = ordered.findLast(({ entry, file }) =>
    itemsOf(entry, file).some(({ path }) => isArchiveName(path.join('/'))),
  );
  return ordered.slice(whole ? ordered.findIndex((each) => each.time === whole.time) : 0) as [Timed];
}

export const BRIGHTSPACE: CourseSite = {
  name: 'Brightspace',
  index: 'index.html',
  hasOwnNumbers: true,
  recognises: (name) => name.length < 1000 && NAME.test(name),
  async handIns(entries, { warn }) {
    const uploads = entries.map((entry) => {
      const { user, ...found } = NAME.exec(entry.name)?.groups ?? {};
      return { entry, id: user, ...found } as Timed;
    });
    const students = byStudent(uploads).map(standing);
    const joined = students.filter((own) => own.some(({ time }) => time !== own[0].time));
    if (joined.length > 0) {
      const ids = joined.map(([{ id }]) => id).join(', ');
      warn(`several uploads were put together, a later file replacing one of its name: ${ids}`);
    }
    return students.map((own) => ({ ...handInOf(own), at: readMoment(own.at(-1)?.time ?? '') }));
  },
};
