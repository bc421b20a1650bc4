/** The lines that a failure itself points to, before any edit is tried. */
import type { Place } from '../../model/trace.ts';
import type { Code } from '../../source/repairs/code.ts';
import type { Outputs } from '../../source/repairs/outputs.ts';
import { linesShown, loopsOf, printingLines } from '../../source/repairs/roles.ts';
import type { Session } from './session.ts';
import { keyOf, type Spectrum } from './spectrum.ts';
import type { Target } from './target.ts';

/** By `keyOf`. */
export interface Clues {
  /** The program's own frame of a crash, or the line of a sanitizer's report. */
  readonly crash?: string;
  /** Where the variable is declared that a sanitizer saw read before it was set. */
  readonly declared?: string;
  /** The loop that does not end. */
  readonly loop?: string;
  /** The lines that ran and may have printed the first wrong output. */
  readonly printed: ReadonlySet<string>;
  /** Only the form of the answer is wrong. */
  readonly isOfForm: boolean;
}

/** An outer loop that goes round this seldom, beside the busiest, only waits for an inner one. */
const [LEAST_SHARE, LEAST_ROUNDS] = [1e-3, 200];

function crashIn(said: string | undefined): Place | undefined {
  const [, file, line] = /^(.+):(\d+)$/.exec(said ?? '') ?? [];
  return file === undefined ? undefined : { file, line: Number(line) };
}

function endlessLoop(codes: readonly Code[], { failing: [own] }: Spectrum): string | undefined {
  const loops = codes.flatMap((code) =>
    loopsOf(code).map(({ line, counted }) => ({
      key: keyOf({ file: code.name, line }),
      rounds: own?.counts?.get(keyOf({ file: code.name, line: counted })) ?? 0,
    })),
  );
  const least = Math.max(LEAST_ROUNDS, ...loops.map(({ rounds }) => rounds * LEAST_SHARE));
  // An inner loop, or one in a function that it calls, goes round at least as often as the one that does not end.
  return loops.filter(({ rounds }) => rounds >= least).sort((one, other) => one.rounds - other.rounds)[0]
    ?.key;
}

export async function cluesOf(
  session: Session,
  { run: { test, outcome }, fault, failure: { sanitizer } }: Target,
  spectrum: Spectrum,
  outputs: Outputs,
): Promise<Clues> {
  const { codes } = session;
  const { status, crashedAt } = outcome;
  const isUnplaced = status === 'runtime-error' && !crashedAt && !sanitizer;
  const [again] =
    (isUnplaced && (await (await session.built('sanitized'))?.fresh.answer([test.input]))) || [];
  const ran = (linesOf: (code: Code) => ReadonlySet<number>): string[] =>
    codes
      .flatMap((code) => [...linesOf(code)].map((line) => keyOf({ file: code.name, line })))
      .filter((key) => !spectrum.isIdle(key));
  const own = (place: Place | undefined): string | undefined => {
    const code = codes.find(({ name, givenName }) => place && [name, givenName].includes(place.file));
    return code && place && keyOf({ ...place, file: code.name });
  };
  const shown = status === 'answered' ? ran((code) => linesShown(code, outputs)) : [];
  return {
    crash: own(sanitizer ?? crashIn(crashedAt) ?? again?.hazard?.place),
    declared: own(sanitizer?.declared),
    loop: status.endsWith('-limit') ? endlessLoop(codes, spectrum) : undefined,
    printed: new Set(shown.length > 0 || status !== 'answered' ? shown : ran(printingLines)),
    isOfForm: fault.ofForm === true,
  };
}
