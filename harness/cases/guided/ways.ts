/** Learns which ways of editing suit this game, so that no time goes into those that never give a legal case. */
import type { Chance } from './chance.ts';

const TRIAL = 12;
const LEAST_SUCCESS = 0.03;
/** A way that has not paid is still tried this often. */
const SECOND_CHANCE = 0.06;

export class Ways {
  private readonly records = new Map<string, { tries: number; failures: number }>();

  constructor(private readonly chance: Chance) {}

  /**
   * Whoever finds a good version asks for no more, so coming to the end is a failure. Whoever runs out of time closes
   * the generator, and that says nothing of the way. `versions` should be no `function*` that is made anew for each call:
   * V8 gives each such function a class of objects of its own, which slows all the code that touches them.
   */
  *attempt<Version>(way: string, versions: () => Iterable<Version | undefined>): Generator<Version> {
    const record = this.records.get(way) ?? { tries: 0, failures: 0 };
    this.records.set(way, record);
    const isHopeless = record.failures >= TRIAL && record.failures > (1 - LEAST_SUCCESS) * record.tries;
    if (isHopeless && !this.chance.happens(SECOND_CHANCE)) return;
    let hasTried = false;
    let hasFailed = false;
    try {
      for (const version of versions()) {
        if (version === undefined) continue;
        if (!hasTried) record.tries++;
        hasTried = true;
        yield version;
      }
      hasFailed = true;
    } finally {
      if (hasTried && hasFailed) record.failures++;
      else if (hasTried) record.tries--;
    }
  }
}
