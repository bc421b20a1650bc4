/** Values and calls as text. They are written as in Python, and read in the usual ways of all five languages. */
import { type Collection, isCollection, itemsOf, type Value, type Words } from '../../model/value.ts';
import { quoted } from '../fits.ts';

export class LiteralError extends Error {}

export interface Call {
  readonly name: string;
  readonly args: readonly Value[];
}

export const MAX_DEPTH = 100;
export const FUNCTION_NAME = /[\p{L}_$][\p{L}\p{N}_$]*/uy;
const NUMBER = /[-+]?(?:\d[\d_]*(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?[lfdnu]{0,3}/iy;
const WORDS = new Map<string, Value>([
  ...['true', 'True'].map((word) => [word, true] as const),
  ...['false', 'False'].map((word) => [word, false] as const),
  ...['null', 'None', 'NULL', 'nullptr'].map((word) => [word, null] as const),
  ...Object.entries({ inf: Infinity, '-inf': -Infinity, nan: Number.NaN }),
]);
const ESCAPES: Readonly<Record<string, string>> = { n: '\n', t: '\t', r: '\r', b: '\b', f: '\f', 0: '\0' };
/** Those that take their items as arguments, and those that take a collection of them. */
const OF_ITEMS = /(?:(?:List|Set)\.of|Arrays\.asList)\(/y;
const OF_COLLECTION = /(?:set|iter|new \w+(?:<[\w, ]*>)?)\(/y;
const ARRAY = /(?:new \w+(?:\[\])+|\(\w+(?:\[\d*\])+\))\s*(?=\{)/y;

const kindNamed = (name: string): Collection['kind'] =>
  /set/i.test(name) ? 'set' : /Map/.test(name) ? 'map' : /^iter/.test(name) ? 'iterator' : 'list';

class Reader {
  private at = 0;

  constructor(private readonly text: string) {}

  take(pattern: RegExp): string | undefined {
    while (/\s/.test(this.text[this.at] ?? '')) this.at++;
    pattern.lastIndex = this.at;
    const found = pattern.exec(this.text)?.[0];
    if (found !== undefined) this.at = pattern.lastIndex;
    return found;
  }

  expected(what: string): never {
    const rest = this.text.slice(this.at).trim();
    throw new LiteralError(`expected ${what}${rest === '' ? ' at the end' : `, not ${quoted(rest)}`}`);
  }

  end(): void {
    if (this.take(/;?\s*(?:(?:#|\/\/).*\s*)?$/y) === undefined) this.expected('the end of the line');
  }

  /** Up to the closing bracket. */
  items(closing: string, item: () => Value): Value[] {
    const items: Value[] = [];
    const closes = (): boolean =>
      this.take(/(?:)/y) === '' && this.text[this.at] === closing && ++this.at > 0;
    while (!closes()) {
      items.push(item());
      if (closes()) break;
      if (!this.take(/,/y)) this.expected(`"," or "${closing}"`);
    }
    return items;
  }

  value(depth: number = 0): Value {
    if (depth > MAX_DEPTH) throw new LiteralError(`values may be nested ${MAX_DEPTH} deep`);
    const inner = (): Value => this.value(depth + 1);
    const number = this.take(NUMBER)?.replaceAll('_', '');
    if (number)
      return /[.efd]/i.test(number) ? Number.parseFloat(number) : BigInt(number.replace(/\D+$/, ''));
    const quote = this.take(/["']/y);
    if (quote) return this.string(quote);
    if (this.take(/\[/y)) return { kind: 'list', items: this.items(']', inner) };
    if (this.take(ARRAY)) return asArray(inner());
    if (this.take(/\(/y)) return this.tuple(inner);
    if (this.take(/\{/y)) return this.braces(inner);
    const maker = this.take(OF_ITEMS);
    if (maker) return { kind: kindNamed(maker), items: this.items(')', inner) };
    const copier = this.take(OF_COLLECTION);
    if (copier) return this.copy(kindNamed(copier), this.items(')', inner));
    const other = this.take(/<[^<>\n]*>/y);
    if (other) return { kind: 'other', text: other.slice(1, -1) };
    const word = this.take(/(?:[Tt]rue|[Ff]alse|null(?:ptr)?|NULL|None|-?inf|nan)\b/y);
    return word ? (WORDS.get(word) as Value) : this.expected('a value, such as 5, "text" or [1, 2]');
  }

  private string(quote: string): string {
    const start = this.at;
    for (; this.text[this.at] !== quote; this.at += this.text[this.at] === '\\' ? 2 : 1)
      if ((this.text[this.at] ?? '\n') === '\n') throw new LiteralError('a quote is not closed');
    return this.text
      .slice(start, this.at++)
      .replace(/\\(u[\da-fA-F]{4}|x[\da-fA-F]{2}|.)/g, (_, code: string) =>
        code.length > 1 ? String.fromCharCode(Number.parseInt(code.slice(1), 16)) : (ESCAPES[code] ?? code),
      );
  }

  /** Brackets round one value make no tuple without a comma. */
  private tuple(inner: () => Value): Value {
    const start = this.at;
    const items = this.items(')', inner);
    const isBare =
      items.length === 1 &&
      !this.text
        .slice(start, this.at - 1)
        .trimEnd()
        .endsWith(',');
    return isBare ? (items[0] as Value) : { kind: 'tuple', items };
  }

  private braces(inner: () => Value): Collection {
    let pairs = 0;
    const items = this.items('}', () => {
      const key = this.take(/(?!(?:true|false|null|True|False|None)\b)[\p{L}_]\w*(?=\s*:)/uy) ?? inner();
      if (!this.take(/:/y)) return key;
      pairs++;
      return { kind: 'tuple', items: [key, inner()] };
    });
    if (pairs > 0 && pairs < items.length) throw new LiteralError('each key of a map needs a value');
    return { kind: pairs === items.length ? 'map' : 'set', items };
  }

  private copy(kind: Collection['kind'], [of, ...rest]: readonly Value[]): Collection {
    const items = itemsOf(of);
    const isPairs = items.every((each) => itemsOf(each).length === 2);
    if (rest.length > 0 || (of !== undefined && !isCollection(of)) || (kind === 'map' && !isPairs))
      throw new LiteralError(`expected a list of ${kind === 'map' ? 'pairs' : 'items'} in the brackets`);
    return {
      kind,
      items: kind === 'map' ? items.map((each) => ({ kind: 'tuple', items: itemsOf(each) })) : items,
    };
  }
}

const asArray = (value: Value): Value =>
  isCollection(value) ? { kind: 'list', items: value.items.map(asArray) } : value;

/** Throws `LiteralError`. */
export function readValue(text: string): Value {
  const reader = new Reader(text);
  const value = reader.value();
  reader.end();
  return value;
}

/** Throws `LiteralError`. */
export function readCall(text: string): Call {
  const reader = new Reader(text);
  const name = reader.take(FUNCTION_NAME);
  if (!name || !reader.take(/\(/y)) return reader.expected('a call, such as search(5, [1, 2])');
  const args = reader.items(')', () => reader.value());
  reader.end();
  return { name, args };
}

export function floatText(value: number): string {
  if (!Number.isFinite(value)) return Number.isNaN(value) ? 'nan' : value > 0 ? 'inf' : '-inf';
  return String(value).replace(/^-?\d+$/, '$&.0');
}

export function literalOf(value: Value, words: Words): string {
  if (value === null) return words === 'python' ? 'None' : 'null';
  if (typeof value === 'boolean') return words === 'python' ? (value ? 'True' : 'False') : String(value);
  if (typeof value === 'bigint') return String(value);
  if (typeof value === 'number') return floatText(value);
  if (typeof value === 'string') return JSON.stringify(value);
  if (value.kind === 'other') return `<${value.text.replace(/[<>\s]+/g, ' ').trim()}>`;
  const written = (each: Value): string => literalOf(each, words);
  const items = value.items.map((each) =>
    value.kind === 'map' ? itemsOf(each).map(written).join(': ') : written(each),
  );
  const all = items.join(', ');
  if (value.kind === 'tuple') return `(${all}${items.length === 1 ? ',' : ''})`;
  if (value.kind === 'set' && items.length === 0) return 'set()';
  return value.kind === 'list' ? `[${all}]` : value.kind === 'iterator' ? `iter([${all}])` : `{${all}}`;
}

export function callText({ name, args }: Call, words: Words): string {
  return `${name}(${args.map((each) => literalOf(each, words)).join(', ')})`;
}
