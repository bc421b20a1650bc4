import fc from 'fast-check';
import type { Forced } from '../model/case.ts';

/** One choice of a generator, with what it could have been. */
export interface Made {
  readonly least: number;
  readonly most: number;
  readonly value: number;
}

export const rangeOf = ({ least, most }: Omit<Made, 'value'>): string => `${least} ${most}`;

/**
 * Records the choices that an arbitrary makes, and makes them for it while it has values. Each range has its own
 * values, so a list that grows takes none from the parts that come after it.
 */
export class SteeredRandom extends fc.Random {
  private readonly taken = new Map<string, number>();

  constructor(
    generator: ConstructorParameters<typeof fc.Random>[0],
    readonly forced: Forced,
    readonly made: Made[] = [],
  ) {
    super(generator);
  }

  override nextInt(least: number = -(2 ** 31), most: number = 2 ** 31 - 1): number {
    const range = rangeOf({ least, most });
    const at = this.taken.get(range) ?? 0;
    this.taken.set(range, at + 1);
    const drawn = super.nextInt(least, most);
    const wanted = this.forced[range]?.[at] ?? drawn;
    const value = wanted >= least && wanted <= most ? wanted : drawn;
    this.made.push({ least, most, value });
    return value;
  }
}
