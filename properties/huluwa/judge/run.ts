/** Judges the fights of all of a program's battles together. */
import { enemyMet, type Turn } from '../../../engine/huluwa/field.ts';
import { replay } from '../../../engine/huluwa/replay.ts';
import { type Case, isGarbled, KINDS, type Kind, pairingOf } from '../../../engine/huluwa/vocabulary.ts';
import { plural } from '../../../harness/base/text.ts';
import type { Answered, Choice, RunFault } from '../../../harness/model/game.ts';
import { sum } from '../../shared/lists.ts';
import { firstChange, logIn } from '../common/answer.ts';
import { Fights, OUTCOMES, surprise, type Tally, tableOdds } from './chance.ts';
import { WRONG_ODDS } from './wrong-odds.ts';

/**
 * Each test raises a false alarm at most once in this many runs, so the 25 tests do at most once in four million.
 * That assumes only a sound generator, whose draws for different seeds are independent.
 */
export const ALARM = 1e8;
/** A known mistake is named only if no tally is this much evidence against it. */
const DOUBT = 1e3;
/** The most that one fight which is left out can add to the log of a ratio. */
const MOST_OF_ONE_FIGHT = 5;
const CASES_SHOWN = 3;
/** Below this, even chances that are far off can pass. */
const FEWEST_FIGHTS = 500;

/** The fights that the program drew itself. A seed that came before would repeat its draws, so it counts once. */
function fightsByAnswer(answers: readonly Answered<Case>[]): Turn[][] {
  const seeds = new Set<number>();
  return answers.map(({ case: instance, output }) => {
    if (instance.task !== 'battle' || seeds.has(instance.seed)) return [];
    seeds.add(instance.seed);
    const log = logIn(output);
    if (!log || firstChange(instance.log, log) >= 0) return [];
    return replay(log).turns.slice(instance.log.actions.length).filter(enemyMet);
  });
}

function describe({ pairing, attacker, counts }: Tally): string {
  const [good, evil] = ([...pairing] as Kind[]).map((kind) => KINDS[kind].name);
  const total = sum(counts);
  const shares = OUTCOMES.map((outcome, index) => {
    const expected = Number((100 * (tableOdds(pairing)[index] as number)).toFixed(1));
    return `${outcome} in ${Math.round((100 * (counts[index] as number)) / total)}% (table: ${expected}%)`;
  });
  const whose = attacker ? ` that the ${attacker} unit began` : '';
  return `Of ${plural(total, 'fight')} between ${good} and ${evil}${whose}, ${shares.join(', ')}.`;
}

function likeliestMistake(fights: Fights): string | undefined {
  return WRONG_ODDS.filter(({ odds }) =>
    fights.byAttacker.every((tally) => surprise(tally, odds) < Math.log(DOUBT)),
  )
    .map(({ id, odds }) => ({ id, support: fights.supportFor(odds) }))
    .filter(({ support }) => support >= Math.log(ALARM))
    .sort((one, other) => other.support - one.support)[0]?.id;
}

/**
 * The first illegal line of a log is left out. If it tells of a death, that may be why it is illegal. The fights
 * that remain are then not quite a fair sample, so each such log raises the alarm's threshold.
 */
function endsOnDeath({ output }: Answered<Case>): boolean {
  const log = logIn(output);
  const line = log?.actions[replay(log).turns.length];
  return line !== undefined && (isGarbled(line) || line.actorDied || line.otherDied);
}

/** A refused log counts as far as it is legal. */
export function judgeRun(
  answers: readonly Answered<Case>[],
  _: Choice,
  refused: readonly Answered<Case>[] = [],
): RunFault[] {
  const drawn = fightsByAnswer([...answers, ...refused]);
  const fights = new Fights();
  fights.addTurns(drawn.flat());
  const alarm = Math.log(ALARM) + MOST_OF_ONE_FIGHT * refused.filter(endsOnDeath).length;
  if (Math.max(...fights.tests(WRONG_ODDS.map(({ odds }) => odds))) < alarm) return [];
  const worst = [...fights.byPairing, ...fights.byAttacker]
    .filter(({ counts }) => sum(counts) > 0)
    .reduce((most, tally) => (surprise(tally) > surprise(most) ? tally : most));
  const cases = [...drawn.keys()].filter((index) =>
    drawn[index]?.some((turn) => turn.other && pairingOf(turn.actor, turn.other) === worst.pairing),
  );
  return [
    {
      rule: 'death-chances',
      reason: `${describe(worst)} With the table's chances, fewer than one run in a million is this far off.`,
      cases: cases.slice(0, CASES_SHOWN),
      // Beside a mistake in how a fight is written down, the log does not tell how it was drawn.
      mistake: refused.length === 0 ? likeliestMistake(fights) : undefined,
    },
  ];
}

export function noteRun(answers: readonly Answered<Case>[]): string[] {
  const fights = fightsByAnswer(answers).flat().length;
  if (fights >= FEWEST_FIGHTS || answers.every((answer) => answer.case.task !== 'battle')) return [];
  return [`Only ${plural(fights, 'fight')} were drawn, too few to test the chances well. Run more cases.`];
}
