/** What every report says in the same words. */
import type { CheckResult, Failure, Verdict } from '../check/result.ts';
import type { Scene } from '../draw/scene.ts';
import { GameError } from '../errors.ts';
import type { Choice, Game } from '../game.ts';
import { plural } from '../text.ts';
import type { Row } from './compare.ts';

export function verdictName(verdict: Verdict): string {
  return verdict.replace('-', ' ');
}

/** Only a full score reads as 100%, and only nothing as 0%. */
export function percent(score: number): string {
  const tenths = Math.round(score * 1000);
  return `${(score > 0 && score < 1 ? Math.min(999, Math.max(1, tenths)) : tenths) / 10}%`;
}

export function ruleSentence(game: Game, id: string | null): string {
  if (id === null) return 'The program must read and write where the assignment says.';
  return game.rules.find((rule) => rule.id === id)?.sentence ?? '';
}

export function ruleName(id: string | null): string {
  return id ?? 'file contract';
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

/** The first and last lines of a long text: a compiler's cause comes first, and a traceback's comes last. */
export function abridged(text: string, mostLines: number, mostLetters: number = 400): string {
  const lines = text.trimEnd().split(/\r?\n/);
  const tail = Math.floor(mostLines / 4);
  const kept =
    lines.length <= mostLines + 1
      ? lines
      : [
          ...lines.slice(0, mostLines - tail),
          `… ${plural(lines.length - mostLines, 'line')} left out`,
          ...lines.slice(-tail),
        ];
  return kept.map((line) => (line.length > mostLetters ? `${line.slice(0, mostLetters)}…` : line)).join('\n');
}

/** A report is still worth having without a board, so a case that the game cannot draw gives none. */
export function boardOf(game: Game, input: string, choice: Choice, actual?: string): Scene | undefined {
  try {
    return game.draw?.(game.parse(input), choice, actual).overview;
  } catch (error) {
    if (error instanceof GameError) throw error;
    return undefined;
  }
}

/** Then the engine's answer is only an example, and a line that differs from it need not be wrong. */
export function hasSeveralAnswers(game: Game, input: string): boolean {
  try {
    return game.hasSeveralAnswers?.(game.parse(input)) ?? false;
  } catch (error) {
    if (error instanceof GameError) throw error;
    return false;
  }
}

export function failureScene(game: Game, failure: Failure, choice: Choice): Scene | undefined {
  return boardOf(
    game,
    failure.input,
    choice,
    failure.verdict === 'wrong-answer' ? failure.actual : undefined,
  );
}
