/** Looks for the edit that mends one failure. */
import { groupBy } from '../../base/lists.ts';
import type { Proposal } from '../../source/repairs/code.ts';
import type { Outputs } from '../../source/repairs/outputs.ts';
import { proposalsFor } from '../../source/repairs/proposals.ts';
import { slotOf } from '../../source/repairs/schemata.ts';
import type { Syntax } from '../../source/repairs/tree.ts';
import type { Clues } from './clues.ts';
import { prove } from './proof.ts';
import { priorOf } from './rank.ts';
import type { Edited, Session } from './session.ts';
import { keyOf, type Spectrum } from './spectrum.ts';
import { type Switchboard, switchboardOf } from './switchboard.ts';
import type { Target } from './target.ts';
import { isFlawless, stepsFor, type Trial, Trials } from './trials.ts';

export interface Inquiry {
  readonly session: Session;
  readonly target: Target;
  readonly spectrum: Spectrum;
  readonly clues: Clues;
  readonly outputs: Outputs;
}

export interface Mending {
  readonly trials: readonly Trial[];
  /** The inputs that had a part in them. */
  readonly used: ReadonlySet<string>;
  readonly proven?: Edited;
}

/** For one failure. Beyond so many copies of one statement, or so much text, a compiler gives up or crawls. */
const MOST = { edits: 700, perSlot: 100, copied: 150_000, proofs: 3, runs: 1600 } as const;

/** Of a line's edits, and of those of one kind on it. */
const YIELDS_AFTER = { line: 20, kind: 4 } as const;
/** The least odds for which an edit is worth a build of its own. */
const USUAL = 0.65;

const overlaps = (one: Proposal, other: Proposal): boolean =>
  one.file === other.file &&
  one.start <= other.start + other.before.length &&
  other.start <= one.start + one.before.length;

function likeliestFirst({ session, spectrum, clues, outputs }: Inquiry): Proposal[] {
  const all = session.codes.flatMap((code) =>
    proposalsFor(code, outputs, (line) => !spectrum.isIdle(keyOf({ file: code.name, line }))),
  );
  const open = all.filter((edit) => !session.made.some((other) => overlaps(edit, other)));
  const lines = [...groupBy(open, keyOf)].map(([key, edits]) => ({
    prior: priorOf(key, spectrum, clues),
    edits,
  }));
  // Priors lie close together, so what counts is how many lines one is ahead of.
  const standing = (prior: number): number =>
    0.3 + lines.filter((each) => each.prior <= prior).length / lines.length;
  // A long line yields to the others after its first few, so that each line gets some evidence, and each kind of edit.
  return lines
    .flatMap(({ prior, edits }) => {
      const weight = prior * standing(prior);
      const kinds = groupBy(edits, ({ kind }) => kind);
      return edits.map((edit, at) => {
        const ofKind = kinds.get(edit.kind)?.indexOf(edit) as number;
        const lateness = Math.min(at / YIELDS_AFTER.line, ofKind / YIELDS_AFTER.kind);
        return { edit, worth: (edit.odds * weight) / (1 + lateness) };
      });
    })
    .sort((one, other) => other.worth - one.worth)
    .map(({ edit }) => edit);
}

/** Those that share a build, each with its slot, and those that need their own. */
function shared(
  session: Session,
  edits: readonly Proposal[],
  most: number,
): [Map<Proposal, Syntax>, Proposal[]] {
  const [slots, counts, alone] = [new Map<Proposal, Syntax>(), new Map<Syntax, number>(), [] as Proposal[]];
  let copied = 0;
  for (const edit of edits) {
    if (slots.size >= most) break;
    const slot = slotOf(edit, session.codeOf(edit));
    if (!slot && slots.size < MOST.edits / 4 && edit.odds >= USUAL) alone.push(edit);
    else if (slot && (counts.get(slot) ?? 0) < MOST.perSlot && copied + slot.text.length <= MOST.copied) {
      slots.set(edit, slot);
      counts.set(slot, (counts.get(slot) ?? 0) + 1);
      copied += slot.text.length;
    }
  }
  return [slots, alone];
}

/** A case that refutes one edit is put to the others, before any of them is built. */
async function provenAmong(
  { session, target }: Inquiry,
  trials: Trials,
  board: Switchboard,
): Promise<Edited | undefined> {
  for (let left: number = MOST.proofs; left > 0; left--) {
    const trial = await trials.nextFlawless(board);
    if (!trial) break;
    const proof = await prove(session, target, [trial.edit], trials.used);
    if (proof.isProven) return proof;
    await trials.refute(trial, proof.against, board);
  }
  await trials.followChanges(board);
  return undefined;
}

async function provenAlone(
  { session, target }: Inquiry,
  trials: Trials,
  edits: readonly Proposal[],
): Promise<Edited | undefined> {
  for (const edit of edits) {
    if (session.singlesLeft-- <= 0) break;
    const program = await session.build(session.copyWith([edit]));
    const trial = await (program && trials.tryOne(edit, () => program.search));
    if (!program || !trial) continue;
    const proof = isFlawless(trial) && (await prove(session, target, [edit], trials.used, program));
    if (!proof) await program.close();
    else if (proof.isProven) return proof;
    else await trials.refute(trial);
  }
  return undefined;
}

/** `share` is the part of the session's runs that it may spend. */
export async function mend(inquiry: Inquiry, share: number): Promise<Mending> {
  const { session, target, spectrum } = inquiry;
  const runs = Math.min(MOST.runs, share * session.runsLeft);
  const trials = new Trials(session, target, spectrum, session.runsLeft - runs);
  const edits = runs > 0 ? likeliestFirst(inquiry) : [];
  const [slots, alone] = shared(session, edits, Math.min(MOST.edits, 0.6 * runs));
  const board = await switchboardOf(session, target, slots, stepsFor(spectrum.failing.slice(0, 1)));
  try {
    const works = board !== undefined && (await trials.calibrate(board));
    const proven =
      (works && (await provenAmong(inquiry, trials, board))) ||
      (await provenAlone(inquiry, trials, works ? alone : edits));
    return { trials: trials.done, used: trials.used, proven };
  } finally {
    await board?.program.close();
  }
}
