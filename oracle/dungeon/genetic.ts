type Genes = readonly number[];

interface Breeding {
  /** In percent. */
  readonly mutation: number;
  readonly count: number;
  readonly seed: number;
  readonly least: Genes;
  readonly greatest: Genes;
  readonly population: readonly Genes[];
}

/** An even draw of a whole number, both ends included. */
type Draw = (from: number, to: number) => number;

/** The lines of `count` tries, each from the population in the case. */
export function genetic(breeding: Breeding, onePoint: boolean): string[] {
  let state = BigInt(breeding.seed);
  // A 64-bit congruential generator, of which the high bits are used.
  const draw: Draw = (from, to) => {
    state = BigInt.asUintN(64, state * 3935559000370003845n + 2691343689449507681n);
    return from + Math.floor((Number(state >> 32n) / 2 ** 32) * (to - from + 1));
  };
  const tries = Array.from({ length: breeding.count }, () => generation(breeding, onePoint, draw));
  return tries.flat().map((genes) => `${genes.join(' ')} ${fitness(genes)}`);
}

function generation(
  { mutation, least, greatest, population }: Breeding,
  onePoint: boolean,
  draw: Draw,
): Genes[] {
  // selection: the first of the least fit is removed, and the other two are the parents.
  const sums = population.map(fitness);
  const removed = sums.indexOf(Math.min(...sums));
  const [father, mother] = population.toSpliced(removed, 1) as [Genes, Genes];

  // crossover: the father gives the genes before the cut, or else each gene is tossed for.
  const cut = draw(0, 4);
  const child = father.map((gene, position) => {
    const fromFather = onePoint ? position < cut : draw(0, 1) === 0;
    return fromFather ? gene : (mother[position] as number);
  });

  // mutation
  if (draw(1, 100) <= mutation) {
    const position = draw(0, 3);
    child[position] = draw(least[position] as number, greatest[position] as number);
  }
  // selection: the child takes the free line.
  return population.with(removed, child);
}

function fitness(genes: Genes): number {
  return genes.reduce((sum, gene) => sum + gene, 0);
}
