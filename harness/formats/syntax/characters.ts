/** Writes a set of characters as a description does. */

export function inBrackets(character: string): string {
  return character
    .replace(/[\]\\^-]/, '\\$&')
    .replace('\t', '\\t')
    .replace('\n', '\\n');
}

const written = (code: number): string => inBrackets(String.fromCodePoint(code));

export function characterSet(characters: Iterable<string>): string {
  const codes = [...new Set(characters)].map((each) => each.codePointAt(0) as number).sort((a, b) => a - b);
  const runs: number[][] = [];
  for (const code of codes)
    if (runs.at(-1)?.at(-1) !== code - 1 || !runs.at(-1)?.push(code)) runs.push([code]);
  const shown = runs.map((run) =>
    run.length > 3
      ? `${written(run[0] as number)}-${written(run.at(-1) as number)}`
      : run.map(written).join(''),
  );
  return `[${shown.join('')}]`;
}
