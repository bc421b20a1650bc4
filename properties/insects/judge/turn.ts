/**
 * One move, after the program's own earlier ones. A breach goes to the most particular rule that the move turns on,
 * and the more basic ones are its suspects.
 */

import { type Move, rayTo } from '../../../engine/insects/play.ts';
import {
  type Case,
  DIRECTIONS,
  type Direction,
  type Food,
  type Insect,
} from '../../../engine/insects/vocabulary.ts';
import { type Breach, weakBeside } from '../../shared/breach.ts';
import { encounters, nameOf } from '../common/encounters.ts';
import type { RuleId } from '../rules.ts';

export interface Turn {
  readonly board: Case;
  /** The right move, and the one in the direction that the program chose. */
  readonly due: Move;
  readonly made: Move;
  readonly earlier: readonly Move[];
  /** The insects that are still to move, and where the program says that they go. */
  readonly later: readonly { readonly insect: Insect; readonly direction: Direction }[];
}

/** A tie can be broken wrongly on any board, so it explains only another tie. */
export const PLAY: RuleId[] = [
  'moves',
  'grasshopper-jump',
  'most-food',
  'eating',
  'kill',
  'same-colour',
  'turn-order',
];

/** With `rivals`, it is weak beside those rules. */
export function found(rule: RuleId, title: string, reason: string, ...rivals: RuleId[]): Breach<RuleId> {
  const weak = rivals.length > 0;
  return { rule, title, reason, weak, suspects: weak ? rivals : PLAY };
}

/** Of the particular rules that a move turns on, the first. It is sure only where there is no other. */
export function mostParticular(
  ...candidates: (Breach<RuleId> | false | undefined)[]
): Breach<RuleId> | undefined {
  const [first, ...others] = candidates.filter((each) => !!each);
  const isSure = others.every(({ rule }) => rule === first?.rule);
  return first && (isSure ? first : weakBeside(first, ...others.map(({ rule }) => rule), ...PLAY));
}

/** Where these foods are in line with another insect, its move may have taken them wrongly, or too early. */
export function takenByOthers(
  { board, made, earlier, later }: Turn,
  foods: readonly Food[],
  said: string,
): (Breach<RuleId> | false | undefined)[] {
  const jumped = earlier.flatMap((move) => encounters(board, move, move.direction).jumpedFood);
  const isJumped = foods.some((food) => jumped.includes(food));
  // One that stood on this very line sees the food too, but is more likely to be in the way itself.
  const inLine = encounters(board, made, made.direction).goneInsects;
  const isSeen = earlier.some(
    ({ insect }) => !inLine.includes(insect) && foods.some((food) => rayTo(insect, food, 1) >= 0),
  );
  const taker = later.find(({ insect, direction }) =>
    foods.some((food) => DIRECTIONS[rayTo(insect, food, 1)] === direction),
  );
  return [
    taker &&
      found(
        'turn-order',
        'A later insect gets to the food first.',
        `${said}; ${nameOf(taker.insect)} moves only after it.`,
      ),
    isJumped &&
      found(
        'grasshopper-jump',
        'Food that a grasshopper jumped over is missed later.',
        `${said}; what a grasshopper jumped over is still there.`,
      ),
    isSeen &&
      !isJumped &&
      found(
        'eating',
        'Food that nobody ate is missed later.',
        `${said}; only what was eaten before is gone.`,
      ),
  ];
}
