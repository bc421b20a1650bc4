/** For a valid board. It plays the moves that the program claims, so that one wrong move does not spoil the next. */

import { leftAfter, type Move, move, rayTo } from '../../../engine/insects/play.ts';
import { moveLine } from '../../../engine/insects/solve.ts';
import { type Case, type Food, MESSAGES } from '../../../engine/insects/vocabulary.ts';
import { plural } from '../../../harness/base/text.ts';
import { type Breach, breach, type Review, weakBeside } from '../../shared/breach.ts';
import { claimedMove } from '../common/answer.ts';
import { encounters, nameOf } from '../common/encounters.ts';
import type { RuleId } from '../rules.ts';
import { type Claim, claimsOf, faultMeant } from './claims.ts';
import { directionBreach, keptByDirection, misnamedWay } from './direction.ts';
import { ruleOfFault } from './error.ts';
import { keptByTotal, totalBreach } from './total.ts';
import type { Turn } from './turn.ts';

type Claims = readonly (Claim | undefined)[];

/** The claims in the assignment's form, where all of them could be read. */
function inForm({ insects }: Case, claims: Claims): string[] | undefined {
  const lines = insects.flatMap((insect, at) => {
    const { direction, total } = claims[at] ?? {};
    return direction && total !== undefined ? `${nameOf(insect)} ${direction.name} ${total}` : [];
  });
  return lines.length === insects.length ? lines : undefined;
}

function formBreach(
  moves: readonly Move[],
  lines: string[],
  mended: string[] | undefined,
): Breach<RuleId> | undefined {
  const count = `Expected ${plural(moves.length, 'line')}, one for each insect, and found ${lines.length}.`;
  if (lines.length === 0) return breach('output-format', 'For a valid file, nothing is printed.', count);
  if (lines.length < moves.length)
    return breach('output-format', 'Not every insect gets a line of its own.', count);
  if (lines.length > moves.length)
    return breach('output-format', 'More is printed than a line for each insect.', count);
  const isSound = (line: string, at: number): boolean =>
    mended ? line === mended[at] : claimedMove(line)?.name === nameOf((moves[at] as Move).insect);
  const at = lines.findIndex((line, index) => !isSound(line, index));
  if (at < 0) return undefined;
  const wanted = mended?.[at] ?? moveLine(moves[at] as Move);
  const title = lines.includes(wanted)
    ? 'The lines come in the wrong order.'
    : 'A line is misspelt, or laid out in another way.';
  const isRight = wanted === moveLine(moves[at] as Move);
  return breach(
    'output-format',
    title,
    `Line ${at + 1} should ${isRight ? 'read' : 'have the form'} "${wanted}".`,
  );
}

function reviewPlay(board: Case, claims: Claims): Required<Pick<Review<RuleId>, 'breaches' | 'kept'>> {
  const breaches: Breach<RuleId>[] = [];
  const shown: (() => RuleId[])[] = [];
  const earlier: Move[] = [];
  /** After a wrong amount, nobody knows which of these the program still has. */
  const inDoubt = new Set<Food>();
  let { foods } = board;
  for (const [at, insect] of board.insects.entries()) {
    const { direction, total } = claims[at] ?? {};
    const others = board.insects.slice(at + 1);
    const due = move(insect, foods, others);
    const taken = direction && direction !== due.direction ? move(insect, foods, others, direction) : due;
    const isMisnamed = total === due.total && total > 0 && total !== taken.total;
    const made = isMisnamed ? due : taken;
    const later = others.flatMap((other, after) => {
      const claim = claims[at + 1 + after];
      return claim?.direction && claim.total ? { insect: other, direction: claim.direction } : [];
    });
    const turn: Turn = { board, due, made, earlier: [...earlier], later };
    // What an earlier wrong move has really left on the board is not quite certain.
    const suspects = breaches.map(({ rule }) => rule);
    const note = (found: Breach<RuleId>): unknown =>
      breaches.push(suspects.length > 0 ? weakBeside(found, ...suspects, ...(found.suspects ?? [])) : found);
    const isBlind = [...inDoubt].some((food) => rayTo(insect, food, 1) >= 0);
    if (!isBlind) {
      if (isMisnamed) note(misnamedWay(due, taken.direction));
      else if (made !== due) note(directionBreach(turn));
      if (direction && made === due) shown.push(() => keptByDirection(turn));
      if (total === made.total) shown.push(() => keptByTotal(turn));
      else if (direction && total !== undefined) note(totalBreach(turn, total));
    }
    if (isBlind || isMisnamed || total !== made.total)
      for (const way of [due, taken])
        for (const food of encounters(board, due, way.direction).food) inDoubt.add(food);
    earlier.push(made);
    foods = leftAfter(made);
  }
  return { breaches, kept: () => shown.flatMap((rules) => rules()) };
}

export function reviewMoves(board: Case, moves: readonly Move[], lines: string[]): Review<RuleId> {
  const fault = claimedMove(lines[0]) ? undefined : faultMeant(lines[0] ?? '');
  if (fault) {
    const reason = `The board is valid; "${MESSAGES[fault]}" does not apply.`;
    return {
      breaches: [breach(ruleOfFault(fault), `"${MESSAGES[fault]}" is printed for a valid file.`, reason)],
    };
  }
  if (lines.length === moves.length && moves.every((each, at) => moveLine(each) === lines[at]))
    return {
      breaches: [],
      kept: () => ['output-format', ...reviewPlay(board, claimsOf(board.insects, lines)).kept()],
    };
  const claims = claimsOf(board.insects, lines);
  const mended = inForm(board, claims);
  const form = formBreach(moves, lines, mended);
  const { breaches, kept } = reviewPlay(board, claims);
  return {
    breaches: form ? [form, ...breaches] : breaches,
    kept: () => ['output-format', ...kept()],
    readAs: form && mended && `${mended.join('\n')}\n`,
  };
}
