import {
  attempt,
  countOf,
  endingOf,
  enemyMet,
  livingIn,
  NO_DEATHS,
  type State,
  turnOf,
} from '../../../engine/huluwa/field.ts';
import { lineText } from '../../../engine/huluwa/format.ts';
import { lineOf, type Replay, replay, warningsOf } from '../../../engine/huluwa/replay.ts';
import { resultLine } from '../../../engine/huluwa/solve.ts';
import {
  type Action,
  isGarbled,
  type LegalLog,
  type Log,
  NOBODY,
} from '../../../engine/huluwa/vocabulary.ts';
import { type Breach, breach, type Review, rulesWhere, weakBeside } from '../../shared/breach.ts';
import { sum } from '../../shared/lists.ts';
import { firstChange, logIn } from '../common/answer.ts';
import type { RuleId } from '../rules.ts';
import { mendedLog } from './mend.ts';
import { PLAY, ruleAtPlay, ruleBroken, rulesAtPlay } from './rule-at-play.ts';

/** A wrong `b` in a program's own log means that it has lost track of somebody, in this step or in the last. */
function ruleMisplayed(log: Log, played: Replay): RuleId {
  const rule = ruleBroken(log, played);
  if (rule !== 'meeting') return rule;
  const [state, action] = [played.state as State, log.actions[played.turns.length] as Action];
  const actor = livingIn(state, state.slots[action.actor]);
  const tried = actor && attempt(state, actor, action);
  return action.other !== NOBODY && action.other < state.dead.length
    ? 'the-dead'
    : ruleAtPlay(tried ? [turnOf(state, tried, NO_DEATHS, 0)] : []);
}

/** Even an illegal log was fought out if it ends on a death, and has enough of them for a side to have fallen. */
function isFoughtOut(given: LegalLog, { actions }: Log): boolean {
  const deaths = actions
    .slice(given.actions.length)
    .map((line) => (isGarbled(line) ? 0 : Number(line.actorDied) + Number(line.otherDied)));
  const state = replay(given).state as State;
  return (deaths.at(-1) ?? 0) > 0 && sum(deaths) >= Math.min(countOf(state, 'good'), countOf(state, 'evil'));
}

function playBreach(given: LegalLog, log: Log, played: Replay): Breach<RuleId> | undefined {
  if (played.illegal) {
    const { line, reason } = played.illegal;
    const text = lineText(log.actions[played.turns.length] ?? log.header).slice(0, 60);
    const found = breach(
      ruleMisplayed(log, played),
      'The log has an illegal line.',
      `Line ${line} of the output, "${text}", is illegal: ${reason}.`,
      'illegal',
    );
    // The program may have lost track of a unit at any earlier line.
    return PLAY.includes(found.rule) ? weakBeside(found, ...PLAY) : found;
  }
  const state = played.state as State;
  if (endingOf(state) !== 'unfinished') return undefined;
  const reason = `The log stops while both sides have units: ${resultLine(state)}.`;
  const last = played.turns.slice(given.actions.length).at(-1);
  if (last && last.after.dead.length > last.before.dead.length)
    return weakBeside(
      breach<RuleId>('ending', 'The battle stops at a death that does not decide it.', reason),
      'whole-battle',
      ...PLAY,
    );
  // A program that takes the given log for illegal, or for over, has nothing to add to it.
  const found = breach<RuleId>('whole-battle', 'The battle is not fought to its end.', reason);
  return last ? found : weakBeside({ ...found, title: 'The given log is not continued.' }, ...PLAY);
}

function reviewLog(given: LegalLog, written: Log): Review<RuleId> {
  const changed = firstChange(given, written);
  const due = [given.header, ...given.actions][changed];
  const repeat =
    due && `Line ${changed + 1} of the output should repeat "${lineText(due)}" from the given log.`;
  if (repeat) return { breaches: [breach('whole-battle', 'The given log is not repeated.', repeat)] };
  const played = replay(written);
  const turns = played.turns.slice(given.actions.length);
  const found = playBreach(given, written, played);
  const notes = warningsOf(written, { ...played, turns }).map(
    (warning) => `In a battle's log, ${warning.replace(/^.*: /, '')} at some line.`,
  );
  const kept = (): RuleId[] => [
    ...(played.illegal || turns.length === 0 ? [] : rulesAtPlay(turns)),
    ...rulesWhere<RuleId>({
      'log-format': turns.length > 0,
      'whole-battle': isFoughtOut(given, written),
      ending: !found && turns.length > 0,
      'death-chances': turns.some(enemyMet),
    }),
  ];
  return { breaches: found ? [found] : [], kept, notes };
}

export function reviewBattle(given: LegalLog, output: string): Review<RuleId> {
  const log = logIn(output);
  if (!log)
    return {
      breaches: [
        breach('whole-battle', 'The program prints nothing.', 'The output is empty, and should be a log.'),
      ],
    };
  const garbled = [log.header, ...log.actions].find(isGarbled);
  const readAs = garbled && mendedLog(output);
  const mended = readAs === undefined ? undefined : logIn(readAs);
  if (!garbled || !mended) return reviewLog(given, log);
  const line = lineOf(log, [log.header, ...log.actions].indexOf(garbled));
  const reason = `Line ${line} of the output, "${garbled.text.slice(0, 60)}", is illegal: ${garbled.cause}.`;
  const { breaches, kept } = reviewLog(given, mended);
  const others = breaches.map((each) => weakBeside(each, 'log-format', ...(each.suspects ?? [])));
  return {
    breaches: [breach('log-format', 'A line of the log is not in its form.', reason), ...others],
    kept,
    readAs,
  };
}
