/** The search for one failure's lines and edits. Two mistakes that break one rule are one failure, so it may take several. */
import { outputsOf } from '../../source/repairs/outputs.ts';
import { cluesOf } from './clues.ts';
import { type Mending, mend } from './mend.ts';
import { prove } from './proof.ts';
import { leading, MOST_LINES, scoresOf } from './rank.ts';
import type { Session } from './session.ts';
import { spectrumOf } from './spectrum.ts';
import type { Target } from './target.ts';
import type { Trial } from './trials.ts';

export interface Searched extends Omit<Mending, 'trials'> {
  /** By `keyOf`, the likeliest first. */
  readonly ranked: readonly string[];
  readonly crash: string | undefined;
}

/** An edit that mends no further case has to leave so many passing ones alone, or it may fit its own by chance. */
const LEAST_SPARED = 5;

/** The edit that mends most, of those that mend the failure's own case and break none. */
function bestPartial(trials: readonly Trial[]): Trial | undefined {
  const worth = ({ failing, edit }: Trial): number => failing.mended + edit.odds;
  return trials
    .filter(({ effect, passing }) => effect === 'mended' && passing.broken === 0)
    .filter(({ failing, passing }) => failing.mended > 0 || passing.ran >= LEAST_SPARED)
    .sort((one, other) => worth(other) - worth(one))[0];
}

/** Mends one mistake, and goes on to the smallest case that still fails. Only the proof of all the edits together counts. */
async function jointly(
  session: Session,
  target: Target,
  { trials, used }: Mending,
  share: number,
  most: number,
): Promise<Omit<Mending, 'trials'>> {
  const first = bestPartial(trials)?.edit;
  const partial = Object.assign(target.at(target.run), { isPartial: true });
  const start = first && (await prove(session, partial, [first], used));
  if (!start?.isProven) return { used };
  const rest = await session.supposing(start, async () => {
    const [next] = start.runs
      .filter((run) => target.shows(run))
      .sort((one, other) => one.test.input.length - other.test.input.length);
    const searched = next && (await search(session, target.at(next), share, most - 1));
    await searched?.proven?.program.close();
    return searched;
  });
  const all = new Set([...used, ...(rest?.used ?? [])]);
  // The later edits may make the first one needless.
  for (const edits of rest?.proven ? [rest.proven.edits, [...start.edits, ...rest.proven.edits]] : []) {
    const proof = await prove(session, target, edits, all);
    if (proof.isProven) return { used: all, proven: proof };
  }
  return { used: all };
}

/** `share` is the part of the session's runs that each edit may cost, and `most` bounds the edits. */
export async function search(
  session: Session,
  target: Target,
  share: number,
  most: number = MOST_LINES,
): Promise<Searched> {
  const spectrum = await spectrumOf(session, target);
  const { failure, latest } = target;
  // The failure has the answer under the program's own readings, but only for its own case, and only a part of a test's.
  const isWhole = failure.test === undefined && failure.input === latest.test.input;
  const outputs = outputsOf(latest.outcome.output, isWhole ? failure.expected : latest.test.expected);
  const clues = await cluesOf(session, target, spectrum, outputs);
  const mending = await mend({ session, target, spectrum, clues, outputs }, share);
  const { used, proven } =
    mending.proven || most === 1 ? mending : await jointly(session, target, mending, share, most);
  return { ranked: leading(scoresOf(spectrum, clues, mending.trials)), crash: clues.crash, used, proven };
}
