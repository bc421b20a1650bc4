/** A search goes wrong by a wrong method, by spoiling a right answer, or both. */

import { type Maze, SEARCHES, type Search, type SearchCase } from '../../../../engine/maze/vocabulary.ts';
import { NO_CELL } from '../../../../engine/search/grid.ts';
import { sameOutput, tidyOutput } from '../../../../harness/base/text.ts';
import type { Choice } from '../../../../harness/model/game.ts';
import type { Program } from '../../../shared/mutants.ts';
import { type Answer, positionOf, printAnswer, readAnswer } from '../../common/answer.ts';
import { type Method, methodOf, Replay } from '../../common/method.ts';
import { isRightSearch } from '../../judge/search.ts';

/** `undo` lets the judge recognise the mistake under any tie-break. */
export interface Rewrite<Value> {
  apply(value: Value, maze: Maze): Value;
  undo(value: Value, maze: Maze): Value;
}

/** A right program has none of these. */
export interface SearchModel {
  readonly method?: Partial<Method>;
  readonly tiles?: Rewrite<Answer>;
  readonly text?: Rewrite<string>;
  /**
   * For a mistake that `apply` and `undo` do not pin down: whether it could have given this answer.
   * It allows for no other mistake, so its mutant stands `alone`.
   */
  fits?(instance: SearchCase, answer: Answer, method: Method): boolean;
  crashes?(answer: Answer): boolean;
}

/** Runs a method with the oldest of equal tiles first. */
function act(maze: Maze, method: Method): Answer {
  const replay = new Replay(maze, method.orders[0], method.neighbours);
  const expanded: number[] = [];
  for (let tile = replay.best(); tile !== undefined; tile = replay.best()) {
    replay.expand(tile);
    expanded.push(tile);
    if (tile === maze.goal && method.stopsAtGoal) break;
  }
  const path: number[] = [];
  const last = replay.stateOf(maze.goal) === 'expanded' ? maze.goal : NO_CELL;
  for (let tile = last; tile !== NO_CELL; tile = replay.parents[tile] as number) path.push(tile);
  const place = (tile: number) => positionOf(maze, tile);
  return { path: path.reverse().map(place), expanded: expanded.map(place) };
}

function methodWith(model: SearchModel, task: Search, choice: Choice): Method {
  return { ...methodOf(task, choice), ...model.method };
}

function printed({ tiles, text }: SearchModel, answer: Answer, maze: Maze): string {
  const plain = printAnswer(tiles?.apply(answer, maze) ?? answer);
  return text?.apply(plain, maze) ?? plain;
}

function modelAnswer(model: SearchModel, { task, maze }: SearchCase, choice: Choice): string | null {
  const answer = act(maze, methodWith(model, task, choice));
  return model.crashes?.(answer) ? null : printed(model, answer, maze);
}

function fits(model: SearchModel, instance: SearchCase, output: string | null, choice: Choice): boolean {
  const crashes = model.crashes !== undefined && modelAnswer(model, instance, choice) === null;
  if (crashes || output === null) return crashes && output === null;
  const { task, maze } = instance;
  const method = methodWith(model, task, choice);
  const read = readAnswer(model.text?.undo(`${tidyOutput(output)}\n`, maze) ?? output);
  if (typeof read === 'string') return false;
  if (model.fits) return model.fits(instance, read, method);
  const mended = model.tiles?.undo(read, maze) ?? read;
  return isRightSearch(instance, mended, method) && sameOutput(printed(model, mended, maze), output);
}

export const searchProgram: Program<SearchCase, SearchModel> = {
  tasks: SEARCHES,
  right: {},
  answer: modelAnswer,
  fits,
};
