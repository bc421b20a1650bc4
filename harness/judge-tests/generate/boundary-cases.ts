/** Candidates that reach the game's boundaries. Its families seldom go that far, or reach only one at a time. */
import { sameOutput } from '../../base/text.ts';
import type { Boundaries, Game } from '../../model/game.ts';
import { taskOf } from '../../model/parts.ts';
import { screened } from '../../model/readings.ts';
import { type Candidate, candidateOf, isFair } from './candidate.ts';
import type { Search } from './witness.ts';

interface Lead<Case> {
  readonly instance: Case;
  readonly input: string;
  readonly task: string;
  readonly reached: readonly string[];
  readonly decisive: string[];
}

/** For each boundary: so many are kept, and so many are tried for one whose answer hangs on it. */
const KEPT = 4;
const TRIED = 40;
const TRIED_CHARACTERS = 200_000;

function leadsOf<Case>(
  { game, seed, tasks, pins }: Search<Case>,
  boundaries: Boundaries<Case>,
): Lead<Case>[] {
  const leads = new Map<string, Lead<Case>>();
  for (const instance of boundaries.cases(seed)) {
    const task = taskOf(game, instance);
    if (!tasks.includes(task) || !isFair(game, instance, pins)) continue;
    const input = game.print(instance);
    leads.set(input, { instance, input, task, reached: boundaries.reachedBy(instance), decisive: [] });
  }
  return [...leads.values()].sort(
    (a, b) => b.reached.length - a.reached.length || a.input.length - b.input.length,
  );
}

async function isDecisive<Case>(
  { game, pins }: Search<Case>,
  instance: Case,
  sentence: string,
): Promise<boolean> {
  const beside = game.boundaries?.stepFrom?.(instance, sentence);
  if (beside === undefined || !isFair(game, beside, pins) || (await game.screen?.(beside))) return false;
  return !sameOutput(await game.solve(instance, pins), await game.solve(beside, pins));
}

/** Of the leads that reach it: those that reach most besides, the shortest, and some whose answer hangs on it. */
async function bestFor<Case>(
  search: Search<Case>,
  leads: readonly Lead<Case>[],
  sentence: string,
): Promise<Lead<Case>[]> {
  const { game } = search;
  const shortest = leads.toSorted((a, b) => a.input.length - b.input.length).slice(0, 1);
  const order = [...new Set([...shortest, ...leads])].slice(0, TRIED);
  const kept: Lead<Case>[] = [];
  let [decisive, characters] = [0, 0];
  for (const lead of order) {
    const isEnough = kept.length > KEPT && (decisive >= KEPT || !game.boundaries?.stepFrom);
    if (isEnough || (kept.length > 0 && characters > TRIED_CHARACTERS)) break;
    characters += lead.input.length;
    if ((await screened(game, [lead])).length === 0) continue;
    const matters = await isDecisive(search, lead.instance, sentence);
    if (matters) decisive += Math.sign(lead.decisive.push(sentence));
    if (matters || kept.length <= KEPT) kept.push(lead);
  }
  return kept;
}

export function withBoundaries<Case, Each extends Candidate<Case>>(
  game: Game<Case>,
  cases: readonly Each[],
): Each[] {
  return cases.map((each) => ({ ...each, boundaries: game.boundaries?.reachedBy(each.instance) ?? [] }));
}

export async function boundaryCases<Case>(search: Search<Case>): Promise<Candidate<Case>[]> {
  const { game, pins } = search;
  if (!game.boundaries) return [];
  const leads = leadsOf(search, game.boundaries);
  const kept = await Promise.all(
    game.boundaries.all().map(({ task, sentence }) =>
      bestFor(
        search,
        leads.filter((lead) => lead.task === task && lead.reached.includes(sentence)),
        sentence,
      ),
    ),
  );
  return Promise.all(
    [...new Set(kept.flat())].map(async ({ instance, decisive }) => ({
      ...(await candidateOf(game, instance, pins, {
        source: 'boundary',
        rule: game.ruleOf?.(instance) ?? null,
        draw: null,
      })),
      decisive: decisive.sort(),
    })),
  );
}
