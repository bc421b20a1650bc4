/** The program that prints an input for a seed and a size, as a family of cases. */
import fc from 'fast-check';
import { Memo } from '../../../base/memo.ts';
import { printInput } from '../../../formats/input.ts';
import { InputError, tryInput } from '../../../formats/parse.ts';
import type { Family } from '../../../model/game.ts';
import type { Reply } from '../../../model/program.ts';
import type { SharedRunner } from '../../shared-runner.ts';
import type { DescriptionFile } from '../read.ts';
import { ORDINARY } from '../rules.ts';
import { type HelperProgram, openHelper } from './helper.ts';

type Generate = (seed: number, size: number) => string;

/** Each takes its turn, so most cases are small, and a few have the largest size. */
const SIZES = [
  [1, 2],
  [3, 5],
  [2, 4],
  [6, 10],
  [4, 8],
  [11, 30],
  [31, 99],
  [100, 100],
] as const;
/** It fits the `int` of any language. */
const MAX_SEED = 2 ** 31 - 1;
/** A smaller size gives an unrelated input, so one seed would seldom fail again. */
const SEEDS_PER_SIZE = 6;

const isFault = ({ status, code }: Reply): boolean => status !== 'exited' || code !== 0;

class Generated extends fc.Arbitrary<string> {
  constructor(
    private readonly make: Generate,
    private readonly sizes: readonly [number, number],
  ) {
    super();
  }

  generate(random: fc.Random): fc.Value<string> {
    const size = random.nextInt(...this.sizes);
    return new fc.Value(this.make(random.nextInt(0, MAX_SEED), size), size);
  }

  canShrinkWithoutContext(_value: unknown): _value is string {
    return false;
  }

  shrink(text: string, size: unknown): fc.Stream<fc.Value<string>> {
    return fc.stream(this.smaller(text, size as number));
  }

  private *smaller(text: string, than: number): Generator<fc.Value<string>> {
    for (let size = 1; size <= than; size = Math.ceil(size * 1.5))
      for (let seed = 0; seed < SEEDS_PER_SIZE; seed++) {
        const made = this.make(SEEDS_PER_SIZE * size + seed, size);
        if (made.length < text.length) yield new fc.Value(made, size);
      }
  }
}

function generatorOf(file: DescriptionFile, generator: HelperProgram): Generate {
  return (seed, size) => {
    const args = [String(seed), String(size), ...generator.args];
    const [reply] = generator.call([{ stdin: '', args }], isFault) as [Reply];
    const Arguments = args.join(' ');
    if (isFault(reply)) throw generator.blame('failed', { Arguments }, reply);
    const text = reply.stdout.replace(/\r\n?/g, '\n');
    const input = file.format && tryInput(file.format, text);
    if (!(input instanceof InputError)) return input ? printInput(input) : text;
    const what = `prints an input that does not fit ${file.placeOf(input.place)}: on line ${input.line}, ${input.message}`;
    throw generator.blame(what, { Arguments, Input: text });
  };
}

function checkRepeatable(generate: Generate, generator: HelperProgram): void {
  for (const size of [5, 30]) {
    const [Once, Then] = [generate(size, size), generate(size, size)];
    if (Once !== Then)
      throw generator.blame('prints different inputs for one seed; seed it with its first argument', {
        Once,
        Then,
      });
  }
}

export async function openGenerator(
  file: DescriptionFile,
  runner: SharedRunner,
): Promise<Family<string> | undefined> {
  const { generator: named } = file.description;
  if (named === undefined) return undefined;
  if (typeof named !== 'string' && named.convention)
    file.fail(['generator', 'convention'], 'a generator has none: it is given a seed and a size');
  const generator = await openHelper(file, runner, 'the generator', named, 'generator');
  const generate = generatorOf(file, generator);
  checkRepeatable(generate, generator);
  const known = new Memo();
  const make: Generate = (seed, size) =>
    known.get(`${seed} ${size}`) ?? known.keep(`${seed} ${size}`, generate(seed, size));
  return {
    ...{
      id: 'generator',
      rule: ORDINARY,
      sentence: "Inputs from the assignment's generator.",
      shrinks: true,
    },
    cases: SIZES.map((sizes) => new Generated(make, sizes)),
  };
}
