/** One small edit of a source. Results hold these, so this file knows nothing of the parser. */

/**
 * `operator`: `+` becomes `-`. `bound`: `<` becomes `<=`. `constant`: it is one off. `initial`: `best = a[0]` becomes `best = 0`.
 * `condition`: it is negated, fixed or loses a side. `dropped`: a statement is left out. `type`: `long` becomes `int`.
 * `call`: `max` becomes `min`. `variable`: `a[i]` becomes `a[j]`.
 */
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
