/** The kinds of input that a format's generator makes, each as an arbitrary. */
import fc from 'fast-check';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { groupBy } from '../../base/lists.ts';
import { type Format, FormatError } from '../format.ts';
import type { InputError } from '../parse.ts';
import { generateInput, MAX_ROUNDS } from './generate.ts';
import type { Plan } from './plan.ts';
import { repeatsTuples } from './tuples.ts';

export interface InputFamily {
  readonly id: string;
  readonly sentence: string;
  readonly weight: number;
  readonly cases: readonly fc.Arbitrary<string>[];
}

export const TUPLES_ID = 'tuples';

const each = (values: Plan['values'], ...rooms: number[]): Plan[] => rooms.map((room) => ({ values, room }));

const FAMILIES: readonly (Omit<InputFamily, 'cases'> & { readonly plans: readonly Plan[] })[] = [
  {
    id: 'smallest',
    sentence: 'As few values as may be.',
    weight: 1,
    plans: [...each('any', 0, 1), ...each('bounds', 0, 1)],
  },
  { id: 'ordinary', sentence: 'Values that lie apart.', weight: 2, plans: each('apart', 3, 5, 10) },
  { id: 'mixed', sentence: 'Values of any kind.', weight: 2, plans: each('any', 3, 6, 12, 30) },
  {
    id: 'ties',
    sentence: 'Values that are equal, or nearly.',
    weight: 2.5,
    plans: [...each('ties', 2, 4, 10), ...each('crowded', 3, 6)],
  },
  {
    id: 'bounds',
    sentence: 'Bounds, round numbers and their neighbours.',
    weight: 1.5,
    plans: each('bounds', 2, 4, 10),
  },
  { id: 'signs', sentence: 'Values around zero.', weight: 0.5, plans: each('signs', 2, 6) },
  {
    id: 'runs',
    sentence: 'Values that rise, fall, repeat or mirror.',
    weight: 1,
    plans: each('runs', 3, 6, 15),
  },
  {
    id: 'largest',
    sentence: 'As many values as may be.',
    weight: 0.25,
    plans: [
      ...each('any', MAX_ROUNDS, 1000, 100, 100),
      ...each('bounds', MAX_ROUNDS, 1000, 100, 100),
      ...each('runs', 1000, 100, 100),
      ...each('apart', 1000, 100),
    ].map((plan) => ({ ...plan, fills: true })),
  },
];
const INVALID = {
  id: 'invalid',
  sentence: 'One value that a program has to refuse.',
  weight: 2,
  plans: each('any', 0, 2, 5).map((plan) => ({ ...plan, invalid: true })),
};
const SEVERAL_INVALID = {
  id: 'several-invalid',
  sentence: 'Several values that a program has to refuse.',
  weight: 1.5,
  plans: each('any', 2, 5).map((plan) => ({ ...plan, invalid: true, spoilsMore: true, tuples: true })),
};
const TUPLES = {
  id: TUPLES_ID,
  sentence: 'Points that lie in line with each other, and pairs that do not repeat.',
  weight: 8,
  plans: [
    ...each('crowded', 1, 2, 3, 5, 8, 12),
    ...each('any', 2, 3, 6, 12),
    ...each('bounds', 3, 6),
    ...each('bounds', 300).map((plan) => ({ ...plan, fills: true })),
  ].map((plan) => ({ ...plan, tuples: true })),
};

/** Few, so that a description which nothing satisfies is refused in seconds. */
const TRIALS = 150;
const TRIAL_VALUES = 400_000;

class Inputs extends fc.Arbitrary<string> {
  constructor(private readonly make: (random: fc.Random) => string) {
    super();
  }

  generate(random: fc.Random): fc.Value<string> {
    return new fc.Value(this.make(random), undefined);
  }

  canShrinkWithoutContext(_value: unknown): _value is string {
    return false;
  }

  shrink(): fc.Stream<fc.Value<string>> {
    return fc.Stream.nil();
  }
}

/** Throws `FormatError` at what stood in the way most often, where none is found. */
function anyInput(format: Format): string {
  const random = new fc.Random(xoroshiro128plus(1));
  const plans = FAMILIES.flatMap(({ plans }) => plans).filter(({ fills }) => !fills);
  const errors: InputError[] = [];
  const work = { values: 0 };
  while (errors.length < TRIALS && work.values < TRIAL_VALUES) {
    const made = generateInput(format, random, plans[errors.length % plans.length] as Plan, work);
    if (typeof made === 'string') return made;
    errors.push(made);
  }
  const alike = [...groupBy(errors, ({ place }) => place.join()).values()];
  const [{ place, message }] = alike.reduce((most, some) => (some.length > most.length ? some : most));
  throw new FormatError(place, `no input could be found that meets the description: ${message}`);
}

/** The smallest come first. A draw that finds no input gives one that is known, which a suite takes only once. */
export function inputFamilies(format: Format): InputFamily[] {
  const known = anyInput(format);
  const spoils = [...format.homes.values()].some(({ field }) => field.invalid.length > 0);
  const families = [
    ...FAMILIES,
    ...(spoils ? [INVALID] : []),
    ...(spoils && format.source.invalid === 'several' ? [SEVERAL_INVALID] : []),
    ...(repeatsTuples(format) ? [TUPLES] : []),
  ];
  return families.map(({ plans, ...family }) => ({
    ...family,
    cases: plans.map(
      (plan) =>
        new Inputs((random) => {
          const made = generateInput(format, random, plan);
          return typeof made === 'string' ? made : known;
        }),
    ),
  }));
}
