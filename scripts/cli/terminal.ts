import { jsonText, printable } from '../../harness/base/text.ts';

/** The command line's whole view of the outside, so that tests can run it in their own process. */
export interface Terminal {
  out(text: string): void;
  err(text: string): void;
  readonly stdin: AsyncIterable<Uint8Array>;
  readonly colour: boolean;
  /** Standard error, when it is a terminal that can show a progress bar. */
  readonly progress?: NodeJS.WritableStream;
  /** Only `diff` goes beyond 2, for the sake of `git bisect run`. */
  exitCode: 0 | 1 | 2 | 125 | 128;
}

export function processTerminal(): Terminal {
  return {
    out: (text) => process.stdout.write(text),
    err: (text) => process.stderr.write(text),
    get stdin() {
      return process.stdin;
    },
    colour: process.stdout.isTTY === true && !process.env.NO_COLOR,
    progress: process.stderr.isTTY ? process.stderr : undefined,
    exitCode: 0,
  };
}

export function printJson(terminal: Terminal, document: unknown): void {
  terminal.out(jsonText(document));
}

export function warn(terminal: Terminal, message: string): void {
  terminal.err(`warning: ${printable(message)}\n`);
}

export function complain(terminal: Terminal, message: string): void {
  terminal.err(`antlion: ${printable(message)}\n`);
}
