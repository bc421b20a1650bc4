/** A result keeps the source round its faulty lines, since pages are made again when the files are long gone. */
import type { HandedIn } from '../model/program.ts';
import { type Checked, type Failure, isOutweighed, type SourceExcerpt } from '../model/result.ts';

const CONTEXT_LINES = 2;
const MOST_LETTERS = 200;

function shortened(line: string): string {
  // A letter is at most two units long, and none is cut in half.
  const kept = [...line.slice(0, 2 * MOST_LETTERS)].slice(0, MOST_LETTERS).join('');
  return kept === line ? line : `${kept}…`;
}

/** Lines that lie close together share an excerpt. A line that the file does not have gets none. */
function excerptsIn({ name, givenName: file = name, text }: HandedIn, wanted: number[]): SourceExcerpt[] {
  const all = text.replace(/\n$/, '').split('\n');
  const spans: { first: number; last: number }[] = [];
  for (const line of wanted.filter((each) => all[each - 1] !== undefined).sort((a, b) => a - b)) {
    const [first, last] = [Math.max(1, line - CONTEXT_LINES), line + CONTEXT_LINES];
    const open = spans.at(-1);
    if (open && first <= open.last + 1) open.last = last;
    else spans.push({ first, last });
  }
  return spans.map(({ first, last }) => {
    const lines = all.slice(first - 1, last).map((line) => shortened(line.trimEnd()));
    return { file, line: first, text: lines.join('\n') };
  });
}

/** It never looks at the edit, so the excerpts can go to a student who is not shown that. */
function quoting(failure: Failure, sources: readonly HandedIn[]): Failure {
  const quoted = (failure.lines ?? []).filter((line) => !isOutweighed(line, failure));
  const source = sources.flatMap((each) => {
    const own = quoted.flatMap(({ file, line }) => (file === (each.givenName ?? each.name) ? line : []));
    return own.length > 0 ? excerptsIn(each, own) : [];
  });
  return source.length > 0 ? { ...failure, source } : failure;
}

/** Only the submission's own files are quoted, whatever file a line names. */
export function withSource(checked: Checked, sources: readonly HandedIn[] = []): Checked {
  const failures = checked.result.failures.map((failure) => quoting(failure, sources));
  return { ...checked, result: { ...checked.result, failures } };
}
