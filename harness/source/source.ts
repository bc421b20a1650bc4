/** Tells the code of a source file from its comments and literals, without parsing it. */
import { posix } from 'node:path';

export interface Source {
  /** Relative to the submission, with forward slashes. */
  readonly name: string;
  readonly text: string;
}

const SLASH_COMMENT = /(?<comment>\/\/.*|\/\*[\s\S]*?(?:\*\/|$))/;
const TEXT_BLOCK = /"""[\s\S]*?(?:(?<!\\)"""|$)/;
/** A literal need not be closed: searching again from each of its quotes would take quadratic time. */
const DOUBLE_QUOTED = /"(?:\\.|[^"\\\n]){0,65536}"?/;
const SINGLE_QUOTED = /'(?:\\.|[^'\\\n]){0,65536}'?/;
/** Short and closed, since C++ also writes 1'000. */
const CHARACTER = /'(?:\\.|[^'\\\n]){1,8}'/;

function anyOf(...patterns: RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join('|'), 'g');
}

const PYTHON = anyOf(/(?<comment>#.*)/, /'''[\s\S]*?'''/, TEXT_BLOCK, DOUBLE_QUOTED, SINGLE_QUOTED);
const JAVASCRIPT = anyOf(SLASH_COMMENT, DOUBLE_QUOTED, SINGLE_QUOTED, /`[^`]*`/);
const C_FAMILY = anyOf(SLASH_COMMENT, TEXT_BLOCK, DOUBLE_QUOTED, CHARACTER);

export function extensionOf(name: string): string {
  return posix.extname(name).slice(1).toLowerCase();
}

export function isJava({ name }: Source): boolean {
  return extensionOf(name) === 'java';
}

function commentsAndLiterals({ name }: Source): RegExp {
  const extension = extensionOf(name);
  if (extension === 'py') return PYTHON;
  return /^[cm]?js$/.test(extension) ? JAVASCRIPT : C_FAMILY;
}

/** As the compiler sees it: Java reads `\u0040` as `@` anywhere. */
export function plainText(source: Source): string {
  const text = source.text.replace(/\r\n?/g, '\n');
  if (!isJava(source)) return text;
  return text.replace(/\\\\|\\u+([\da-fA-F]{4})/g, (whole, code?: string) =>
    // A carriage return ends a comment, as the escaped line feed does, without adding a line.
    code === undefined ? whole : String.fromCharCode(Number.parseInt(code, 16)).replace('\n', '\r'),
  );
}

/** Every line keeps its number. */
export function blanked(source: Source, what: 'comments' | 'comments and strings'): string {
  return plainText(source).replace(commentsAndLiterals(source), (whole, comment?: string) =>
    comment === undefined && what === 'comments' ? whole : whole.replace(/[^\n]/g, ' '),
  );
}

/** With one space for each comment and literal. */
export function bareCode(source: Source): string {
  return plainText(source).replace(commentsAndLiterals(source), ' ');
}

/** Gives the line of an offset. Offsets must come in rising order. */
export function lineCounter(text: string): (offset: number) => number {
  let line = 1;
  let reached = 0;
  return (offset) => {
    for (; reached < offset; reached++) if (text[reached] === '\n') line++;
    return line;
  };
}
