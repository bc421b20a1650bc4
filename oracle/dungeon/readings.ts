import { DIRECTIONS, type Direction } from './map.ts';

const SIGHT_DIRECTIONS: Record<string, readonly Direction[]> = { eight: DIRECTIONS };
for (const [index, first] of DIRECTIONS.entries()) {
  for (const second of DIRECTIONS.slice(index + 1)) {
    const six = DIRECTIONS.filter((direction) => direction !== first && direction !== second);
    SIGHT_DIRECTIONS[`without-${first[0]}-${second[0]}`] = six;
  }
}

const STRAIGHT = DIRECTIONS.filter(([, down, right]) => down === 0 || right === 0);

export interface Settings {
  readonly sightDirections: readonly Direction[];
  readonly moves: readonly Direction[];
  readonly astarAsDescribed: boolean;
  readonly onePointCrossover: boolean;
}

export function settingsOf(readings: Readonly<Record<string, string>>): Settings {
  // The first value is the default.
  const meaning = <Meaning>(id: string, values: Readonly<Record<string, Meaning>>): Meaning => {
    const value = readings[id] ?? (Object.keys(values)[0] as string);
    if (!Object.hasOwn(values, value)) throw new Error(`unknown reading ${id}=${value}`);
    return values[value] as Meaning;
  };
  return {
    sightDirections: meaning('sight-directions', SIGHT_DIRECTIONS),
    moves: meaning('neighbours', { eight: DIRECTIONS, four: STRAIGHT }),
    astarAsDescribed: meaning('astar', { shortest: false, 'as-described': true }),
    onePointCrossover: meaning('crossover', { 'one-point': true, 'any-genes': false }),
  };
}
