import { endingOf, type State } from '../../../engine/huluwa/field.ts';
import { lineOf, type Replay, replay } from '../../../engine/huluwa/replay.ts';
import { reportOf } from '../../../engine/huluwa/solve.ts';
import type { Log } from '../../../engine/huluwa/vocabulary.ts';
import { linesOf } from '../../../harness/base/text.ts';
import { type Breach, breach, type Review, weakBeside } from '../../shared/breach.ts';
import { lineRefused } from '../common/answer.ts';
import { storyOf } from '../common/story.ts';
import type { RuleId } from '../rules.ts';
import { mendedReport } from './mend.ts';
import { inPlay, PLAY, ruleAtPlay, ruleBroken, rulesAtPlay } from './rule-at-play.ts';

const RESULT = /^(good wins|evil wins|unfinished) \d+ \d+$/;

const sorted = (lines: readonly string[]): string => lines.toSorted().join();
const report = (title: string, reason: string, symptom?: string): Breach<RuleId> =>
  breach('report', title, reason, symptom);

const unlessInPlay = (found: Breach<RuleId>): Breach<RuleId> => weakBeside(found, ...PLAY, 'log-format');

function refusalBreach(log: Log, { turns, illegal }: Replay, line: number): Breach<RuleId> {
  const index = [log.header, ...log.actions].findIndex((_, each) => lineOf(log, each) === line);
  if (index < 0)
    return report(
      'The number is that of no line.',
      `The log has no line ${line}; the header is line 1.`,
      'no such line',
    );
  const turn = turns[index - 1];
  const reason = turn
    ? `Line ${line} is legal. ${storyOf(turn).join(' ')}`
    : `Line ${line} is a legal header.`;
  // A shrunk log keeps its illegal line only if it is the number that is wrong.
  if (illegal && line === illegal.line - 1)
    return unlessInPlay(report('The line before the illegal one is named.', reason, 'refuses'));
  const title = 'A legal line is refused.';
  if (turn && turn.action.delay < 0)
    return weakBeside(breach<RuleId>('log-format', title, reason, 'refuses'), ...PLAY);
  return inPlay(breach(ruleAtPlay(turns.slice(0, index)), title, reason, 'refuses'));
}

function firstDifference(expected: readonly string[], lines: readonly string[]): string {
  const at = [...expected, undefined].findIndex((line, index) => line !== lines[index]);
  return at < expected.length
    ? `Line ${at + 1} should read "${expected[at]}".`
    : `The answer ends after line ${at}.`;
}

/** The result, the counts and the units are each held against the end of the log. */
function reviewResult({ turns, state }: Replay, expected: string[], lines: string[]): Review<RuleId> {
  const reason = firstDifference(expected, lines);
  const [result = '', ...units] = lines;
  if (!RESULT.test(result))
    return { breaches: [report('The answer is no report of a log.', reason, 'layout')] };
  const due = expected.slice(1);
  const turned = units.map((line) => line.replace(/(\S+) (\S+)$/, '$2 $1'));
  const areRight = [units, turned].some((each) => sorted(each) === sorted(due));
  const ending = endingOf(state as State);
  const ofUnits = firstDifference(expected, [expected[0] as string, ...units]);
  const breaches: Breach<RuleId>[] = [];
  if (!result.startsWith(ending)) {
    const found = breach<RuleId>('ending', 'The wrong side wins, or none does.', reason, 'ending');
    breaches.push(areRight ? found : inPlay({ ...found, title: 'The log ends in another way.' }));
  } else if (areRight && result !== expected[0]) breaches.push(report('The counts are wrong.', reason));
  if (areRight && units.join() !== due.join())
    breaches.push(report('The units are listed in the wrong order or form.', ofUnits));
  if (!areRight)
    breaches.push(
      inPlay(breach(ruleAtPlay(turns), 'The units end up in the wrong places.', ofUnits, 'units')),
    );
  const kept = (): RuleId[] => [
    ...rulesAtPlay(turns),
    'report',
    ...(ending === 'unfinished' ? [] : (['ending'] as const)),
  ];
  return { breaches, kept: areRight ? kept : undefined };
}

function reviewLines(log: Log, played: Replay, lines: string[]): Review<RuleId> {
  const { illegal, turns } = played;
  const refused = lineRefused(lines);
  if (!illegal)
    return refused === undefined
      ? reviewResult(played, reportOf(played), lines)
      : { breaches: [refusalBreach(log, played, refused)] };
  const rule = ruleBroken(log, played);
  // A number that is one out still shows which line was found.
  const isFound = refused !== undefined && Math.abs(refused - illegal.line) <= 1 && illegal.line > 3;
  const kept = (): RuleId[] => (isFound ? [...rulesAtPlay(turns), rule, 'report'] : []);
  if (refused === illegal.line) return { breaches: [], kept };
  if (refused !== undefined && refused < illegal.line)
    return { breaches: [refusalBreach(log, played, refused)], kept };
  const reason = `Line ${illegal.line} is the first illegal one: ${illegal.reason}.`;
  const symptom = `accepts ${illegal.offence}`;
  if (refused !== undefined)
    return {
      breaches: [
        unlessInPlay(report('A later line is named in place of the first illegal one.', reason, symptom)),
      ],
      kept,
    };
  if (!RESULT.test(lines[0] as string))
    return { breaches: [report('The answer is no report of a log.', reason, 'layout')] };
  const found = breach(rule, 'An illegal line is accepted.', reason, symptom);
  // A check that is missing also lets through lines that only the numbering makes illegal.
  return { breaches: [rule === 'numbering' ? unlessInPlay(found) : inPlay(found)] };
}

export function reviewReplay(log: Log, output: string): Review<RuleId> {
  const played = replay(log);
  const [expected, given] = [reportOf(played), linesOf(output)];
  if (given.length === 0)
    return { breaches: [report('The program prints nothing.', firstDifference(expected, given))] };
  const lines = given.join('\n') === expected.join('\n') ? given : mendedReport(given);
  const found = reviewLines(log, played, lines);
  if (lines.join('\n') === given.join('\n')) return found;
  const form = report('The answer is misspelt, or laid out in another way.', firstDifference(lines, given));
  return { ...found, breaches: [form, ...found.breaches], readAs: `${lines.join('\n')}\n` };
}
