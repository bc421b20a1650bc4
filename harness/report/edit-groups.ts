/** The class grouped by the kind of edit that mends its programs. */
import { groupBy } from '../base/lists.ts';
import type { Submission } from '../class/grading/results.ts';
import { EDIT_KINDS, type EditKind, type Failure, type Repair, repairsOf } from '../model/result.ts';

export interface Mended {
  readonly failure: Failure;
  readonly repair: Repair;
}

export interface EditGroup {
  readonly sentence: string;
  /** One failure for each distinct edit. */
  readonly members: readonly { readonly submission: Submission; readonly mended: readonly Mended[] }[];
}

const SENTENCES: Readonly<Record<EditKind, string>> = {
  operator: 'Another operator',
  bound: 'A bound moved by one',
  constant: 'Another constant',
  variable: 'Another variable',
  call: 'Another call',
  type: 'Another type',
  'initial-value': 'Another initial value',
  text: 'Other text in a literal',
  format: 'Another format',
  'missing-statement': 'A statement added',
  'extra-statement': 'A statement removed',
  condition: 'Another condition',
  order: 'Another order',
};

function mendedBy(kind: EditKind, { failures }: Submission): Mended[] {
  const mended = failures.flatMap((failure) =>
    repairsOf(failure).flatMap((repair) => (repair.kind === kind ? { failure, repair } : [])),
  );
  return [...groupBy(mended, ({ repair }) => JSON.stringify(repair)).values()].map(([first]) => first);
}

/** Largest first. Only proven repairs count. */
export function groupByEdit(submissions: readonly Submission[]): EditGroup[] {
  return EDIT_KINDS.map((kind) => ({
    sentence: SENTENCES[kind],
    members: submissions
      .map((submission) => ({ submission, mended: mendedBy(kind, submission) }))
      .filter(({ mended }) => mended.length > 0),
  }))
    .filter(({ members }) => members.length > 0)
    .sort((a, b) => b.members.length - a.members.length);
}
