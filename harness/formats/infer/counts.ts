/** The formulas of earlier values that may say how long a row or loop is. */
import type { Column, Count } from './layout.ts';

/** The whole numbers that came before one place in a sample, the latest first. */
export interface Scope {
  readonly column: Column;
  readonly value: number;
  readonly outer?: Scope;
}

export interface Counter {
  readonly count: Count;
  readonly cost: number;
  valueIn(scope: Scope | undefined): number;
}

/** What is known at a place in a layout. */
export interface Known {
  readonly columns: readonly Column[];
  /** Those that already count something. */
  readonly used: readonly Column[];
  readonly inLoop?: boolean;
  /** A count is believed even if it is the same in every sample. */
  readonly trustsCounts?: boolean;
}

/** Stands in a scope for the round of the innermost loop. */
export const ROUND: Column = { texts: [] };
const MAX_KNOWN = 8;
const MAX_POWER = 20;

export const isCount = (text: string): boolean => /^(0|[1-9]\d{0,6})$/.test(text);

function lookUp(column: Column, scope: Scope | undefined): number {
  let at = scope;
  while (at && at.column !== column) at = at.outer;
  return at?.value ?? Number.NaN;
}

export function withUsed(known: Known, count: Count): Known {
  return { ...known, used: [...known.used, ...count.filter((part) => typeof part !== 'string')] };
}

/** The cheapest first. Counts tend to be used once each, in the order in which they come. */
export function countersOf({ columns, used, inLoop }: Known): Counter[] {
  const near =
    columns.length > MAX_KNOWN ? [...columns.slice(0, 3), ...columns.slice(3 - MAX_KNOWN)] : columns;
  const counters = near.flatMap((column, at) => {
    const isOvertaken = near.slice(at + 1).some((later) => used.includes(later));
    const base = (used.includes(column) ? 0.1 : isOvertaken ? 0.08 : 0) + at / 1000;
    const counter = (cost: number, count: Count, from: (n: number, scope?: Scope) => number): Counter => ({
      ...{ count, cost: base + cost },
      valueIn: (scope) => from(lookUp(column, scope), scope),
    });
    const round = (scope?: Scope): number => lookUp(ROUND, scope);
    return [
      counter(0, [column], (n) => n),
      counter(1, [column, ' - 1'], (n) => n - 1),
      counter(1.3, [column, ' + 1'], (n) => n + 1),
      counter(1.7, ['2 * ', column], (n) => 2 * n),
      counter(3, ['2 * ', column, ' - 1'], (n) => 2 * n - 1),
      counter(3, ['2 * ', column, ' + 1'], (n) => 2 * n + 1),
      counter(3, ['2^', column], (n) => (n > MAX_POWER ? Number.NaN : 2 ** n)),
      ...near
        .slice(0, at)
        .map((other) => counter(3, [other, ' * ', column], (n, scope) => n * lookUp(other, scope))),
      ...(inLoop
        ? [
            counter(2, [column, ' - index'], (n, scope) => n - round(scope)),
            counter(2, [column, ' - index + 1'], (n, scope) => n - round(scope) + 1),
          ]
        : []),
    ];
  });
  if (inLoop) counters.push({ count: ['index'], cost: 1.5, valueIn: (scope) => lookUp(ROUND, scope) });
  return counters.sort((one, other) => one.cost - other.cost);
}

/** A count that never changes may be chance, and one that is never above 1 most likely is. */
export function doubtOf(counts: readonly number[], { cost }: Counter, { trustsCounts }: Known): number {
  if (trustsCounts) return 2 * cost;
  const few = counts.every((each) => each <= 1) ? 2 : counts.every((each) => each <= 2) ? 0.5 : 0;
  return cost + few + (counts.every((each) => each === counts[0]) ? 0.3 + cost : 0);
}

export function counterFor(
  known: Known,
  scopes: readonly (Scope | undefined)[],
  counts: readonly number[],
): Counter | undefined {
  return countersOf(known).find(({ valueIn }) => scopes.every((scope, at) => valueIn(scope) === counts[at]));
}

export function extremes(numbers: readonly number[]): [least: number, most: number] {
  return [numbers.reduce((a, b) => Math.min(a, b), Infinity), numbers.reduce((a, b) => Math.max(a, b), 0)];
}
