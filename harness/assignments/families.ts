/** The author's arbitraries as families of input text. */
import fc from 'fast-check';
import { drawCases } from '../cases/draw-cases.ts';
import type { Family, Game } from '../model/game.ts';
import type { Author } from './author.ts';

/** The rule of a game that names none, and of failures that nothing else accounts for. */
export const PLAIN_RULE = 'answer';
const TRIAL_DRAWS = 1000;

class Inputs extends fc.Arbitrary<string> {
  constructor(
    private readonly author: Author,
    private readonly part: string,
    private readonly source: fc.Arbitrary<unknown>,
  ) {
    super();
  }

  generate(random: fc.Random, bias: number | undefined): fc.Value<string> {
    return this.asText(this.author.guard.call(this.part, {}, () => this.source.generate(random, bias)));
  }

  canShrinkWithoutContext(_value: unknown): _value is string {
    return false;
  }

  shrink(input: string, context: unknown): fc.Stream<fc.Value<string>> {
    const { value_: value, context: own } = context as fc.Value<unknown>;
    const smaller = this.author.guard.each(this.part, { Input: input }, () => this.source.shrink(value, own));
    return fc.stream(smaller).map((each) => this.asText(each));
  }

  private asText(drawn: fc.Value<unknown>): fc.Value<string> {
    return new fc.Value(this.author.made(this.part, drawn.value), drawn);
  }
}

export function familiesOf(author: Author): Family<string>[] {
  const { input, families = [] } = author.definition;
  const general = input ? [{ id: 'input', rule: PLAIN_RULE, sentence: 'A generated case.', input }] : [];
  return [...general, ...families].map(({ input: source, sentence, ...family }, index) => ({
    ...family,
    sentence: sentence ?? `A case for the rule ${family.rule}.`,
    cases: new Inputs(author, index < general.length ? 'input' : `the family ${family.id}`, source),
    shrinks: true,
  }));
}

/** A family that gives programs nothing would let every one of them pass. */
export function checkFertile(game: Game<string>, author: Author): void {
  for (const family of game.families) {
    let draws = 0;
    for (const { subject } of drawCases([family], 0)) {
      const why = game.whyNotAllowed?.(subject);
      if (why === undefined) break;
      if (++draws >= TRIAL_DRAWS)
        throw author.guard.fault(`whyNotAllowed refuses every case of ${family.id}: ${why}`, {
          Input: subject,
        });
    }
  }
}
