/** What the course sites say about a student in the name of a file or folder. */

export type CourseSite = 'Moodle' | 'Canvas' | 'Gradescope';

export interface SiteName {
  readonly site: CourseSite;
  readonly id: string;
  readonly name: string;
  readonly late: boolean;
  /** The student's own name for the file, where the site has put its prefix in front of it. */
  readonly file?: string;
  /** Later uploads have higher numbers. */
  readonly upload: number;
}

const MOODLE = /^(?<name>.*?)_(?:(?<id>\d+)?_)?assignsubmission_[a-z]+(?:_(?<file>.*))?$/s;
const UPLOAD = String.raw`(?:(?<upload>\d+)_|(?=(?:text|link)\.html$))(?<file>.+)$`;
const CANVAS_ANONYMOUS = new RegExp(
  String.raw`^(?<late>LATE_)?(?<name>anon)_(?!LATE_)(?<id>[a-z\d]+)_${UPLOAD}`,
  'is',
);
const CANVAS = new RegExp(String.raw`^(?<name>.*?)_(?<late>LATE_)?(?<id>\d+)_${UPLOAD}`, 'is');
const GRADESCOPE = /^submission_(?<id>\d+)$/;

const PATTERNS = [
  ['Moodle', MOODLE],
  ['Canvas', CANVAS_ANONYMOUS],
  ['Canvas', CANVAS],
  ['Gradescope', GRADESCOPE],
] as const;

export function readSiteName(entry: string): SiteName | undefined {
  for (const [site, pattern] of PATTERNS) {
    const found = pattern.exec(entry)?.groups;
    if (!found) continue;
    const name = found.name || entry;
    const upload = Number(found.upload ?? 0);
    return {
      site,
      id: found.id ?? name,
      name,
      late: Boolean(found.late),
      file: found.file || undefined,
      upload,
    };
  }
  return undefined;
}

/** Canvas numbers a name that it has seen before, which breaks `import board` and `#include "board.h"`. */
export function withoutCanvasSuffix(file: string): string {
  return file.replace(/(?<=.)-(?:\d|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})(?=\.[^.]+$)/, '');
}
