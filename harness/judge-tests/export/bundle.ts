/** What an export is before it touches the disk. */
import { buffer } from 'node:stream/consumers';
import { ZipFile } from 'yazl';
import type { Game } from '../../model/game.ts';
import type { Outcome } from '../../model/program.ts';
import type { Settings } from '../../model/settings.ts';
import type { JudgeTest } from '../generate/describe-tests.ts';

/** Contents by path, with `/` between folders. */
export type Files = Readonly<Record<string, string | Uint8Array>>;

export interface Bundle {
  readonly files: Files;
  /** What the teacher has to know before using it. */
  readonly notes: readonly string[];
  /** Its judge wants one folder in the zip, named like the zip, with everything inside. */
  readonly wrapped?: boolean;
}

export interface TestBundle extends Bundle {
  /** Where each test's input is, in the order of the tests. */
  readonly inputPaths: readonly string[];
}

export interface ExportRequest {
  readonly game: Game;
  readonly tests: readonly JudgeTest[];
  readonly settings: Settings;
  /** How each wrong program that was run first fails, by its path; null where it passes every test. */
  readonly failures?: ReadonlyMap<string, Outcome['status'] | null>;
}

export function under(folder: string, files: Files): Files {
  return Object.fromEntries(Object.entries(files).map(([path, content]) => [`${folder}/${path}`, content]));
}

export function merged(parts: readonly Files[]): Files {
  return Object.fromEntries(parts.flatMap((part) => Object.entries(part)));
}

/** Judges want LF, and one at the end of any file that is not empty. */
export function textFile(text: string): string {
  const lines = text.replaceAll('\r\n', '\n');
  return lines === '' || lines.endsWith('\n') ? lines : `${lines}\n`;
}

export function isScript(content: string | Uint8Array): boolean {
  return content.slice(0, 2).toString() === '#!';
}

/** The same files give the same bytes, on any day and in any time zone. */
export function zipped(files: Files): Promise<Uint8Array> {
  const zip = new ZipFile();
  const options = { mtime: new Date(2000, 0, 1), forceDosTimestamp: true };
  const folders = new Set<string>();
  for (const [path, content] of Object.entries(files).sort(([a], [b]) => (a < b ? -1 : 1))) {
    // DOMjudge finds a solution's folder only by an entry of its own.
    for (const { index } of path.matchAll(/\//g)) {
      const folder = path.slice(0, index);
      if (folders.size < folders.add(folder).size)
        zip.addEmptyDirectory(folder, { ...options, mode: 0o40755 });
    }
    zip.addBuffer(Buffer.from(content), path, { ...options, mode: isScript(content) ? 0o100755 : 0o100644 });
  }
  zip.end();
  return buffer(zip.outputStream);
}
