/** One small edit of a source. Results hold these, so this file knows nothing of the parser. */

export type EditKind =
  'operator' | 'bound' | 'constant' | 'initial' | 'condition' | 'dropped' | 'type' | 'call' | 'variable';

export interface Edit {
  readonly kind: EditKind;
  readonly file: string;
  readonly line: number;
  /** The offset of `before` in the text. */
  readonly start: number;
  readonly before: string;
  readonly after: string;
}

export function withEdit(
  text: string,
  { start, before, after }: Pick<Edit, 'start' | 'before' | 'after'>,
): string {
  return text.slice(0, start) + after + text.slice(start + before.length);
}
