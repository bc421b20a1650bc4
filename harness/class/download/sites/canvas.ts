/** A flat download, in which Canvas has also numbered each file name that it had seen before. */
import { UsageError } from '../../../base/errors.ts';
import { countEach } from '../../../base/lists.ts';
import { isArchiveName } from '../../../programs/archives/names.ts';
import { type CanvasUpload, canvasUploads, isCanvasName } from './canvas-owners.ts';
import { byStudent, type Clues, type CourseSite, type HandIn, handInOf, peek } from './site.ts';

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

export const CANVAS: CourseSite = {
  name: 'Canvas',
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
      handIns.push({ ...handInOf(named), late: uploads.some(({ late }) => late), anonymous });
    }
    return handIns;
  },
};
