/** Picks the program for this assignment among several. */
import { UsageError } from '../../base/errors.ts';
import type { Contract, Note } from '../../model/program.ts';
import type { Candidate, CompileError } from '../toolchain/language.ts';
import { remark } from '../toolchain/notes.ts';
import { likelihood } from './candidates.ts';

/** How the note on a submission with more than one program begins. */
export const SEVERAL_PROGRAMS = 'Holds several programs';
const MAX_UNBUILT_NOTES = 3;

/** The rating of its answers, or why it gives none. */
export type Rate = (candidate: Candidate) => Promise<number | CompileError>;

function unbuiltNote({ entry }: Candidate, { messages }: CompileError): Note {
  const lines = messages.split('\n');
  const cause = lines.find((line) => /error:/i.test(line)) ?? lines[0] ?? '';
  return remark(`${entry.name} was passed over, and does not compile: ${cause.slice(0, 300)}`);
}

/**
 * The best rated, if its answers show that it is meant for this assignment. If they do not, a program that does not
 * compile and looks no less likely may well be the one, and its author must see why.
 */
export async function choose(
  candidates: readonly Candidate[],
  contract: Contract,
  rate: Rate | undefined,
): Promise<{ chosen: Candidate; notes: Note[] }> {
  let best = { candidate: candidates[0] as Candidate, rating: 0 };
  if (candidates.length === 1) return { chosen: best.candidate, notes: [] };
  const unbuilt = new Map<Candidate, CompileError | undefined>();
  for (const candidate of candidates) {
    const rating = await (rate?.(candidate) ?? Promise.resolve(0)).catch((error) => {
      // A stray file that no tool here can build matters only if it turns out the likeliest.
      if (error instanceof UsageError) return undefined;
      throw error;
    });
    if (typeof rating !== 'number') unbuilt.set(candidate, rating);
    else if (rating > best.rating) best = { candidate, rating };
  }
  const [rival] = unbuilt.keys();
  const yields =
    rival && best.rating < 1 && likelihood(rival, contract) >= likelihood(best.candidate, contract);
  const chosen = yields ? rival : best.candidate;
  const passedOver = [...unbuilt].flatMap(([each, error]) =>
    error && each !== chosen ? unbuiltNote(each, error) : [],
  );
  const text = `${SEVERAL_PROGRAMS}; ${chosen.entry.name} was taken as the one for this assignment.`;
  return { chosen, notes: [remark(text), ...passedOver.slice(0, MAX_UNBUILT_NOTES)] };
}
