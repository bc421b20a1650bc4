import fc from 'fast-check';
import type { Forced } from '../model/case.ts';

/** One choice of a generator, with what it could have been. */
export interface Made {
  readonly least: number;
  readonly most: number;
  readonly value: number;
}

/** Records the choices that an arbitrary makes, and makes some of them for it. A forced value that is out of range is ignored. */
export class SteeredRandom extends fc.Random {
  constructor(
    generator: ConstructorParameters<typeof fc.Random>[0],
    readonly forced: Forced,
    readonly made: Made[] = [],
  ) {
    super(generator);
  }

  override nextInt(least: number = -(2 ** 31), most: number = 2 ** 31 - 1): number {
    // It is drawn in any case, so that the later choices stay as they were.
    const drawn = super.nextInt(least, most);
    const wanted = this.forced[this.made.length] ?? drawn;
    const value = wanted >= least && wanted <= most ? wanted : drawn;
    this.made.push({ least, most, value });
    return value;
  }
}
