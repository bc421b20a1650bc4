/** Text as people and programs really write it. Runs in a browser too. */

/** Drops what no judge should mind: CRLF, spaces at the end of a line, and blank lines at the end. */
export function tidyOutput(output: string): string {
  return output
    .split('\n')
    .map((line) => line.trimEnd())
    .join('\n')
    .trimEnd();
}

export function sameOutput(first: string, second: string): boolean {
  return first === second || tidyOutput(first) === tidyOutput(second);
}

/** Spells out control and direction characters, so that a user's text cannot steer a terminal. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, (character) =>
    character === '\n' || character === '\t'
      ? character
      : `<U+${(character.codePointAt(0) as number).toString(16).toUpperCase().padStart(4, '0')}>`,
  );
}

export function plural(count: number, noun: string, nouns: string = `${noun}s`): string {
  return `${count.toLocaleString('en-US')} ${count === 1 ? noun : nouns}`;
}

/** One word of a POSIX shell command. */
export function shellWord(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** The first and last lines of a long text: a compiler's cause comes first, and a traceback's comes last. */
export function abridged(text: string, mostLines: number, mostLetters: number = 400): string {
  const lines = text.trimEnd().split(/\r?\n/);
  const tail = Math.floor(mostLines / 4);
  const kept =
    lines.length <= mostLines + 1
      ? lines
      : [
          ...lines.slice(0, mostLines - tail),
          `… ${plural(lines.length - mostLines, 'line')} left out`,
          ...lines.slice(-tail),
        ];
  return kept.map((line) => (line.length > mostLetters ? `${line.slice(0, mostLetters)}…` : line)).join('\n');
}

export function jsonText(document: unknown): string {
  return `${JSON.stringify(document, null, 2)}\n`;
}

export function slug(text: string): string {
  return text
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, '-')
    .replace(/^-|-$/g, '');
}

/** The lines of a tidied output; none for an empty one. */
export function linesOf(output: string): string[] {
  const tidy = tidyOutput(output);
  return tidy === '' ? [] : tidy.split('\n');
}

/** Only a full score reads as 100%, and only nothing as 0%. */
export function percent(score: number): string {
  const tenths = Math.round(score * 1000);
  return `${(score > 0 && score < 1 ? Math.min(999, Math.max(1, tenths)) : tenths) / 10}%`;
}
