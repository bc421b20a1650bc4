/** Reads a formula. */
import type { Formula, Range } from '../format.ts';
import { NAME, type Scanner } from './scanner.ts';

/** The least and the most arguments. */
type Arities = Readonly<Record<string, readonly [number, number]>>;
const OF_VALUES: Arities = {
  ...{ abs: [1, 1], length: [1, 1], contains: [2, 2] },
  ...{ min: [2, 99], max: [2, 99], different: [2, 99] },
};
const OF_LISTS: Arities = {
  ...{ sum: [1, 1], min: [1, 1], max: [1, 1], count: [1, 2], distinct: [1, 99] },
  ...{ tree: [2, 2], connected: [2, 2], simple: [2, 2], acyclic: [2, 2] },
};
const MAX_LENGTH = 1000;

export const call = (name: string, ...args: Formula[]): Formula => ({ kind: 'call', name, args });
export const constant = (value: bigint | number | string): Formula => ({ kind: 'constant', value });

function applied(scanner: Scanner, name: string): Formula {
  const args: Formula[] = [];
  do args.push(readFormula(scanner));
  while (scanner.take(/,/y));
  scanner.expect(/\)/y, '")"');
  const [ofValues, ofLists] = [OF_VALUES, OF_LISTS].map((all) =>
    Object.hasOwn(all, name) ? all[name] : undefined,
  );
  const fits = (arity?: readonly [number, number]): boolean =>
    !!arity && args.length >= arity[0] && args.length <= arity[1];
  if (fits(ofValues)) return call(name, ...args);
  if (!ofValues && !ofLists)
    scanner.fail(
      `no function is called ${name}; choose from ${Object.keys({ ...OF_VALUES, ...OF_LISTS }).join(', ')}`,
    );
  if (!fits(ofLists)) scanner.fail(`${name} does not take ${args.length} in its brackets`);
  const wanted = name === 'count' ? args.splice(1)[0] : undefined;
  const of = args.map((each) =>
    each.kind === 'name' ? each.name : scanner.fail(`${name} takes the name of a list`),
  );
  return { kind: 'list', name, of, wanted };
}

function atom(scanner: Scanner): Formula {
  const text = scanner.quoted();
  if (text !== undefined) return constant(text);
  const numeral = scanner.take(/\d[\d_]*(\.\d+)?(e\d{1,2}(?!\d))?/y)?.replaceAll('_', '');
  if (numeral?.includes('.')) return constant(Number(numeral));
  if (numeral !== undefined) {
    const [digits = '', power = '0'] = numeral.split('e');
    return constant(BigInt(digits) * 10n ** BigInt(power));
  }
  if (scanner.take(/\(/y)) {
    const inner = readFormula(scanner);
    scanner.expect(/\)/y, '")"');
    return inner;
  }
  const name = scanner.expect(NAME, 'a number or a name');
  return scanner.take(/\(/y) ? applied(scanner, name) : { kind: 'name', name };
}

function signed(scanner: Scanner): Formula {
  if (scanner.take(/[-−]/y)) return call('-', constant(0n), signed(scanner));
  const base = atom(scanner);
  return scanner.take(/\^|\*\*/y) ? call('^', base, signed(scanner)) : base;
}

const leftToRight =
  (signs: RegExp, operand: (scanner: Scanner) => Formula) =>
  (scanner: Scanner): Formula => {
    let formula = operand(scanner);
    for (let sign = scanner.take(signs); sign; sign = scanner.take(signs))
      formula = call(sign, formula, operand(scanner));
    return formula;
  };

const arithmetic = leftToRight(/[-+]/y, leftToRight(/[*/%]/y, signed));
const SPELLINGS: Readonly<Record<string, string>> = { '==': '=', '≤': '<=', '≥': '>=', '≠': '!=' };

function comparison(scanner: Scanner): Formula {
  if (scanner.take(/not\b/y)) return call('not', comparison(scanner));
  const links: Formula[] = [];
  let left = arithmetic(scanner);
  for (;;) {
    const sign = scanner.take(/[<>=!]=|[<>=≤≥≠]/y);
    if (!sign) return links.length > 0 ? links.reduce((all, link) => call('and', all, link)) : left;
    const right = arithmetic(scanner);
    links.push(call(SPELLINGS[sign] ?? sign, left, right));
    left = right;
  }
}

const disjunction = leftToRight(/or\b/y, leftToRight(/and\b/y, comparison));

export function readFormula(scanner: Scanner): Formula {
  if (scanner.text.length > MAX_LENGTH)
    scanner.fail(`a line with a formula may have ${MAX_LENGTH} characters`);
  return disjunction(scanner);
}

export function readRange(scanner: Scanner): Range {
  const low = readFormula(scanner);
  return { low, high: scanner.take(/\.\./y) ? readFormula(scanner) : low };
}
