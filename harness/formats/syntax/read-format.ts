/** Reads a format whole: finds where each name lives, and puts each condition where it can first be checked. */
import { INDEX, ORDERS } from '../evaluate.ts';
import type { Check, Format, FormatSource, Formula, Home, Part, Place, Repeat, Slot } from '../format.ts';
import { FormatError, isOpen, namesIn, partsOf, rangeOf } from '../format.ts';
import { GRAPHS } from '../graphs.ts';
import { COMPARISONS } from '../operators.ts';
import { readField } from './field.ts';
import { readFormula } from './formula.ts';
import { readLayout } from './layout.ts';
import { Scanner } from './scanner.ts';

/** A part, with the list that holds it and its turn among all parts as they end. */
interface Spot {
  readonly part: Slot | Repeat;
  readonly siblings: Part[];
  readonly loops: readonly Repeat[];
  readonly turn: number;
}

const TRUTHS = [
  ...Object.keys({ ...COMPARISONS, ...GRAPHS }),
  'and',
  'or',
  'not',
  'contains',
  'different',
  'distinct',
];

function fail(place: Place, cause: string): never {
  throw new FormatError(place, cause);
}

function expectTruth(formula: Formula, place: Place): void {
  if (!('args' in formula || 'of' in formula) || !TRUTHS.includes(formula.name))
    fail(place, 'expected something that is true or false, such as k <= n');
}

class Scopes {
  readonly homes = new Map<string, Home>();
  private readonly spots: Spot[] = [];

  constructor(parts: readonly Part[]) {
    this.visit(parts as Part[], [], new Set());
  }

  /** Puts it after the last of the values and lists that it speaks of. */
  place(formula: Formula, text: string, place: Place): Check[] {
    const uses = this.usesOf(formula, place);
    const scope = uses.map(({ loops }) => loops).reduce((a, b) => (b.length > a.length ? b : a), []);
    if (uses.some(({ loops }) => loops.some((loop, at) => scope[at] !== loop)))
      fail(place, 'its values lie in different loops; use sum, min or max of one of them');
    const spots = uses.map(({ part }) => this.spots.filter((spot) => this.isAt(spot, part)));
    const [last] = spots.sort((a, b) => (b.at(-1) as Spot).turn - (a.at(-1) as Spot).turn);
    return (last ?? fail(place, 'it speaks of no value')).map(({ part, siblings, loops }) => {
      const check: Check = { kind: 'check', formula, text, over: scope.slice(loops.length), place };
      let at = siblings.indexOf(part) + 1;
      while (siblings[at]?.kind === 'check') at++;
      siblings.splice(at, 0, check);
      return check;
    });
  }

  private isAt({ part }: Spot, wanted: Repeat | string): boolean {
    return part === wanted || (part.kind === 'value' && part.name === wanted);
  }

  private home(name: string, place: Place): Home {
    const names = [...this.homes.keys()].filter((each) => !each.startsWith('#'));
    return (
      this.homes.get(name) ??
      fail(place, `no value before this is called ${name}; there are ${names.join(', ') || 'none'}`)
    );
  }

  /** Each name or list in it, with the loops around that. */
  private usesOf(formula: Formula, place: Place): { part: Repeat | string; loops: readonly Repeat[] }[] {
    return [...partsOf(formula)].flatMap((each): { part: Repeat | string; loops: readonly Repeat[] }[] => {
      if (each.kind === 'name' && (each.name !== INDEX || this.homes.has(INDEX)))
        return [{ part: each.name, loops: this.home(each.name, place).loops }];
      if (each.kind !== 'list') return [];
      const homes = each.of.map((name) => this.home(name, place));
      return homes.map(({ loops, listDepth, field }, at) => {
        if (loops.length === 0)
          fail(place, `${each.name} needs a list, but ${each.of[at]} is a single value`);
        if (loops.at(-1) !== homes[0]?.loops.at(-1))
          fail(place, `${each.of.join(' and ')} lie in different loops`);
        if (each.name in GRAPHS && !(field.kind === 'number' && field.places[1] === 0))
          fail(place, 'vertices are whole numbers');
        const depth = each.name in ORDERS ? loops.length - 1 : listDepth;
        return { part: loops[depth] as Repeat, loops: loops.slice(0, depth) };
      });
    });
  }

  /** A bound or a count sees only what has come before it, in its own loops. */
  private expectKnown(
    formulas: readonly Formula[],
    place: Place,
    loops: readonly Repeat[],
    seen: Set<string>,
  ): void {
    for (const { part, loops: around } of formulas.flatMap((formula) => this.usesOf(formula, place))) {
      const isKnown = typeof part === 'string' ? seen.has(part) : !loops.includes(part);
      if (!isKnown || around.some((loop, at) => loops[at] !== loop))
        fail(
          place,
          `${typeof part === 'string' ? part : 'that list'} is not known here, since it lies in another loop or branch`,
        );
    }
  }

  private markSizes(formulas: readonly Formula[]): void {
    for (const name of namesIn(...formulas)) {
      const home = this.homes.get(name);
      if (home?.field.kind === 'number') this.homes.set(name, { ...home, isSize: true });
    }
  }

  private declare({ name, field, place }: Slot, loops: readonly Repeat[], seen: Set<string>): void {
    const ends = Object.values(rangeOf(field) ?? {});
    this.expectKnown([...ends, ...field.invalid], field.place, loops, seen);
    if (field.kind !== 'number') this.markSizes(ends);
    const earlier = this.homes.get(name);
    if (seen.has(name) || (earlier && earlier.loops.at(-1) !== loops.at(-1)))
      fail(place, `${name} comes twice; give the second another name`);
    const [outer, row] = [loops.at(-2), loops.at(-1)];
    const isGrid = row?.separator !== undefined && outer?.body.length === 2 && outer.body[0] === row;
    this.homes.set(
      name,
      earlier ?? { field, loops, listDepth: Math.max(0, loops.length - (isGrid ? 2 : 1)), isSize: false },
    );
    seen.add(name);
  }

  private visit(siblings: Part[], loops: readonly Repeat[], seen: Set<string>): void {
    for (const part of siblings) {
      if (part.kind === 'branch') {
        expectTruth(part.test, part.place);
        this.expectKnown([part.test], part.place, loops, seen);
        for (const side of [part.yes, part.no]) this.visit(side as Part[], loops, new Set(seen));
      } else if (part.kind === 'value') this.declare(part, loops, seen);
      else if (part.kind === 'repeat') {
        const ends = Object.values(part.count);
        this.expectKnown(ends, part.place, loops, seen);
        this.markSizes(ends);
        const runsToEnd =
          isOpen(part.count) && part.separator === undefined && part.until === undefined && !part.whileFits;
        if (runsToEnd && (loops.length > 0 || part !== siblings.at(-1)))
          fail(part.place, 'nothing can follow lines that go on until the end');
        this.visit(part.body as Part[], [...loops, part], new Set(seen));
      }
      if (part.kind === 'value' || part.kind === 'repeat')
        this.spots.push({ part, siblings, loops, turn: this.spots.length });
    }
  }
}

/** Throws `FormatError`. */
export function readFormat(source: FormatSource): Format {
  const read = Object.entries(source.values ?? {}).map(([name, text]) => ({
    name,
    ...readField(name, String(text)),
  }));
  const parts = readLayout(source.input, new Map(read.map(({ name, field }) => [name, field])));
  const scopes = new Scopes(parts);
  const laws = read.flatMap(({ name, field, laws }) => {
    if (!scopes.homes.has(name)) fail(field.place, `${name} is not in the input`);
    return laws.flatMap((law) =>
      scopes.place({ kind: 'list', name: law, of: [name] }, `"${law}" of ${name}`, field.place),
    );
  });
  const conditions = (source.conditions ?? []).flatMap((text, at) => {
    const scanner = new Scanner(text, ['conditions', at]);
    const formula = readFormula(scanner);
    scanner.expectEnd();
    expectTruth(formula, scanner.place);
    return scopes.place(formula, text.trim(), scanner.place);
  });
  return { source, parts, homes: scopes.homes, checks: [...laws, ...conditions] };
}
