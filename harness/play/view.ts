/** All that the site shows of one case. Runs in a browser too. */

import type { Choice, Game, Judgement } from '../model/game.ts';
import type { Drawing } from '../model/scene.ts';

export interface View extends Drawing {
  readonly answer: string;
  readonly remarks: readonly string[];
  /** Of a program's output, where one was given. */
  readonly judgement?: Judgement;
}

export async function viewOf(game: Game, input: string, choice: Choice, actual?: string): Promise<View> {
  const instance = game.parse(input);
  const answer = await game.solve(instance, choice);
  return {
    ...(game.draw?.(instance, choice, actual) ?? { steps: [] }),
    answer,
    remarks: game.remarks?.(instance) ?? [],
    judgement: actual === undefined ? undefined : game.judge(instance, actual, choice, answer),
  };
}
