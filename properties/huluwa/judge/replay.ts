import type { State } from '../../../engine/huluwa/field.ts';
import { endingOf } from '../../../engine/huluwa/field.ts';
import type { Replay } from '../../../engine/huluwa/replay.ts';
import { lineOf, replay } from '../../../engine/huluwa/replay.ts';
import { reportOf } from '../../../engine/huluwa/solve.ts';
import type { Log } from '../../../engine/huluwa/vocabulary.ts';
import type { Judgement } from '../../../harness/game.ts';
import { lineRefused, linesOf } from '../common/answer.ts';
import { storyOf } from '../common/story.ts';
import { ruleAtPlay, ruleBroken, wrong } from './rule-at-play.ts';

const RESULT = /^(good wins|evil wins|unfinished) \d+ \d+$/;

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

export function judgeReplay(log: Log, output: string): Judgement {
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
