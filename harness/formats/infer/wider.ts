/** Lines that would test more, for the teacher to write if the statement allows them. */
import type { Draft, Value } from './draft.ts';
import { type Guess, guessText, numbersIn } from './fields.ts';

export interface Widening {
  readonly name: string;
  /** What to write under `values`. */
  readonly value: string;
  /** What it would add to the tests. */
  readonly adds: string;
}

/** The next power of ten but one. */
const roomier = (size: number): string => `1${'0'.repeat(Math.max(2, Math.ceil(Math.log10(size + 1)) + 1))}`;

function widened({ guess, isSize, column, peers }: Value): { guess: Guess; adds: string[] } | undefined {
  if (guess.kind === 'fixed') return undefined;
  if (guess.kind !== 'number') {
    const [least = 0, most = least] = guess.length.split('..').map(Number);
    if (!(most > 1 && most < 50)) return undefined;
    const adds = [...(least > 1 ? ['a single character'] : []), 'longer texts'];
    return { guess: { ...guess, length: `${Math.min(least, 1)}..50` }, adds };
  }
  if (Number.isNaN(Number(guess.low))) return undefined;
  const seen = numbersIn(peers?.flatMap((each) => each.column.texts) ?? column.texts) as typeof guess;
  const [low, high] = [Number(seen.low), Number(seen.high)];
  const point = guess.places[0] > 0 ? `.${'0'.repeat(guess.places[0])}` : '';
  const [floor, top] = [isSize ? 1 : 0, isSize ? '100' : roomier(Math.max(high, -low)) + point];
  const grows = guess.high === seen.high && high < (isSize ? 50 : 1e6);
  // An index has its place in a list, which is no bound to widen.
  const isIndex = guess.high !== seen.high && low <= 1;
  const sinks = (low > floor && !isIndex) || (low < 0 && low > -1e6 && grows);
  const adds = [
    ...(sinks ? [low < 0 ? 'more negative values' : isSize ? 'the shortest inputs' : 'zero'] : []),
    ...(grows ? [isSize ? 'longer inputs' : 'larger values'] : []),
  ];
  const bottom = low < 0 ? `-${top}` : floor + point;
  return { guess: { ...guess, low: sinks ? bottom : guess.low, high: grows ? top : guess.high }, adds };
}

export function wideningsOf(draft: Draft): Widening[] {
  const { values, source } = draft;
  return values.flatMap((each) => {
    const { name, laws } = each;
    const { guess = each.guess, adds = [] } = widened(each) ?? {};
    if (laws.includes('permutation')) return [];
    const lifted = laws.map((law) => ({ 'not 0': 'zero', distinct: 'ties' })[law] ?? 'any order');
    const value = guessText(guess);
    const all = [...new Set([...adds, ...lifted])];
    const wider = { ...source, values: { ...source.values, [name]: value } };
    return all.length > 0 && draft.fits(wider) ? { name, value, adds: all.join(', ') } : [];
  });
}
