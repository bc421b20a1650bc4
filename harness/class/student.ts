export interface Student {
  /** The number that the course site uses, or else the name of the file or folder. Unique in a class. */
  readonly id: string;
  readonly name: string;
  readonly late: boolean;
}

const collator = new Intl.Collator('en', { numeric: true });

export function byId(first: Student, second: Student): number {
  return collator.compare(first.id, second.id) || (first.id < second.id ? -1 : 1);
}

export function who({ id, name }: Pick<Student, 'id' | 'name'>): string {
  return name === id ? id : `${id} (${name})`;
}

/** Without case, accents or punctuation, which each site treats in its own way. */
export function wordsOf(name: string): string[] {
  return (
    name
      .normalize('NFKD')
      .toLowerCase()
      .replace(/[\u0300-\u036f'’]/g, '')
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? []
  );
}

/** The same for a name in either order. */
export function nameKey(name: string): string {
  return wordsOf(name).sort().join(' ');
}

/** Whether two spellings may be one person's: a middle name, a short form or a user name may be in only one. */
export function namesAgree(first: string, second: string): boolean {
  const [one, other] = [wordsOf(first), wordsOf(second)];
  const holds = (whole: string[], part: string[]): boolean => part.every((word) => whole.includes(word));
  return (
    holds(one, other) ||
    holds(other, one) ||
    one.join('') === other.join('') ||
    one.some((word) => /\D{3}/u.test(word) && other.includes(word))
  );
}

export interface Adjustment {
  /** Added to the grade; negative takes away. */
  readonly points: number;
  readonly reason: string;
  /** Absent for the teacher's own corrections. */
  readonly forLateness?: true;
}
