/** Shrinks a drawn case with the shrinker of the fast-check arbitrary that made it. */
import type fc from 'fast-check';
import type { Family, Game } from '../../model/game.ts';
import { screened } from '../../model/readings.ts';
import { redraw, variantsOf } from '../draw-cases.ts';
import { type Ranked, ranked } from './order.ts';
import type { Provenance, ShrinkRequest, Shrunk } from './request.ts';

/** fast-check knows nothing of the game, so it needs several times the runs that shrink steps do. */
const BUDGET_FACTOR = 3;
/** Candidates that print like an earlier one cost no run, but must not go on for ever either. */
const LOOKS_PER_RUN = 20;

function familyOf<Case>(game: Game<Case>, from: Provenance | undefined): Family<Case> | undefined {
  const family = from?.draw ? game.families.find(({ id }) => id === from.source) : undefined;
  return family?.shrinks || game.shrinkSteps.length === 0 ? family : undefined;
}

export function shrinksByArbitrary<Case>(game: Game<Case>, from: Provenance): boolean {
  return familyOf(game, from) !== undefined;
}

/** Gives the case back unchanged unless its draw still makes it: a frozen draw may outlive its generator. */
export async function shrinkByArbitrary<Case, Evidence>(
  game: Game<Case>,
  request: ShrinkRequest<Case, Evidence>,
): Promise<Shrunk<Case, Evidence>> {
  const start = { ...ranked(game, request.instance), evidence: request.evidence, runs: 0 };
  const [family, draw] = [familyOf(game, request.from), request.from?.draw];
  const arbitrary = family && draw && variantsOf(family)[draw.variant];
  if (!arbitrary) return start;
  let current = redraw(family, draw);
  if (game.print(current.value) !== start.input) return start;

  const budget = BUDGET_FACTOR * request.budget;
  const tried = new Map<string, Evidence | undefined>([[start.input, start.evidence]]);
  let runs = 0;
  let looks = 0;

  async function firstFailing(group: readonly Candidate<Case>[]): Promise<fc.Value<Case> | undefined> {
    const fresh = [...new Map(group.map((each) => [each.input, each])).values()].filter(
      ({ input }) => !tried.has(input),
    );
    runs += fresh.length;
    const sound = await screened(game, fresh);
    const results = sound.length > 0 ? await request.failsAlike(sound) : [];
    for (const each of fresh) tried.set(each.input, results[sound.indexOf(each)]);
    return group.find(({ input }) => tried.get(input) !== undefined)?.value;
  }

  async function next(values: Iterable<fc.Value<Case>>): Promise<fc.Value<Case> | undefined> {
    let group: Candidate<Case>[] = [];
    for (const value of values) {
      if (runs + group.length >= budget || ++looks > LOOKS_PER_RUN * budget) break;
      const candidate = { ...ranked(game, value.value), value };
      const known = tried.has(candidate.input);
      if (known ? tried.get(candidate.input) === undefined : !request.admits(candidate.instance)) continue;
      if (group.push(candidate) < (request.batch ?? 1) && !known) continue;
      const found = await firstFailing(group);
      if (found) return found;
      group = [];
    }
    return firstFailing(group);
  }

  for (;;) {
    const smaller = await next(arbitrary.shrink(current.value, current.context));
    if (!smaller) break;
    current = smaller;
  }
  const end = ranked(game, current.value);
  return { ...end, evidence: tried.get(end.input) as Evidence, runs };
}

interface Candidate<Case> extends Ranked<Case> {
  readonly value: fc.Value<Case>;
}
