/** A board under construction. Whatever is asked of it, it stays valid: what does not fit is left out. */

import { gaitOf } from '../../../engine/insects/play.ts';
import { isOnBoard } from '../../../engine/insects/validate.ts';
import {
  type Case,
  type Direction,
  type Food,
  GAITS,
  type Insect,
  KINDS,
  type Kind,
  LIMITS,
} from '../../../engine/insects/vocabulary.ts';
import type { Position } from '../../../engine/vocabulary.ts';
import type { Dice } from '../../shared/dice.ts';
import { range } from '../../shared/lists.ts';
import { boardOf, IDENTITIES } from '../common/boards.ts';
import { cellAlong, roomAhead } from '../common/encounters.ts';

interface Wish {
  readonly kind?: string;
  readonly colour?: string;
  readonly notColour?: string;
  /** It moves after all who are not bystanders, so it is still in place when they come by. */
  readonly bystander?: boolean;
}

export interface Heading {
  readonly kind: Kind;
  readonly direction: Direction;
}

/** Every type in each of its directions. */
export const HEADINGS: readonly Heading[] = KINDS.flatMap((kind) =>
  GAITS[kind].directions.map((direction) => ({ kind, direction })),
);

export class Sketch {
  readonly movers: Insect[] = [];
  readonly foods: Food[] = [];
  private readonly bystanders: Insect[] = [];
  private readonly taken = new Set<number>();
  private readonly unused = [...IDENTITIES];

  constructor(
    readonly dice: Dice,
    readonly size: number,
  ) {}

  isFree(cell: Position): boolean {
    return isOnBoard(cell, this.size) && !this.taken.has(cell.row * this.size + cell.column);
  }

  anyCell(): Position {
    return { row: this.dice.between(1, this.size), column: this.dice.between(1, this.size) };
  }

  /** The board must have one left. */
  freeCell(): Position {
    let cell = this.anyCell();
    while (!this.isFree(cell)) cell = this.anyCell();
    return cell;
  }

  /** A free cell, which nothing else will be put on. */
  reserve(): Position {
    const cell = this.freeCell();
    this.take(cell);
    return cell;
  }

  insect(cell: Position | undefined, wish: Wish = {}): Insect | undefined {
    const fitting = this.unused.filter(
      ([colour, kind]) =>
        colour === (wish.colour ?? colour) && colour !== wish.notColour && kind === (wish.kind ?? kind),
    );
    if (fitting.length === 0 || !cell || !this.take(cell)) return undefined;
    const identity = this.dice.pick(fitting);
    this.unused.splice(this.unused.indexOf(identity), 1);
    const insect = { colour: identity[0], kind: identity[1], row: cell.row, column: cell.column };
    (wish.bystander ? this.bystanders : this.movers).push(insect);
    return insect;
  }

  food(cell: Position | undefined, amount: number = this.dice.between(1, 3)): void {
    if (cell && this.foods.length < LIMITS.foodCount.most && this.take(cell)) {
      this.foods.push({ amount, row: cell.row, column: cell.column });
    }
  }

  /** The cells from `from` to the edge, `stride` apart. */
  ray(from: Position, direction: Direction, stride: number): Position[] {
    const hops = Math.floor(roomAhead(from, direction, this.size) / stride);
    return range(1, hops).map((hop) => cellAlong(from, direction, hop * stride));
  }

  /** A cell in line with the insect in one of its directions, or off the board. */
  inLineWith(insect: Insect): Position {
    const direction = this.dice.pick(gaitOf(insect).directions);
    return cellAlong(
      insect,
      direction,
      this.dice.between(1, Math.max(1, roomAhead(insect, direction, this.size))),
    );
  }

  /** Adds a mover that is lured across `cell` by food behind it. */
  sendAcross(cell: Position, wish: Wish = {}): void {
    for (const { kind, direction } of this.dice.shuffled(HEADINGS)) {
      const { stride } = GAITS[kind];
      const start = cellAlong(cell, direction, -stride * this.dice.between(1, 2));
      const bait = cellAlong(cell, direction, stride);
      if (this.isFree(bait) && this.insect(start, { ...wish, kind })) {
        this.food(bait, this.dice.between(2, 4));
        return;
      }
    }
  }

  finish(): Case {
    if (this.movers.length === 0) this.insect(this.freeCell());
    if (this.foods.length === 0) this.food(this.freeCell());
    return boardOf(this.size, [...this.movers, ...this.bystanders], this.dice.shuffled(this.foods));
  }

  private take(cell: Position): boolean {
    if (!this.isFree(cell)) return false;
    this.taken.add(cell.row * this.size + cell.column);
    return true;
  }
}

interface Run {
  readonly sketch: Sketch;
  readonly insect: Insect;
  /** Its landing cells, up to the edge. */
  readonly path: readonly Position[];
}

/** A small board with a first mover that has room for at least `hops` landings in the given direction. */
export function runUp(dice: Dice, { kind, direction }: Heading, hops: number): Run {
  const { stride } = GAITS[kind];
  const sketch = new Sketch(dice, Math.max(LIMITS.size.least, hops * stride + dice.between(1, 4)));
  let start = sketch.anyCell();
  while (roomAhead(start, direction, sketch.size) < hops * stride) start = sketch.anyCell();
  return {
    sketch,
    insect: sketch.insect(start, { kind }) as Insect,
    path: sketch.ray(start, direction, stride),
  };
}

/** Insects and food placed on each other's lines, so that nearly every move bears on another. */
export function crowd(sketch: Sketch, insects: number, foods: number, amount?: () => number): Sketch {
  const { dice, movers } = sketch;
  const somewhere = (): Position => {
    const cell = movers.length > 0 && dice.chance(0.85) ? sketch.inLineWith(dice.pick(movers)) : undefined;
    return cell && sketch.isFree(cell) ? cell : sketch.freeCell();
  };
  while (movers.length < insects) sketch.insect(somewhere());
  while (sketch.foods.length < foods) sketch.food(somewhere(), amount?.());
  return sketch;
}
