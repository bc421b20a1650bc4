import { kill, living, result, type Slots, step, type Unit } from './field.ts';

/** death-chances: the percent chance that the first unit dies in a fight with the second. */
// biome-ignore format: one row for each pair of enemies, as in the rules
const DIES: Readonly<Record<string, number>> = {
  cS: 70, Sc: 15,
  cs: 60, sc: 10,
  cf: 15, fc: 80,
  gS: 50, Sg: 5,
  gs: 10, sg: 70,
  gf: 70, fg: 10,
};

/** whole-battle: the lines of random play from here until a side has lost. */
export function battle(slots: Slots, seed: number): string[] {
  const below = dice(seed);
  const dies = (unit: Unit, enemy: Unit): boolean =>
    unit.side !== enemy.side && below(100) < (DIES[unit.symbol + enemy.symbol] as number);

  const lines: string[] = [];
  while (result(slots) === 'unfinished') {
    const units = living(slots);
    const a = units[below(units.length)] as Unit;
    const [dx, dy] = [below(3) - 1, below(3) - 1];
    const b = step(slots, a, dx, dy);
    // edges: nothing is logged.
    if (b === 'off the field') continue;
    if (b === 'moved') {
      lines.push(`0 ${slots.indexOf(a)} -1 ${dx} ${dy} false false`);
      continue;
    }
    const [aDied, bDied] = [dies(a, b), dies(b, a)];
    // numbering: the line has the numbers from before its deaths.
    lines.push(`0 ${slots.indexOf(a)} ${slots.indexOf(b)} ${dx} ${dy} ${aDied} ${bDied}`);
    if (aDied) kill(slots, a);
    if (bDied) kill(slots, b);
  }
  return lines;
}

/** Whole numbers below a limit, from the high bits of a 64-bit congruential generator. */
function dice(seed: number): (limit: number) => number {
  let state = BigInt(seed);
  return (limit) => {
    state = (state * 2862933555777941757n + 7046029254386353087n) % 2n ** 64n;
    return Number((state * BigInt(limit)) >> 64n);
  };
}
