/** A validator is a fixed Python script, and the part of a description that it needs as data. */
import { readFileSync } from 'node:fs';
import { packagePath } from '../../../base/package.ts';

/** JavaScript's white space, which is not quite Python's. */
const SPACES = String.fromCharCode(...Array(0x10000).keys()).replace(/\S/g, '');

const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;

export function scriptWith(asset: string, data: object): string {
  // JSON in ASCII, quoted as JSON once more, is a Python string.
  const literal = JSON.stringify(JSON.stringify({ ...data, spaces: SPACES }).replace(/[^ -~]/g, escaped));
  return readFileSync(packagePath('harness/assignments/description/export/assets', asset), 'utf8').replace(
    '"@DATA@"',
    () => literal,
  );
}

/** Either what steers a match, or in the group, what matches one character. */
const PIECE =
  /\(\?<[^=!>]+>|\(\?<?[:=!]|[()|*+?^$]|\{[\d,]+\}|(\[(?:[^\]\\]|\\.)*\]|\\[pPu]\{.*?\}|\\ud[89ab]..\\ud[c-f]..|\\u.{4}|\\x..|\\c.|\\.|.)/gisu;
const PLANE = 0x10000;

/** The two dialects differ in most classes, so each is spelt out as the characters that it matches here. */
function spelledOut(atom: string): string {
  if (/^[a-z0-9]$/i.test(atom)) return atom;
  const matches = new RegExp(`^${atom}$`, 'u');
  const written = (code: number): string => `\\U${code.toString(16).padStart(8, '0')}`;
  const ranges: string[] = [];
  // Only a class that is negated or goes by a property, or an atom that names one, holds the higher planes.
  const end = /^\.|^\[\^|\\[DPSWpu]|[\u{10000}-\u{10ffff}]/u.test(atom) ? 17 * PLANE : PLANE;
  for (let code = 0, start = -1; code <= end; code++) {
    const isIn = code < end && matches.test(String.fromCodePoint(code));
    if (!isIn && start >= 0) ranges.push(`${written(start)}-${written(code - 1)}`);
    if (isIn === start < 0) start = isIn ? code : -1;
  }
  return ranges.length > 0 ? `[${ranges.join('')}]` : '(?:(?!))';
}

export function pythonPattern({ source }: RegExp): string {
  return source.replace(PIECE, (piece, atom?: string) =>
    atom === undefined ? piece.replace(/^\(\?<.*>/s, '(') : spelledOut(atom),
  );
}
