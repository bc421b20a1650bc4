import { endingOf, type State } from '../../../engine/huluwa/field.ts';
import { lineOf, type Replay, replay } from '../../../engine/huluwa/replay.ts';
import { reportOf } from '../../../engine/huluwa/solve.ts';
import type { Log } from '../../../engine/huluwa/vocabulary.ts';
import { linesOf } from '../../../harness/base/text.ts';
import { type Breach, breach } from '../../shared/breach.ts';
import { lineRefused } from '../common/answer.ts';
import { storyOf } from '../common/story.ts';
import type { RuleId } from '../rules.ts';
import { ruleAtPlay, ruleBroken } from './rule-at-play.ts';

const RESULT = /^(good wins|evil wins|unfinished) \d+ \d+$/;

function refusalBreach(log: Log, { turns }: Replay, line: number): Breach<RuleId> {
  const index = [log.header, ...log.actions].findIndex((_, each) => lineOf(log, each) === line);
  if (index < 0)
    return breach('report', `The log has no line ${line}; the header is line 1.`, 'no such line');
  const turn = turns[index - 1];
  if (!turn) return breach('levels', `Line ${line} is a legal header.`, 'refuses');
  const rule = turn.action.delay < 0 ? 'log-format' : ruleAtPlay(turns.slice(0, index));
  return breach(rule, `Line ${line} is legal. ${storyOf(turn).join(' ')}`, 'refuses');
}

function reportBreach({ turns, state }: Replay, expected: string[], lines: string[]): Breach<RuleId> {
  const at = [...expected, undefined].findIndex((line, index) => line !== lines[index]);
  const reason =
    at < expected.length
      ? `Line ${at + 1} should read "${expected[at]}".`
      : `The answer ends after line ${at}.`;
  const isReport =
    RESULT.test(lines[0] as string) && lines.slice(1).every((line) => /^[cgfsS] -?\d+ -?\d+$/.test(line));
  const sorted = (list: string[]): string => list.toSorted().join();
  if (!isReport || sorted(lines) === sorted(expected)) return breach('report', reason, 'layout');
  if (!lines[0]?.startsWith(endingOf(state as State))) return breach('ending', reason, 'ending');
  if (at === 0 && sorted(lines.slice(1)) === sorted(expected.slice(1)))
    return breach('report', reason, 'counts');
  return breach(ruleAtPlay(turns), reason, 'units');
}

export function replayBreach(log: Log, output: string): Breach<RuleId> | undefined {
  const played = replay(log);
  const [expected, lines] = [reportOf(played), linesOf(output)];
  if (lines.join('\n') === expected.join('\n')) return undefined;
  const { illegal } = played;
  const refused = lineRefused(lines);
  if (refused !== undefined && refused < (illegal?.line ?? Infinity))
    return refusalBreach(log, played, refused);
  if (!illegal) return reportBreach(played, expected, lines);
  const reason = `Line ${illegal.line} is the first illegal one: ${illegal.reason}.`;
  if (refused === illegal.line)
    return breach('report', `"${expected[0]}" must be the whole answer.`, 'layout');
  if (!RESULT.test(lines[0] as string)) return breach('report', reason, 'another line');
  return breach(ruleBroken(log, played), reason, `accepts ${illegal.offence}`);
}
