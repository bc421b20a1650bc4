/** A fault that only many answers together show lies in how the program uses chance. */
import type { Program } from '../../model/program.ts';
import type { Failure } from '../../model/result.ts';
import { drawsIn, oddsFor } from '../../source/repairs/draws.ts';
import type { Scores } from './rank.ts';
import type { Session } from './session.ts';
import { hitsIn, keyOf } from './spectrum.ts';

/** A draw that is held against odds comes first, then those odds, and then a draw that only picks something. */
const [COMPARED, PER_STEP, PICKING] = [1, 0.1, 0.5];

/** The lines that draw a random value on the failure's case, and those that give the odds. */
export async function chanceScores(
  { codes }: Session,
  { input }: Failure,
  traced: Program | undefined,
): Promise<Scores> {
  const [outcome] = (await traced?.search.answer([input])) ?? [];
  const places = await traced?.sites?.();
  const sites = outcome?.trace ? [...hitsIn(outcome.trace).keys()] : [];
  const ran = new Set(sites.flatMap((site) => places?.get(site) ?? []).map(keyOf));
  const scores = new Map<string, number>();
  for (const code of codes) {
    const keyAt = (line: number): string => keyOf({ file: code.name, line });
    const raise = (line: number, score: number): void =>
      void scores.set(keyAt(line), Math.max(score, scores.get(keyAt(line)) ?? 0));
    for (const draw of drawsIn(code).filter(({ line }) => ran.size === 0 || ran.has(keyAt(line)))) {
      const odds = oddsFor(draw, code);
      raise(draw.line, odds ? COMPARED : PICKING);
      for (const [line, steps] of odds ?? []) raise(line, COMPARED - PER_STEP * steps);
    }
  }
  return scores;
}
