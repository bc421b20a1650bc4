/** The small case for one part of a diagnosis. It is shrunk on the model, which costs no runs. */

import { lineCount, simplestFirst } from '../../cases/shrink/order.ts';
import { simplestLike } from '../../cases/shrink/simplest.ts';
import { breachesOf, excuseFor, type Fault, faultsOf, kindOf } from '../../model/fault.ts';
import type { Game, Mistake } from '../../model/game.ts';
import { taskOf } from '../../model/parts.ts';
import { choicesOn, pointsTouched, type Ruleset } from '../../model/readings.ts';
import { failsUnder, type Run } from '../../model/run.ts';
import {
  FIT,
  fitOf,
  type Hypothesis,
  kindsPredicted,
  replacing,
  sameAnswer,
} from '../diagnosis/hypothesis.ts';
import type { JudgedProgram } from '../judged-program.ts';
import { shrinkByRunning } from './by-running.ts';

/** Shrinking ends in a local minimum, so it starts from several cases. */
const STARTS = { most: 8, inLines: 200, among: 100 };

type Test<Case> = (instance: Case) => Promise<boolean>;

/** Of the run's faults, the one that this part causes. */
export function faultOfPart<Case>(
  game: Game<Case>,
  hypothesis: Hypothesis<Case>,
  part: Mistake<Case>,
  run: Run<Case>,
): Fault {
  const { choice } = hypothesis;
  const rest = replacing(game, hypothesis, part);
  const [others, own] = [rest, { parts: [part], whole: part, choice }].map((each) =>
    each ? kindsPredicted(game, each, run) : [],
  ) as [string[], string[]];
  const likelihood = (fault: Fault): number =>
    4 * Number(!others.includes(kindOf(fault))) +
    2 * Number(own.includes(kindOf(fault))) +
    Number(fault.rule === part.rule) -
    Number(fault.weak ?? false) / 2;
  return faultsOf(run, choice).toSorted((one, other) => likelihood(other) - likelihood(one))[0] as Fault;
}

/** Ways for a case to show the part, the most telling first. The last is only that it changes the answer. */
function waysToShow<Case>(
  { game, pins, choices }: Ruleset<Case>,
  hypothesis: Hypothesis<Case>,
  part: Mistake<Case>,
  outright: boolean,
): Test<Case>[] {
  const { whole, choice } = hypothesis;
  const rest = replacing(game, hypothesis, part)?.whole;
  const fails = async (mistake: Mistake<Case>, instance: Case, underAll = outright): Promise<boolean> => {
    const output = mistake.answer(instance, choice);
    if (output === null) return true;
    const expected = await game.solve(instance, pins);
    const open = underAll ? pointsTouched(game, instance, taskOf(game, instance)) : [];
    const others = choicesOn(
      game,
      open.filter((id) => choices.some((each) => each[id] !== choice[id])),
      choice,
    );
    return others.every((each) => !game.judge(instance, output, each, expected).right);
  };
  const alone: Test<Case> = (instance) => fails(part, instance);
  const ownRule: Test<Case> = async (instance) => {
    const output = part.answer(instance, choice);
    const judgement =
      output !== null && game.judge(instance, output, choice, await game.solve(instance, pins));
    return judgement && breachesOf(judgement).some(({ rule }) => rule === part.rule);
  };
  const all =
    (...tests: Test<Case>[]): Test<Case> =>
    async (instance) => {
      for (const test of tests) if (!(await test(instance))) return false;
      return true;
    };
  if (!whole || !rest) return [all(ownRule, alone), alone];
  const answersAs = (other: Mistake<Case>, instance: Case): boolean =>
    sameAnswer(whole.answer(instance, choice), other.answer(instance, choice));
  const matters: Test<Case> = async (instance) => !answersAs(rest, instance) && fails(whole, instance);
  const unmixed: Test<Case> = async (instance) => answersAs(part, instance);
  const restIsRight: Test<Case> = async (instance) => !(await fails(rest, instance, false));
  return [
    all(ownRule, alone, unmixed, restIsRight),
    all(alone, unmixed, restIsRight),
    all(alone, unmixed, matters),
    all(alone, matters),
    matters,
  ];
}

export async function counterexampleFor<Case>(
  judged: JudgedProgram<Case>,
  hypothesis: Hypothesis<Case>,
  part: Mistake<Case>,
  failures: readonly Run<Case>[],
  shrinks: boolean,
): Promise<Run<Case> | undefined> {
  const { ruleset } = judged;
  const { game, pins } = ruleset;
  const { choice } = hypothesis;
  const rest = replacing(game, hypothesis, part);
  const needsPart = (run: Run<Case>): boolean =>
    failsUnder(run, choice) && (rest ? fitOf(game, rest, run) : FIT.none) < fitOf(game, hypothesis, run);
  const own: Run<Case>[] = [];
  for (const run of simplestFirst(game, failures))
    if (own.length < STARTS.among && needsPart(run)) own.push(run);
  // Cases that no reading excuses convince on their own, so they are used where there are any.
  const isFirm = (run: Run<Case>): boolean =>
    !excuseFor(run, faultOfPart(game, hypothesis, part, run), choice);
  const outright = own.filter(isFirm);
  const telling = outright.length > 0 ? outright : own;
  if (!shrinks) return telling[0];
  const alike = (run: Run<Case>): boolean => needsPart(run) && (outright.length === 0 || isFirm(run));

  for (const holds of waysToShow(ruleset, hypothesis, part, outright.length > 0)) {
    const starts: Run<Case>[] = [];
    let lines = 0;
    for (const run of telling) {
      if (starts.length >= STARTS.most || lines >= STARTS.inLines) break;
      if (!(await holds(run.instance))) continue;
      starts.push(run);
      lines += lineCount(run.test.input);
    }
    const [simplest] = starts;
    if (!simplest) continue;
    const ends = await Promise.all(
      starts.map(async ({ instance, test }) => ({
        instance: await simplestLike(game, instance, pins, holds, test),
      })),
    );
    const [end] = simplestFirst(game, ends);
    const [run] = await judged.searchDerived(simplest.test, [end?.instance as Case]);
    // Where several answers are right, the model's smallest case need not be this program's.
    return run && alike(run) ? run : shrinkByRunning(judged, simplest, alike);
  }
  return telling[0] && shrinkByRunning(judged, telling[0], alike);
}
