/** A file of sample calls, one on a line. */

export interface SampleCall {
  /** From 1. */
  readonly line: number;
  readonly text: string;
}

/** Blank lines and comments are passed over. */
export function callsIn(text: string): SampleCall[] {
  return text
    .split(/\r\n?|\n/)
    .flatMap((each, at) => (/^\s*($|#|\/\/)/.test(each) ? [] : { line: at + 1, text: each.trim() }));
}
