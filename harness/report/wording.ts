/** What every report says in the same words. */

import { plural } from '../base/text.ts';
import type { RubricFinding } from '../class/rubric/result.ts';
import type { Game } from '../model/game.ts';
import { type CheckResult, isBreach, type Verdict } from '../model/result.ts';
import type { Row } from './compare.ts';

export function verdictName(verdict: Verdict): string {
  return verdict.replace('-', ' ');
}

/** Without a rule, a failure's verdict tells a crash from a breach of the contract. */
export function ruleSentence(game: Game, id: string | null, verdict?: Verdict): string {
  if (isBreach({ rule: id, verdict }))
    return "The program must read and write where the assignment says, and run as it is on the course's judge.";
  if (id === null) return 'The program must end without a crash. This one points to no rule of the game.';
  return game.rules.find((rule) => rule.id === id)?.sentence ?? '';
}

export function ruleName(id: string | null, verdict?: Verdict): string {
  return id ?? (isBreach({ rule: id, verdict }) ? 'file contract' : 'crash');
}

export function readingsKept(
  game: Game,
  { readings }: CheckResult,
): { id: string; value: string; sentence: string }[] {
  return Object.entries(readings).map(([id, value]) => {
    const values = game.readings.find((reading) => reading.id === id)?.values;
    return { id, value, sentence: values?.find((each) => each.id === value)?.sentence ?? '' };
  });
}

export function skippedLines({ lines, different }: Extract<Row, { kind: 'skipped' }>): string {
  return `${plural(lines, 'more line')}, ${different === 0 ? 'the same in both' : `${different} of them different`}`;
}

/** The heading over a result's own `messages`. */
export function messagesTitle(verdict: Verdict): string {
  return verdict === 'no-submission' ? 'Why nothing ran' : "The compiler's messages";
}

export function findingText({ file, line, message }: RubricFinding): string {
  return file === null ? message : `${file}:${line}: ${message}`;
}
