/**
 * Decides whether an output is right and, if not, which rule the case turns on. The rule is read from what happens
 * in the log, so it is sharpest on a shrunk case, where nothing is left that the failure does not need.
 */
import {
  attempt,
  endingOf,
  livingIn,
  NO_DEATHS,
  type State,
  type Turn,
  turnOf,
} from '../../engine/huluwa/field.ts';
import { lineText } from '../../engine/huluwa/format.ts';
import {
  lineOf,
  type Offence,
  playLine,
  type Replay,
  replay,
  warningsOf,
} from '../../engine/huluwa/replay.ts';
import { reportOf, resultLine } from '../../engine/huluwa/solve.ts';
import {
  type Action,
  type Case,
  type LegalLog,
  type Log,
  NOBODY,
  SLOTS,
} from '../../engine/huluwa/vocabulary.ts';
import type { Judgement } from '../../harness/game.ts';
import { firstChange, lineRefused, linesOf, logIn } from './answer.ts';
import { HAPPENINGS, happeningsIn } from './encounters.ts';
import { storyOf } from './narrate.ts';
import type { RuleId } from './rules.ts';

const RULE_OF: Readonly<Record<Offence, RuleId>> = {
  malformed: 'log-format',
  'dead-actor': 'the-dead',
  'unused-slot': 'levels',
  corner: 'edges',
  'wrong-other': 'meeting',
  'peaceful-death': 'fights',
};

const RESULT = /^(good wins|evil wins|unfinished) \d+ \d+$/;

function wrong(symptom: string, rule: RuleId, reason: string): Judgement {
  return { right: false, rule, reason, symptom };
}

function ruleAtPlay(turns: readonly Turn[]): RuleId {
  const [name] = happeningsIn(turns);
  return name ? HAPPENINGS[name][0] : 'levels';
}

function ruleBroken(log: Log, { turns, state, illegal }: Replay): RuleId {
  const { offence } = illegal as { offence: Offence };
  if (offence === 'malformed' || !state) return RULE_OF.malformed;
  const action = log.actions[turns.length] as Action;
  if (!('offence' in playLine({ ...state, slots: [...SLOTS.keys()] }, action))) return 'numbering';
  return offence === 'peaceful-death' && action.other !== NOBODY ? 'allies' : RULE_OF[offence];
}

function blameRefusal(log: Log, { turns }: Replay, line: number): Judgement {
  const index = [log.header, ...log.actions].findIndex((_, each) => lineOf(log, each) === line);
  if (index < 0) return wrong('no such line', 'report', `The log has no line ${line}; the header is line 1.`);
  const turn = turns[index - 1];
  if (!turn) return wrong('refuses', 'levels', `Line ${line} is a legal header.`);
  const rule = turn.action.delay < 0 ? 'log-format' : ruleAtPlay(turns.slice(0, index));
  return wrong('refuses', rule, `Line ${line} is legal. ${storyOf(turn).join(' ')}`);
}

function blameReport({ turns, state }: Replay, expected: string[], lines: string[]): Judgement {
  const at = [...expected, undefined].findIndex((line, index) => line !== lines[index]);
  const reason =
    at < expected.length
      ? `Line ${at + 1} should read "${expected[at]}".`
      : `The answer ends after line ${at}.`;
  const isReport =
    RESULT.test(lines[0] as string) && lines.slice(1).every((line) => /^[cgfsS] -?\d+ -?\d+$/.test(line));
  const sorted = (list: string[]): string => list.toSorted().join();
  if (!isReport || sorted(lines) === sorted(expected)) return wrong('layout', 'report', reason);
  if (!lines[0]?.startsWith(endingOf(state as State))) return wrong('ending', 'ending', reason);
  if (at === 0 && sorted(lines.slice(1)) === sorted(expected.slice(1)))
    return wrong('counts', 'report', reason);
  return wrong('units', ruleAtPlay(turns), reason);
}

function judgeReplay(log: Log, output: string): Judgement {
  const played = replay(log);
  const [expected, lines] = [reportOf(played), linesOf(output)];
  if (lines.join('\n') === expected.join('\n')) return { right: true };
  const { illegal } = played;
  const refused = lineRefused(lines);
  if (refused !== undefined && refused < (illegal?.line ?? Infinity))
    return blameRefusal(log, played, refused);
  if (!illegal) return blameReport(played, expected, lines);
  const reason = `Line ${illegal.line} is the first illegal one: ${illegal.reason}.`;
  if (refused === illegal.line)
    return wrong('layout', 'report', `"${expected[0]}" must be the whole answer.`);
  if (!RESULT.test(lines[0] as string)) return wrong('another line', 'report', reason);
  return wrong(`accepts ${illegal.offence}`, ruleBroken(log, played), reason);
}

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

function judgeBattle(given: LegalLog, output: string): Judgement {
  const log = logIn(output);
  if (!log) return wrong('layout', 'whole-battle', 'The output is empty, and should be a log.');
  const changed = firstChange(given, log);
  const kept = [given.header, ...given.actions][changed];
  if (kept) {
    const reason = `Line ${changed + 1} of the output should repeat "${lineText(kept)}" from the given log.`;
    return wrong('changes the log', 'whole-battle', reason);
  }
  const played = replay(log);
  if (played.illegal) {
    const { line, reason } = played.illegal;
    const text = lineText(log.actions[played.turns.length] as Action).slice(0, 60);
    return wrong(
      'illegal',
      ruleMisplayed(log, played),
      `Line ${line} of the output, "${text}", is illegal: ${reason}.`,
    );
  }
  const state = played.state as State;
  if (endingOf(state) === 'unfinished') {
    return wrong(
      'unfinished',
      'whole-battle',
      `The log stops while both sides have units: ${resultLine(state)}.`,
    );
  }
  const own = { ...played, turns: played.turns.slice(given.actions.length) };
  const notes = warningsOf(log, own).map(
    (warning) => `In a battle's log, ${warning.replace(/^.*: /, '')} at some line.`,
  );
  return { right: true, notes };
}

export function judge(subject: Case, output: string): Judgement {
  return subject.task === 'battle' ? judgeBattle(subject.log, output) : judgeReplay(subject.log, output);
}
