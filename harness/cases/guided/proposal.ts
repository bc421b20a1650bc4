/** What the parts of the search hand each other. */
import type { Draw, TestCase } from '../../model/case.ts';
import type { Game } from '../../model/game.ts';
import type { Trace } from '../../model/trace.ts';
import type { Chance } from './chance.ts';
import type { Constants } from './constants.ts';
import { Layout } from './layout.ts';
import type { Vocabulary } from './vocabulary.ts';
import type { Ways } from './ways.ts';

/** A case that the search may go on from. */
export class Entry {
  /** It takes a hundred times the room of its text, and a long search keeps many entries. */
  private read: WeakRef<Layout> | undefined;
  /** Of its trace, while that is kept. */
  hits: Uint32Array | undefined;

  /** `isStock`: its answer is one that many cases share, such as an error message, so little of the program bore on it. */
  constructor(
    readonly test: TestCase,
    readonly isStock: boolean,
    private readonly lines?: Game['lines'],
  ) {}

  get layout(): Layout {
    const kept = this.read?.deref();
    if (kept) return kept;
    const { input, task } = this.test;
    const layout = new Layout(this.lines?.of(input) ?? input, task);
    this.read = new WeakRef(layout);
    return layout;
  }

  /** Of two entries that do the same, the one that costs less is kept. */
  get cost(): number {
    return this.test.input.length + (this.isStock ? 5000 : 0);
  }
}

/** An edited text, or another draw from the parent's family. */
export type Version = string | Draw;

export interface Proposal {
  readonly parent: Entry;
  /** One change, mended in various ways. The first that is legal is run; better still, the first without a stock answer. */
  readonly versions: Iterable<Version>;
  /** It is worth a run even with a stock answer. */
  readonly insists?: boolean;
  /** What to try once its trace is known. */
  follow?(trace: Trace): readonly Proposal[];
}

export type Change = readonly [at: number, value: number];

/** The numbers that make a case, each of which can be turned: those of its text, or the choices of its generator. */
export interface Dials {
  readonly values: readonly number[];
  turned(changes: readonly Change[]): Iterable<Version>;
  /** Those that measure the same thing as this one, such as every row number. It is among them. */
  alike(at: number): readonly number[];
  /** A name that the same field has in other cases too. */
  fieldOf(at: number): string;
}

export interface Tools {
  readonly chance: Chance;
  readonly constants: Constants;
  readonly vocabulary: Vocabulary;
  readonly ways: Ways;
  /** Whether a text of this length would be read now. One that would not is not worth making. */
  affords(length: number): boolean;
}

export interface Aiming extends Tools {
  dialsOf(entry: Entry): Dials;
  /** Undefined where the game lets no text be edited. */
  layoutOf(entry: Entry): Layout | undefined;
  /** Whether no run so far explains a constant: a number that was never an operand of a tie, or a text that was compared and never matched. */
  isUnmet(constant: number | string): boolean;
  /** Any change. */
  stirred(entry: Entry): Proposal;
  /** One through its family, if it was drawn. */
  steered(entry: Entry): Proposal;
}
