/** Cases beside those that ran: a step away from a failing one, or newly drawn. */
import { mixSeed } from '../../cases/draw-cases.ts';
import { Candidates } from '../../cases/guided/candidates.ts';
import { Chance } from '../../cases/guided/chance.ts';
import { constantsIn } from '../../cases/guided/constants.ts';
import { mutated } from '../../cases/guided/mutators.ts';
import { Entry, type Proposal } from '../../cases/guided/proposal.ts';
import { Vocabulary } from '../../cases/guided/vocabulary.ts';
import { Ways } from '../../cases/guided/ways.ts';
import { buildSuite, isGenerated } from '../../cases/suite.ts';
import type { TestCase } from '../../model/case.ts';
import { taskOf } from '../../model/parts.ts';
import { screened, whyUnfair } from '../../model/readings.ts';
import { derivedTest, type Run } from '../../model/run.ts';
import type { Session } from './session.ts';

/** The neighbours of a longer case cost more than they tell. */
const MAX_INPUT = 5000;
const PER_STEP = 4;

/** What the game's steps make of a case. A shrunk one has only neighbours here that are free of its failure. */
export async function smallerThan({ checking }: Session, { instance, test }: Run): Promise<TestCase[]> {
  const { ruleset } = checking.judged;
  const { game, pins } = ruleset;
  const found = new Map<string, { instance: unknown }>();
  for (const step of test.input.length > MAX_INPUT ? [] : game.shrinkSteps) {
    let left = PER_STEP;
    for (const each of step.smaller(instance)) {
      if (left-- <= 0) break;
      if (taskOf(game, each) === test.task && whyUnfair(game, each, pins) === undefined)
        found.set(game.print(each), { instance: each });
    }
  }
  const legal = await screened(game, [...found.values()]);
  return Promise.all(legal.map((each) => derivedTest(ruleset, test, each.instance)));
}

/** At most `count`, each one change away from one of these. */
export async function neighboursOf(
  { checking: { judged, seed }, codes }: Session,
  tests: readonly TestCase[],
  count: number,
  salt: number,
): Promise<TestCase[]> {
  const { game, pins } = judged.ruleset;
  const parents = tests
    .filter(({ input }) => input.length <= MAX_INPUT)
    .map((test) => new Entry(test, true, game.lines));
  if (!game.admits || parents.length === 0) return [];
  const candidates = new Candidates(game, pins, [(tests[0] as TestCase).task]);
  const tools = {
    affords: (length: number) => candidates.affords(length),
    chance: new Chance(mixSeed(seed, salt)),
    constants: constantsIn(codes),
    vocabulary: new Vocabulary(parents, true),
    ways: new Ways(new Chance(0)),
  };
  const proposals = Array.from({ length: count }, (_, at): Proposal => {
    const parent = parents[at % parents.length] as Entry;
    return { parent, versions: mutated(parent.layout, tools) };
  });
  const made = await candidates.from(proposals);
  return (await screened(game, made)).flatMap(({ test }) => (test.input.length <= MAX_INPUT ? test : []));
}

/** New cases of a task, from the families that these came from, or else from all. */
export async function drawnLike(
  { checking: { judged, seed } }: Session,
  tests: readonly TestCase[],
  count: number,
  salt: number,
): Promise<TestCase[]> {
  const { game, pins } = judged.ruleset;
  const own = game.families.filter(({ id }) => tests.some(({ source }) => source === id));
  const families = own.length > 0 ? own : game.families;
  const request = {
    seed: mixSeed(seed, salt),
    count,
    tasks: tests.slice(0, 1).map(({ task }) => task),
    pins,
  };
  return (await buildSuite({ ...game, families, examples: [], tests: undefined }, request)).filter(
    isGenerated,
  );
}
