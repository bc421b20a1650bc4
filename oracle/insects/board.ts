export const COLOURS = ['Red', 'Green', 'Blue', 'Yellow'] as const;
export const TYPES = ['Ant', 'Butterfly', 'Spider', 'Grasshopper'] as const;

export interface Insect {
  readonly kind: 'insect';
  readonly colour: (typeof COLOURS)[number];
  readonly type: (typeof TYPES)[number];
  readonly row: number;
  readonly column: number;
}

interface Food {
  readonly kind: 'food';
  readonly amount: number;
}

/** A square of cells, counted from 1. Each is empty, or holds one insect or one food point. */
export class Board {
  readonly #side: number;
  /** Row after row, each cell's place in `#contents`. A byte is enough for 16 insects and 200 food points. */
  readonly #cells: Uint8Array;
  readonly #contents: (Insect | Food | undefined)[] = [undefined];

  constructor(side: number) {
    this.#side = side;
    this.#cells = new Uint8Array(side * side);
  }

  has(row: number, column: number): boolean {
    return row >= 1 && row <= this.#side && column >= 1 && column <= this.#side;
  }

  /** What a cell holds: nothing when it is empty or off the board. */
  at(row: number, column: number): Insect | Food | undefined {
    if (!this.has(row, column)) return undefined;
    return this.#contents[this.#cells[this.#index(row, column)] as number];
  }

  put(row: number, column: number, content: Insect | Food): void {
    this.#cells[this.#index(row, column)] = this.#contents.length;
    this.#contents.push(content);
  }

  clear(row: number, column: number): void {
    this.#cells[this.#index(row, column)] = 0;
  }

  #index(row: number, column: number): number {
    return (row - 1) * this.#side + (column - 1);
  }
}
