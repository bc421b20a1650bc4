/** Whose grade differs between two runs, and why. */

import { percent } from '../../base/text.ts';
import { adjustmentTotal, brokenRules } from './grades.ts';
import type { ClassResults, Submission } from './results.ts';

export interface Change {
  readonly id: string;
  readonly name: string;
  /** Points. */
  readonly before: number;
  readonly after: number;
  readonly reasons: readonly string[];
}

function changed<Value>(what: string, before: Value, after: Value): string[] {
  return before === after ? [] : [`${what}: ${before} -> ${after}`];
}

interface Part {
  readonly id: string;
  readonly weight: number;
  readonly earned: number;
}

function partChanges(kind: string, before: readonly Part[], after: readonly Part[]): string[] {
  const ids = [...new Set([...before, ...after].map(({ id }) => id))];
  const isWhole = (id: string): boolean =>
    [...before, ...after].every((part) => part.id !== id || part.earned === 1);
  const lines = ids.map((id) => {
    const [was, is] = [before, after].map((parts) => {
      const part = parts.find((each) => each.id === id);
      return part ? `${percent(part.earned)} of weight ${part.weight}` : 'not counted';
    });
    return { id, text: changed(`${kind} ${id}`, was, is) };
  });
  // New weights move a grade although the program is judged as before, and a line for each would hide that.
  const reweighed = lines.filter(({ id, text }) => text.length > 0 && isWhole(id)).map(({ id }) => id);
  return [
    ...lines.flatMap(({ id, text }) => (isWhole(id) ? [] : text)),
    ...(reweighed.length > 0 ? [`the weights changed for everybody (${kind} ${reweighed.join(', ')})`] : []),
  ];
}

export function reasonsFor(before: Submission, after: Submission): string[] {
  const [was, is] = [brokenRules(before), brokenRules(after)];
  return [
    ...(before.content === after.content
      ? []
      : [before.commit && after.commit ? 'another commit was graded' : 'other files were handed in']),
    ...changed('verdict', before.verdict, after.verdict),
    ...is.filter((rule) => !was.includes(rule)).map((rule) => `now breaks ${rule}`),
    ...was.filter((rule) => !is.includes(rule)).map((rule) => `no longer breaks ${rule}`),
    // Between a program that ran and one that did not, every rule changes, and the verdict says why.
    ...(before.cases > 0 && after.cases > 0 ? partChanges('rule', before.rules, after.rules) : []),
    ...partChanges('rubric', before.rubric, after.rubric),
    ...changed('adjustment', adjustmentTotal(before), adjustmentTotal(after)),
  ];
}

export function changesBetween(before: ClassResults, after: ClassResults): Change[] {
  const earlier = new Map(before.submissions.map((each) => [each.id, each]));
  return after.submissions.flatMap((is) => {
    const was = earlier.get(is.id);
    if (!was || (was.points === is.points && was.score === is.score && was.verdict === is.verdict)) return [];
    const reasons = [
      ...reasonsFor(was, is),
      ...changed('full marks', before.settings.points, after.settings.points),
    ];
    return { id: is.id, name: is.name, before: was.points, after: is.points, reasons };
  });
}
