/** Source text with its comments, and perhaps its strings, blanked. Every line keeps its number. */

export interface Source {
  readonly file: string;
  readonly text: string;
}

/** A literal need not be closed: searching again from each of its quotes would take quadratic time. */
const STRINGS = /"""[\s\S]*?(?:(?<!\\)"""|$)|"(?:\\.|[^"\\\n]){0,65536}"?|'(?:\\.|[^'\\\n]){0,65536}'?/
  .source;
const C_LIKE = new RegExp(`(?<comment>//.*|/\\*[\\s\\S]*?(?:\\*/|$))|${STRINGS}|\`[^\`]*\``, 'g');
const PYTHON = new RegExp(`(?<comment>#.*)|'''[\\s\\S]*?'''|${STRINGS}`, 'g');

export const isJava = ({ file }: Source): boolean => /\.java$/i.test(file);

/** As the compiler sees it: Java reads `\u0040` as `@` anywhere. */
export function plainText(source: Source): string {
  const text = source.text.replace(/\r\n?/g, '\n');
  if (!isJava(source)) return text;
  return text.replace(/\\\\|\\u+([\da-fA-F]{4})/g, (whole, code?: string) =>
    // A carriage return ends a comment, as the escaped line feed does, without adding a line.
    code === undefined ? whole : String.fromCharCode(Number.parseInt(code, 16)).replace('\n', '\r'),
  );
}

export function blanked(source: Source, what: 'comments' | 'comments and strings'): string {
  return plainText(source).replace(/\.py$/i.test(source.file) ? PYTHON : C_LIKE, (whole, comment?: string) =>
    comment === undefined && what === 'comments' ? whole : whole.replace(/[^\n]/g, ' '),
  );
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
