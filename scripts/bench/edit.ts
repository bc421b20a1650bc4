/** A change to a right program, as the benchmarks store it. */

export interface Edit {
  readonly replace: string;
  readonly with: string;
}

/** The text to replace has to be there exactly once. `what` names the edit in an error. */
export function edited(source: string, edit: Edit, what: string): string {
  if (source.split(edit.replace).length !== 2) throw new Error(`${what} no longer fits the sample`);
  return source.replace(edit.replace, () => edit.with);
}
