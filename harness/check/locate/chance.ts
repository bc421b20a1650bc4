/** A fault that only many answers together show lies in how the program uses chance. */
import type { Program } from '../../model/program.ts';
import type { Failure } from '../../model/result.ts';
import { drawingLines } from '../../source/repairs/roles.ts';
import type { Scores } from './rank.ts';
import type { Session } from './session.ts';
import { hitsIn, keyOf } from './spectrum.ts';

/** The lines that draw a random value on the failure's case. */
export async function chanceScores(
  { codes }: Session,
  { input }: Failure,
  traced: Program | undefined,
): Promise<Scores> {
  const [outcome] = (await traced?.search.answer([input])) ?? [];
  const places = await traced?.sites?.();
  const sites = outcome?.trace ? [...hitsIn(outcome.trace).keys()] : [];
  const ran = new Set(sites.flatMap((site) => places?.get(site) ?? []).map(keyOf));
  const drawing = codes.flatMap((code) =>
    [...drawingLines(code)].map((line) => keyOf({ file: code.name, line })),
  );
  return new Map(drawing.filter((key) => ran.size === 0 || ran.has(key)).map((key) => [key, 1]));
}
