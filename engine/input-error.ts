/** Text that is outside a game's rules. Lines count from 1. */
export class InputError extends Error {
  override readonly name: string = 'InputError';

  constructor(
    readonly line: number,
    cause: string,
  ) {
    super(cause);
  }
}

/** A piece of the user's text, short enough for a message. */
export function quoted(text: string): string {
  return `"${text.length > 40 ? `${text.slice(0, 40)}…` : text}"`;
}
