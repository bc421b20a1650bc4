/** A student's own source with the feedback as comments. It still compiles, and does what it did. */
import { printable } from '../../base/text.ts';
import type { Failure } from '../../model/result.ts';
import { grammarOf } from '../../programs/languages/list.ts';
import type { Source } from '../../source/source.ts';
import { type ParsedSource, parseSources } from '../../source/tokens.ts';
import { pointersOf } from '../faulty-lines.ts';

/** Python reads an encoding from the first two lines, so those hold nothing that a user wrote. */
const OPENING = [
  'Feedback on your program. Your own source follows it.',
  'Line numbers are those of the file as you handed it in.',
  '',
];

/** Java reads `\u` even in a comment, and C joins the next line to one that ends in a backslash or in `??/`. */
function commented(mark: string, line: string): string {
  const text = printable(line)
    .replace(/\\(?=u)/g, '\\ ')
    .trimEnd();
  return `${mark} ${/(\\|\?\?\/)$/.test(text) ? `${text} .` : text}`.trimEnd();
}

/** Whether a line of comment may stand before this offset. */
function isFree({ plain, text, tokens, comments }: ParsedSource, offset: number): boolean {
  const isWithin = [...tokens, ...comments].some(
    ({ start, text: own }) => start < offset && offset < start + own.length,
  );
  return (
    tokens.length > 0 &&
    plain === text &&
    !isWithin &&
    !/\\\s*$/.test(text.slice(Math.max(0, offset - 80), offset))
  );
}

/** By line. */
export function marksIn(name: string, failures: readonly Failure[]): Map<number, string[]> {
  const marks = new Map<number, string[]>();
  for (const [number, failure] of failures.entries()) {
    const pointers = pointersOf(failure);
    for (const [at, { file, line }] of (failure.lines ?? []).entries()) {
      const mark = `>>> Failure ${number + 1}, line ${line}: ${pointers[at]?.sentence}`;
      if (file === name) marks.set(line, [...(marks.get(line) ?? []), mark]);
    }
  }
  return marks;
}

/** For a source in a language that Antlion knows. `failures` are as the student may see them. */
export async function annotated(
  source: Source,
  feedback: string,
  failures: readonly Failure[],
): Promise<string> {
  const sign = grammarOf(source.name)?.idiom?.indents ? '#' : '//';
  const marks = marksIn(source.name, failures);
  const [parsed] = marks.size > 0 ? await parseSources([source], grammarOf) : [];
  let offset = 0;
  const lines = source.text.split('\n').flatMap((line, at) => {
    const own = parsed && marks.has(at + 1) && isFree(parsed, offset) ? (marks.get(at + 1) as string[]) : [];
    offset += line.length + 1;
    return [...own.map((mark) => (/^\s*/.exec(line)?.[0] ?? '') + commented(sign, mark)), line];
  });
  const first = source.text.startsWith('#!')
    ? lines.splice(
        lines.findIndex((line) => line.startsWith('#!')),
        1,
      )
    : [];
  const head = [...OPENING, ...feedback.trimEnd().split('\n')].map((line) => commented(sign, line));
  return [...first, ...head, '', ...lines].join('\n');
}
