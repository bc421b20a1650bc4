/** A flat download, in which Canvas has also numbered each file name that it had seen before. */
import { UsageError } from '../../../base/errors.ts';
import { countEach } from '../../../base/lists.ts';
import { isArchiveName, isProgramName } from '../../../programs/archives/names.ts';
import { type CanvasUpload, canvasUploads, isCanvasName } from './canvas-owners.ts';
import { byStudent, type Clues, type CourseSite, type HandIn, handInOf, peek, type Return } from './site.ts';

const NUMBER = String.raw`(?<=.)-(?:\d+|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})`;
/** Canvas takes all of `.lib.js` for the extension. */
const SUFFIX = new RegExp(String.raw`${NUMBER}(?=(?:\.[A-Za-z][A-Za-z\d]*)*(?:\.[^.]+)?$)`);
/** Taken off with no evidence, since Canvas is far likelier to have put it there. */
const USUAL_SUFFIX = /-(?:\d|[\da-f-]{36})\.[^.]+$/;

const literal = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');

/** By its whole name, by a quoted path without the extension, or by an import. */
function isNamedIn(text: string, file: string): boolean {
  const stem = literal(file.replace(/(?<=.)\.[^.]*$/, ''));
  const ways = [
    String.raw`(?<![\w.-])${literal(file)}(?![\w-])`,
    `["'\`/]${stem}["'\`]`,
    String.raw`\b(?:import|from) ${stem}(?![\w-])`,
  ];
  return new RegExp(ways.join('|'), 'i').test(text);
}

/** `game-1.lib.js` may be Canvas's name for `game.lib.js`, and `lab-4.h` the student's own. The other files tell. */
async function withOwnNames(
  uploads: readonly CanvasUpload[],
  { command = '' }: Clues,
): Promise<CanvasUpload[]> {
  if (!uploads.some(({ file }) => SUFFIX.test(file))) return [...uploads];
  const texts: string[] = [];
  for (const { entry, file } of uploads)
    texts.push(uploads.length > 1 && !isArchiveName(file) ? await peek(entry) : '');
  const given = [...new Set(uploads.map(({ file }) => file))];
  const claims = countEach(given.map((file) => file.replace(SUFFIX, '')));
  return uploads.map((upload, at) => {
    const { file } = upload;
    const bare = file.replace(SUFFIX, '');
    const others = [command, ...texts.toSpliced(at, 1)].join('\n');
    if (bare === file || isNamedIn(others, file) || claims.get(bare) !== 1) return upload;
    const isUsual = USUAL_SUFFIX.test(file) && claims.size === given.length;
    return isUsual || isNamedIn(others, bare) ? { ...upload, file: bare } : upload;
  });
}

/**
 * Canvas takes the first two numbers of a name for the user and the attachment, so none is left in the student's name.
 * It drops a file whose last piece starts with `link`. No text can stand in for an upload such as a PDF.
 */
function wayBack(uploads: readonly CanvasUpload[]): Return | undefined {
  const attachments = uploads
    .filter(
      ({ attachment, file }) =>
        attachment > 0 && (isProgramName(file) || isArchiveName(file) || /\.(txt|md)$/i.test(file)),
    )
    .filter((upload, _, all) => upload === all.findLast(({ file }) => file === upload.file))
    .sort((one, other) => Number(/\.(txt|md)$/i.test(one.file)) - Number(/\.(txt|md)$/i.test(other.file)))
    .map(({ name, id, attachment, anonymous, file, entry }) => {
      const letters = name
        .toLowerCase()
        .replace(/\P{L}/gu, '')
        .replace(/^(anon)?$/, 'student');
      const last = file.replace(/[\\:\p{Cc}]/gu, '-').replace(/(?<=^|_)link(?=[^_]*$)/, 'feedback-link');
      const path = `${anonymous ? 'anon' : letters}_${id}_${attachment}_${last}`;
      return { path, file, item: entry.items[0], isArchive: isArchiveName(file) };
    });
  return attachments.length > 0 ? { owner: uploads[0]?.name as string, attachments } : undefined;
}

export const CANVAS: CourseSite = {
  name: 'Canvas',
  marksLate: true,
  feedbackZip: 'canvas-feedback.zip',
  recognises: isCanvasName,
  async handIns(entries, clues) {
    const students = byStudent(canvasUploads(entries, clues).sort((a, b) => a.attachment - b.attachment));
    const handIns: HandIn[] = [];
    for (const uploads of students) {
      const [{ id, entry, anonymous }] = uploads;
      const repeats = new Set(uploads.map(({ file }) => file)).size < uploads.length;
      if (students.length === 1 && (repeats || (uploads.length > 1 && entry.isFolder))) {
        throw new UsageError(
          `${entry.name} and the rest read as Canvas's names for the uploads of one student, ${id}; if they are several students', rename them`,
        );
      }
      if (repeats) clues.warn(`${id} has two files of one name; the later upload was taken`);
      const named = (await withOwnNames(uploads, clues)) as [CanvasUpload];
      const late = uploads.some((each) => each.late);
      handIns.push({ ...handInOf(named), late, anonymous, wayBack: wayBack(named) });
    }
    return handIns;
  },
};
