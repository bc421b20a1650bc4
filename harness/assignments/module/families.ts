/** The author's arbitraries and lists, as input text. Their values stay with the script, under handles. */
import fc from 'fast-check';
import { drawCases } from '../../cases/draw-cases.ts';
import { SteeredRandom } from '../../cases/steered-random.ts';
import type { Family, Game } from '../../model/game.ts';
import { gameFault } from '../fault.ts';
import { PLAIN_RULE } from './outline.ts';
import type { Call, Drawn, Host } from './script.ts';
import { callOf } from './script.ts';

const TRIAL_DRAWS = 1000;

/** Lets the script drop a value once nothing here can ask for it. */
const handles = new FinalizationRegistry((release: () => void) => {
  try {
    release();
  } catch {
    // The script has ended, and holds nothing.
  }
});

/** Takes one at a time, since a generator runs only when it is asked. */
export function* casesFrom(
  host: Host,
  operation: 'list' | 'shrink',
  call: Call,
): Generator<fc.Value<string>> {
  const held = (handle: number): { drawn: number } => {
    const holder = { drawn: handle };
    handles.register(holder, releaser(host, handle));
    return holder;
  };
  const list = held(host.run(operation, call));
  for (;;) {
    const next = host.run('next', { ...call, args: [list.drawn, operation === 'shrink'] });
    if (!next) return;
    yield new fc.Value(next.text, next.handle && held(next.handle));
  }
}

/** Apart, so that it keeps no holder alive. */
function releaser(host: Host, handle: number): () => void {
  return () => host.run('release', callOf('the module', {}, [handle]));
}

class Inputs extends fc.Arbitrary<string> {
  constructor(
    private readonly host: Host,
    private readonly part: string,
    private readonly path: Call['path'],
  ) {
    super();
  }

  generate(random: fc.Random, bias: number | undefined): fc.Value<string> {
    const steered = random instanceof SteeredRandom ? random : undefined;
    const drawn = { state: random.getState(), bias, forced: steered?.forced };
    const { text, choices } = this.host.run('draw', callOf(this.part, {}, [drawn], this.path));
    for (const choice of choices) steered?.made.push(choice);
    return new fc.Value(text, { drawn });
  }

  canShrinkWithoutContext(_value: unknown): _value is string {
    return false;
  }

  shrink(Input: string, context: unknown): fc.Stream<fc.Value<string>> {
    const { drawn } = context as { drawn: Drawn };
    return fc.stream(casesFrom(this.host, 'shrink', callOf(this.part, { Input }, [drawn], this.path)));
  }
}

export function familiesOf(host: Host): Family<string>[] {
  const { input, families = [] } = host.outline;
  const general = {
    id: 'input',
    rule: PLAIN_RULE,
    sentence: 'A generated case.',
    cases: new Inputs(host, 'input', ['input']),
  };
  const aimed = families.map(({ input, sentence, ...family }, at) => ({
    ...family,
    sentence: sentence ?? `A case for the rule ${family.rule}.`,
    cases: new Inputs(host, `the family ${family.id}`, ['families', at, 'input']),
  }));
  return [...(input ? [general] : []), ...aimed].map((family) => ({ ...family, shrinks: true }));
}

/** A family that gives programs nothing would let every one of them pass. */
export function checkFertile(game: Game<string>, source: string): void {
  for (const family of game.families) {
    let draws = 0;
    for (const { instance } of drawCases([family], 0)) {
      const why = game.whyNotAllowed?.(instance);
      if (why === undefined) break;
      if (++draws >= TRIAL_DRAWS)
        throw gameFault(source, `whyNotAllowed refuses every case of ${family.id}: ${why}`, {
          Input: instance,
        });
    }
  }
}
