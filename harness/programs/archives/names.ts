/** File names: their encoding, and what they say of a file. */
import { isUtf8 } from 'node:buffer';
import { decodeText, encodingOf } from '../../base/encoding.ts';
import { isSourceName } from '../languages/list.ts';

/**
 * Nothing records an old code page, and one name is too short to show it, so it is found from all the names
 * of an archive or folder at once. A name that is well-formed UTF-8 has declared itself.
 */
export function nameReader(names: readonly Buffer[]): (name: Buffer) => string {
  const undeclared = names.filter((name) => !isUtf8(name) && !name.includes(0));
  const encoding = encodingOf(Buffer.concat(undeclared.flatMap((name) => [name, Buffer.from('\n')])));
  return (name) => (isUtf8(name) ? name.toString() : decodeText(name, encoding)).normalize('NFC');
}

const CLUTTER_NAMES =
  /^(?:__MACOSX|\.DS_Store|\._.*|Thumbs\.db|desktop\.ini|\.git|\.svn|\.hg|\.idea|\.vs|\.vscode|\.settings|\.gradle|\.?venv|__pycache__)$/is;

/** What systems and editors leave behind, and nobody meant to hand in. */
export function isClutter(name: string): boolean {
  return CLUTTER_NAMES.test(name);
}

const ARCHIVE_ENDING = /\.(?:zip|rar|7z|t(?:ar|gz|bz2?|xz|zst))$|(?:\.tar)?\.(?:gz|bz2|xz|zst)$/i;

export function isArchiveName(name: string): boolean {
  return ARCHIVE_ENDING.test(name);
}

export function isZipName(name: string): boolean {
  return /\.zip$/i.test(name);
}

export function withoutArchiveEnding(name: string): string {
  return name.replace(ARCHIVE_ENDING, '');
}

/** Also in the languages that only `--cmd` can run. */
export function isProgramName(name: string): boolean {
  return (
    isSourceName(name) ||
    /\.(?:go|rs|kt|cs|fs|ts|rb|hs|ml|pas|php|pl|lua|swift|scala|dart|jl|r|zig)$/i.test(name)
  );
}
