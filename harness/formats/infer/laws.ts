/** Keeps what holds in every sample, since the statement may promise it and a right program may rest on it. */
import { groupBy } from '../../base/lists.ts';
import { valueIn } from '../evaluate.ts';
import { type Cell, cellAt } from '../input.ts';
import { compare } from '../operators.ts';
import { lengthsOf } from './characters.ts';
import { type Draft, isWhole, type Value } from './draft.ts';
import { areSiblings, inQuotes, sees } from './layout.ts';

const ALWAYS = 'so in every sample';
/** Among more values than this, nearly every relation is chance. */
const MAX_RELATED = 10;
/** So many different values are not all even by chance. */
const LEAST_FOR_PARITY = 6;
/** A number this long is read as text. */
const LONG_NUMBER = 19;

const isNumber = ({ guess }: Value): boolean => guess.kind === 'number';
const isText = ({ guess }: Value): boolean => 'characters' in guess;
const isDrawing = ({ guess }: Value): boolean =>
  guess.kind === 'word' && !/\w-\w/.test(guess.characters) && /\W/.test(guess.characters);
const varies = ({ column }: Value): boolean => column.texts.some((text) => text !== column.texts[0]);
const numbersOf = ({ column }: Value): number[] => column.texts.map(Number);
const lengthOf = ({ text }: Cell): number => [...text].length;

/** Whether two texts could be of one length. */
function overlap(one: Value, other: Value): boolean {
  const [[least, most], [low, high]] = [lengthsOf(one.column.texts), lengthsOf(other.column.texts)];
  return least <= high && low <= most;
}

function earlierThan(draft: Draft, value: Value): Value[] {
  const before = draft.values.slice(0, draft.values.indexOf(value));
  return before.filter((each) => sees(value, each)).slice(-MAX_RELATED);
}

/** Each cell of a value, with the cell of an earlier one that goes with it. */
function pairsOf(draft: Draft, value: Value, earlier: Value): [Cell, Cell][] {
  return draft.cellsOf(value).map((cell) => [cell, cellAt(cell.frame, earlier.name) as Cell]);
}

function ordersOf(draft: Draft, value: Value, earlier: Value): Set<number> {
  return new Set(pairsOf(draft, value, earlier).map(([own, other]) => compare(valueIn(own), valueIn(other))));
}

function keepLength(draft: Draft, value: Value): void {
  const { guess } = value;
  const earlier = earlierThan(draft, value);
  const sizes = earlier.filter(isWhole).sort((one, other) => Number(one.isSize) - Number(other.isSize));
  const lengths = new Set(draft.cellsOf(value).map(lengthOf));
  if ('characters' in guess && !(lengths.size === 1 && lengths.has(1)))
    for (const [times, plus] of [
      [1, 0],
      [1, -1],
      [1, 1],
      [2, 0],
    ] as const) {
      const fits = ([own, size]: [Cell, Cell]): boolean => lengthOf(own) === times * Number(size.text) + plus;
      const size = sizes.find((each) => pairsOf(draft, value, each).every(fits));
      if (!size || (lengths.size === 1 && (plus !== 0 || times > 1))) continue;
      guess.length = `${times > 1 ? '2 * ' : ''}${size.name}${['', ' + 1'][plus] ?? ' - 1'}`;
      size.isSize = true;
      return;
    }
  const isLong = (each: Value): boolean =>
    isText(each) || each.column.texts.some(({ length }) => length >= LONG_NUMBER);
  const twin = earlier.find(
    (each) => isLong(each) && pairsOf(draft, value, each).every(([a, b]) => lengthOf(a) === lengthOf(b)),
  );
  if (!twin || lengths.size === 1) return;
  if ('characters' in guess) guess.length = `length(${twin.name})`;
  else draft.require(ALWAYS, `length(${twin.name}) = length(${value.name})`);
}

/** An index stays within its list, and a part within its whole. */
function keepCeiling(draft: Draft, value: Value): void {
  const { guess } = value;
  if (guess.kind !== 'number' || !isWhole(value) || value.peers || !varies(value)) return;
  const isEqual = (other: Value): boolean =>
    isWhole(other) && [...ordersOf(draft, value, other)].join() === '0';
  const twin = earlierThan(draft, value).find(isEqual);
  if (twin) {
    guess.low = guess.high = twin.name;
    value.notes.push(`equal to ${twin.name} in every sample`);
    return;
  }
  const ceilings = earlierThan(draft, value).flatMap((other) => {
    const isOuter = !areSiblings(value, other);
    const orders = isWhole(other) && (other.isSize || isOuter) ? ordersOf(draft, value, other) : undefined;
    if (!orders || orders.has(1) || !numbersOf(other).some((each) => each <= Number(guess.high))) return [];
    const less = orders.has(0) || (isOuter && guess.low !== '0') ? 0 : 1;
    const top = numbersOf(other).reduce((a, b) => Math.max(a, b)) - less;
    const isIndex = other.isSize && isOuter && Number(guess.low) <= 1 && Number(guess.high) >= top - 1;
    return { text: less ? `${other.name} - 1` : other.name, isEnough: isIndex || top <= Number(guess.high) };
  });
  const rounds = draft.cellsOf(value).map(({ frame, text }) => frame.index - Number(text));
  // Values as small as those of a flag stay below their round by chance.
  if (
    value.counts.length > 0 &&
    Number(guess.high) > 2 &&
    rounds.length >= LEAST_FOR_PARITY &&
    rounds.every((each) => each >= 0)
  )
    ceilings.push({ text: rounds.includes(0) ? 'index' : 'index - 1', isEnough: false });
  if (ceilings.length === 0) return;
  const all = [
    ...ceilings.map(({ text }) => text),
    ...(ceilings.some((each) => each.isEnough) ? [] : [guess.high]),
  ];
  guess.high = all.length > 1 ? `min(${all.join(', ')})` : (all[0] as string);
  value.notes.push(`never above ${ceilings.map(({ text }) => text).join(' or ')} in the samples`);
}

function keepOwnLaws(draft: Draft, value: Value): void {
  const { guess, name, laws, notes } = value;
  const numbers = (value.peers ?? [value]).flatMap(numbersOf);
  if (isNumber(value) && numbers.some((each) => each < 0) && numbers.some((each) => each > 0))
    draft.restrict(value, ...(numbers.includes(0) ? [] : ['not 0']));
  const lists = groupBy(draft.cellsOf(value), ({ frame }) => `${frame.index}`);
  if (value.counts.length > 0 && !value.isSize && lists.size > 1 && varies(value)) {
    const isPermutation = isWhole(value) && lists.size > 2 && draft.restrict(value, 'permutation');
    if (!isPermutation && guess.kind !== 'fixed' && !isDrawing(value)) draft.restrict(value, 'distinct');
    if (isNumber(value) || lists.size > 3) draft.restrict(value, 'sorted', 'sorted descending');
  }
  if (laws.length > 0) notes.push(`${laws.join(' and ').replace('not 0', 'never 0')} in every sample`);
  if (isWhole(value) && new Set(value.column.texts).size >= LEAST_FOR_PARITY)
    draft.require(ALWAYS, `${name} % 2 = 0`, `${name} % 2 = 1`);
  if (guess.kind === 'line') draft.require(ALWAYS, `not contains(${name}, "  ")`);
}

/** Such as the one start in a grid. */
function keepMarks(draft: Draft, value: Value): void {
  if (value.guess.kind !== 'word' || value.counts.length === 0 || /\w-\w/.test(value.guess.characters))
    return;
  for (const mark of new Set(value.column.texts.join('')))
    draft.require(ALWAYS, `count(${value.name}, ${inQuotes(mark)}) = 1`);
}

/** Such as a letter to look for in a text. It may then be any of the text's letters, unless the solution names it. */
function keepPart(draft: Draft, whole: Value, part: Value): void {
  if (!isText(whole) || isNumber(part) || !sees(part, whole) || !varies(whole)) return;
  if (!draft.require(ALWAYS, `contains(${whole.name}, ${part.name})`) || !varies(part)) return;
  const isFree = (text: string): boolean => /^[a-z]$/.test(text) && !draft.keywords.includes(text);
  if (part.column.texts.every(isFree)) part.guess = { kind: 'word', characters: 'a-z', length: '1' };
}

/** Two columns of a loop that both stay within one size may be the edges of a graph. */
function keepGraph(draft: Draft, from: Value, to: Value): boolean {
  const [one, other] = [from.guess, to.guess];
  if (one.kind !== 'number' || other.kind !== 'number' || from.counts.length === 0) return false;
  const [before, low] = [[{ ...one }, { ...other }], [one.low, other.low].includes('0') ? '0' : '1'];
  const isBelow = (size: Value, value: Value): boolean =>
    [...ordersOf(draft, value, size)].every((order) => order < Number(low));
  const size = earlierThan(draft, from).find(
    (each) => isWhole(each) && !areSiblings(each, from) && isBelow(each, from) && isBelow(each, to),
  );
  if (!size || !isWhole(from) || !isWhole(to)) return false;
  for (const guess of [one, other])
    Object.assign(guess, { low, high: low === '0' ? `${size.name} - 1` : size.name });
  const edges = `(${from.name}, ${to.name})`;
  if (draft.require(ALWAYS, `tree${edges}`)) return true;
  const found = [draft.require(ALWAYS, `simple${edges}`), draft.require(ALWAYS, `connected${edges}`)];
  if (!found.includes(true))
    for (const [at, guess] of [one, other].entries()) Object.assign(guess, before[at]);
  else if (!draft.holds(`${from.name} <= ${to.name}`)) draft.require(ALWAYS, `acyclic${edges}`);
  return found.includes(true);
}

function keepOrders(draft: Draft, group: readonly Value[]): void {
  const signs = new Map<string, string>();
  const unequal: string[] = [];
  for (const [at, value] of group.entries())
    for (const other of group.slice(0, at)) {
      const [own, others] = [numbersOf(value), numbersOf(other)];
      const reaches = (a: number[], b: number[]): boolean =>
        a.reduce((x, y) => Math.max(x, y)) >= b.reduce((x, y) => Math.min(x, y));
      const isBound = 'high' in value.guess && value.guess.high.split(/\W/).includes(other.name);
      if (value.peers?.includes(other) || !reaches(own, others) || !reaches(others, own)) continue;
      const orders = ordersOf(draft, value, other);
      const sign = orders.has(0) ? '<=' : '<';
      if (isBound || !(varies(value) || varies(other))) continue;
      if (!orders.has(-1)) signs.set(`${other.name} ${value.name}`, orders.has(1) ? sign : '=');
      else if (!orders.has(1)) signs.set(`${value.name} ${other.name}`, sign);
      else if (!orders.has(0) && at === 1 && !other.isSize && !value.isSize)
        unequal.push(`${other.name} != ${value.name}`);
    }
  for (const [pair, sign] of signs) {
    const [low, high] = pair.split(' ');
    const follows = group.some(
      ({ name }) => signs.get(`${low} ${name}`) === '<' && signs.has(`${name} ${high}`),
    );
    if (!follows) draft.require(ALWAYS, `${low} ${sign} ${high}`);
  }
  const isGraph = draft.conditions.some(
    ({ text }) => /^(tree|simple)/.test(text) && text.includes(`(${group[0]?.name},`),
  );
  if (!isGraph) draft.require(ALWAYS, ...unequal);
}

export function keepLaws(draft: Draft): void {
  const { values } = draft;
  draft.cellsOf(values[0] as Value);
  for (const value of values) keepLength(draft, value);
  for (const value of values) keepCeiling(draft, value);
  for (const [at, value] of values.entries()) {
    const [previous, next] = [values[at - 1], values[at + 1]];
    const siblings = values.filter((each) => areSiblings(each, value));
    if (siblings[0] === value) {
      const isGraph = next && siblings[1] === next && keepGraph(draft, value, next);
      const numbers = siblings.filter(isNumber);
      if (numbers.length <= MAX_RELATED) keepOrders(draft, numbers);
      const repeats = [value, next].every((each) => each && !draft.holds(`distinct(${each.name})`));
      if (!isGraph && numbers.length > 1 && value.counts.length > 0 && repeats)
        draft.require(ALWAYS, `distinct(${value.name}, ${next?.name})`);
    }
    if (value.peers?.[0] === value)
      draft.require(ALWAYS, `different(${value.peers.map(({ name }) => name).join(', ')})`);
    if (previous) keepPart(draft, previous, value);
    if (
      previous &&
      [previous, value].every(isText) &&
      areSiblings(previous, value) &&
      overlap(previous, value)
    )
      draft.require(ALWAYS, `${previous.name} != ${value.name}`);
    if (isWhole(value) && value.counts.length > 0)
      draft.require(
        ALWAYS,
        ...earlierThan(draft, value)
          .filter(varies)
          .filter(isWhole)
          .map(({ name }) => `sum(${value.name}) = ${name}`),
      );
  }
  for (const value of values) {
    keepOwnLaws(draft, value);
    keepMarks(draft, value);
  }
}
