import {
  type Case,
  type Maze,
  SEARCHES,
  type Search,
  type SearchCase,
} from '../../../../engine/maze/vocabulary.ts';
import { NO_CELL } from '../../../../engine/search/grid.ts';
import type { Choice, Mistake } from '../../../../harness/game.ts';
import { sameOutput, tidyOutput } from '../../../../harness/text.ts';
import { type Answer, positionOf, printAnswer, readAnswer } from '../../common/answer.ts';
import { type Method, methodOf, Replay } from '../../common/method.ts';
import { searchBreach } from '../../judge/search.ts';
import type { RuleId } from '../../rules.ts';

/** `undo` lets the judge recognise the mistake under any tie-break. */
export interface Rewrite<Value> {
  apply(value: Value, maze: Maze): Value;
  undo(value: Value, maze: Maze): Value;
}

export interface Slip {
  readonly id: string;
  readonly rule: RuleId;
  readonly sentence: string;
  /** All four searches, if absent. */
  readonly tasks?: readonly Search[];
  readonly method?: Partial<Method>;
  readonly tiles?: Rewrite<Answer>;
  readonly text?: Rewrite<string>;
  /** For a mistake that `apply` and `undo` do not pin down: whether it could have given this answer. */
  fits?(subject: SearchCase, answer: Answer, method: Method): boolean;
  crashes?(answer: Answer): boolean;
}

/** Runs a method with the oldest of equal tiles first. */
export function act(maze: Maze, method: Method): Answer {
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

function methodWith(slip: Slip, task: Search, choice: Choice): Method {
  return { ...methodOf(task, choice), ...slip.method };
}

function printed({ tiles, text }: Slip, answer: Answer, maze: Maze): string {
  const plain = printAnswer(tiles?.apply(answer, maze) ?? answer);
  return text?.apply(plain, maze) ?? plain;
}

function answerOf(slip: Slip, { task, maze }: SearchCase, choice: Choice): string | null {
  const answer = act(maze, methodWith(slip, task, choice));
  return slip.crashes?.(answer) ? null : printed(slip, answer, maze);
}

function explains(slip: Slip, subject: SearchCase, output: string | null, choice: Choice): boolean {
  const crashes = slip.crashes !== undefined && answerOf(slip, subject, choice) === null;
  if (crashes || output === null) return crashes && output === null;
  const { task, maze } = subject;
  const method = methodWith(slip, task, choice);
  const read = readAnswer(slip.text?.undo(`${tidyOutput(output)}\n`, maze) ?? output);
  if (typeof read === 'string') return false;
  if (slip.fits) return slip.fits(subject, read, method);
  const mended = slip.tiles?.undo(read, maze) ?? read;
  return !searchBreach(subject, mended, method) && sameOutput(printed(slip, mended, maze), output);
}

export function mistakeOf(slip: Slip): Mistake<Case> {
  const { id, rule, sentence, tasks = SEARCHES } = slip;
  return {
    id,
    rule,
    sentence,
    tasks,
    answer: (subject, choice) => answerOf(slip, subject as SearchCase, choice),
    explains: (subject, output, choice) => explains(slip, subject as SearchCase, output, choice),
  };
}

/** Both in one program, where they go wrong in different stages of it. */
export function together(first: Slip, second: Slip): Slip | undefined {
  const stages = ['method', 'tiles', 'text'] as const;
  const clash = stages.some((stage) => first[stage] && second[stage]);
  if (clash || first.fits || second.fits) return undefined;
  return {
    ...second,
    ...first,
    id: `${first.id}+${second.id}`,
    sentence: `${first.sentence} ${second.sentence}`,
    tasks: SEARCHES.filter((task) => [first, second].every(({ tasks = SEARCHES }) => tasks.includes(task))),
  };
}
