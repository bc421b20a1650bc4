import { attempt, endingOf, livingIn, NO_DEATHS, type State, turnOf } from '../../../engine/huluwa/field.ts';
import { lineText } from '../../../engine/huluwa/format.ts';
import { type Replay, replay, warningsOf } from '../../../engine/huluwa/replay.ts';
import { resultLine } from '../../../engine/huluwa/solve.ts';
import { type Action, type LegalLog, type Log, NOBODY } from '../../../engine/huluwa/vocabulary.ts';
import type { Judgement } from '../../../harness/model/game.ts';
import { type Breach, breach, judgementOf } from '../../shared/breach.ts';
import { firstChange, logIn } from '../common/answer.ts';
import type { RuleId } from '../rules.ts';
import { ruleAtPlay, ruleBroken } from './rule-at-play.ts';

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

function battleBreach(given: LegalLog, log: Log, played: Replay): Breach<RuleId> | undefined {
  const changed = firstChange(given, log);
  const kept = [given.header, ...given.actions][changed];
  if (kept) {
    const reason = `Line ${changed + 1} of the output should repeat "${lineText(kept)}" from the given log.`;
    return breach('whole-battle', reason, 'changes the log');
  }
  if (played.illegal) {
    const { line, reason } = played.illegal;
    const text = lineText(log.actions[played.turns.length] as Action).slice(0, 60);
    return breach(
      ruleMisplayed(log, played),
      `Line ${line} of the output, "${text}", is illegal: ${reason}.`,
      'illegal',
    );
  }
  const state = played.state as State;
  if (endingOf(state) === 'unfinished') {
    return breach(
      'whole-battle',
      `The log stops while both sides have units: ${resultLine(state)}.`,
      'unfinished',
    );
  }
  return undefined;
}

export function judgeBattle(given: LegalLog, output: string): Judgement {
  const log = logIn(output);
  if (!log) return judgementOf(breach('whole-battle', 'The output is empty, and should be a log.', 'layout'));
  const played = replay(log);
  const own = { ...played, turns: played.turns.slice(given.actions.length) };
  const notes = warningsOf(log, own).map(
    (warning) => `In a battle's log, ${warning.replace(/^.*: /, '')} at some line.`,
  );
  return judgementOf(battleBreach(given, log, played), notes);
}
