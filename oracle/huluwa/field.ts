const WIDTH = 10;
const HEIGHT = 5;

const KINDS = {
  c: { side: 'good', width: 1, height: 1 },
  g: { side: 'good', width: 1, height: 1 },
  f: { side: 'evil', width: 2, height: 1 },
  s: { side: 'evil', width: 2, height: 2 },
  S: { side: 'evil', width: 2, height: 2 },
} as const;

type Letter = keyof typeof KINDS;

const SLOTS = [...'cccccccssSfffffg'] as Letter[];

// biome-ignore format: the maps stand side by side, as in the rules
const LEVELS = [
  '.c......f.   ....c...f.   ........f.   ..c..f..S.   ..c..f..s.',
  'c.......f.   ...c....s.   ..c....s..   .c.c..f...   .c.c.f....',
  '.g......f.   ..g.......   cgc.......   c.g.c..f..   g...c..S..',
  'c.......f.   .c......f.   cccc....S.   ..c...f.s.   .c.c.s....',
  '.c......f.   c.......f.   ..........   ..c..f....   ..c.....f.',
];

export interface Unit {
  readonly symbol: Letter;
  readonly side: 'good' | 'evil';
  readonly width: number;
  readonly height: number;
  state: 'unused' | 'alive' | 'dead';
  x: number;
  y: number;
}

/** The 16 slots, in the order that gives them their numbers at this moment. */
export type Slots = Unit[];

/** levels: row by row from the left, each letter takes the lowest free slot of its kind. */
export function level(index: number): Slots {
  const slots = SLOTS.map((symbol): Unit => ({ symbol, ...KINDS[symbol], state: 'unused', x: 0, y: 0 }));
  LEVELS.forEach((rows, y) => {
    [...(rows.split(/ +/)[index] as string)].forEach((letter, x) => {
      const free = slots.find((unit) => unit.symbol === letter && unit.state === 'unused');
      if (free) Object.assign(free, { state: 'alive', x, y });
    });
  });
  return slots;
}

/** In slot order, since a death never reorders the living. */
export function living(slots: Slots): Unit[] {
  return slots.filter((unit) => unit.state === 'alive');
}

/** Takes a step, and says what `a` met instead if it could not. Deaths are left to the caller. */
export function step(slots: Slots, a: Unit, dx: number, dy: number): 'off the field' | 'moved' | Unit {
  // edges: each axis by itself, with the whole footprint.
  const xFits = a.x + dx >= 0 && a.x + dx + a.width <= WIDTH;
  const yFits = a.y + dy >= 0 && a.y + dy + a.height <= HEIGHT;
  if (!xFits && !yFits) return 'off the field';
  const x = xFits ? a.x + dx : a.x;
  const y = yFits ? a.y + dy : a.y;

  // meeting: column by column from the left, and from the top within a column.
  for (let column = x; column < x + a.width; column++) {
    for (let row = y; row < y + a.height; row++) {
      // footprints, the-dead: neither the unit itself nor a dead one is in the way.
      const b = living(slots).find((unit) => unit !== a && covers(unit, column, row));
      if (b) return b;
    }
  }
  // moving
  a.x = x;
  a.y = y;
  return 'moved';
}

/** numbering: the dead unit is taken out, and put back just before the first entry that is not dead. */
export function kill(slots: Slots, unit: Unit): void {
  unit.state = 'dead';
  slots.splice(slots.indexOf(unit), 1);
  const dead = slots.filter((other) => other.state === 'dead');
  slots.splice(dead.length, 0, unit);
}

/** ending: the good side is counted first, so evil wins if both are gone. */
export function result(slots: Slots): 'good wins' | 'evil wins' | 'unfinished' {
  if (count(slots, 'good') === 0) return 'evil wins';
  if (count(slots, 'evil') === 0) return 'good wins';
  return 'unfinished';
}

export function count(slots: Slots, side: Unit['side']): number {
  return living(slots).filter((unit) => unit.side === side).length;
}

function covers(unit: Unit, x: number, y: number): boolean {
  return x >= unit.x && x < unit.x + unit.width && y >= unit.y && y < unit.y + unit.height;
}
