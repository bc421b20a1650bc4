/** Runs a model on a board. */

import {
  asRead,
  firstFaultyLine,
  HEADER,
  isOnBoard,
  reportedFault,
} from '../../../../engine/insects/validate.ts';
import type { Case, Direction, Fault, Insect } from '../../../../engine/insects/vocabulary.ts';
import type { Position } from '../../../../engine/vocabulary.ts';
import { linesOf, sameOutput } from '../../../../harness/base/text.ts';
import type { Choice } from '../../../../harness/model/game.ts';
import type { Program } from '../../../shared/mutants.ts';
import {
  type Entity,
  type Found,
  isFood,
  type Model,
  RIGHT,
  type Sighting,
  strideOf,
  type Walk,
} from './steps.ts';

const CHECKING = [
  'inLimits',
  'knows',
  'onBoard',
  'duplicates',
  'neighbours',
  'aliases',
  'checkedAt',
] as const;
const PLAYING = [
  'aliases',
  'turns',
  'directions',
  'step',
  'lands',
  'worth',
  'choose',
  'kills',
  'total',
  'removes',
  'adds',
  'line',
  'layout',
] as const;
type Checking = Pick<Model, (typeof CHECKING)[number]>;
type Playing = Pick<Model, (typeof PLAYING)[number]>;

/** Most mistakes leave either the checks or the play as they are, and that half is then worked out once for a board. */
function sharedWhereRight<Step extends keyof Model, Result>(
  steps: readonly Step[],
  work: (model: Pick<Model, Step>, board: Case) => Result,
): (model: Model, board: Case) => Result {
  const known = new WeakMap<Case, Result>();
  const isRight = new WeakMap<Model, boolean>();
  return (model, board) => {
    if (!isRight.has(model))
      isRight.set(
        model,
        steps.every((step) => model[step] === RIGHT[step]),
      );
    if (!isRight.get(model)) return work(model, board);
    if (!known.has(board)) known.set(board, work(model, board));
    return known.get(board) as Result;
  };
}

function shareCell(cells: readonly Position[], others: readonly Position[]): boolean {
  for (const { row, column } of cells)
    for (const other of others) if (other.row === row && other.column === column) return true;
  return false;
}

function findFaults(model: Checking, board: Case): Found[] {
  const found: Found[] = [];
  for (const [at, field] of HEADER.entries())
    if (!model.inLimits(board, field)) found.push({ fault: field, line: at + 1 });
  const earlier: Entity[] = [];
  const note = (fault: Fault, entity: Entity): unknown =>
    found.push({ fault, line: HEADER.length + earlier.length + 1, entity });
  for (const entity of [...board.insects, ...board.foods]) {
    const insect = isFood(entity) ? undefined : entity;
    const onBoard = model.onBoard(entity, board.size);
    if (insect && !model.knows('colour', insect.colour)) note('colour', entity);
    if (insect && !model.knows('kind', insect.kind)) note('kind', entity);
    if (!onBoard) note('position', entity);
    if (insect && model.duplicates(insect, earlier as Insect[])) note('duplicate', entity);
    if (onBoard && shareCell(model.aliases(entity), model.neighbours(entity, earlier)))
      note('sharedCell', entity);
    earlier.push(entity);
  }
  return found;
}

/** The faults that are found together, in the order that the model finds them. */
function faultGroups(model: Checking, board: Case): Found[][] {
  const groups = new Map<string, { at: number; found: Found[] }>();
  for (const found of findFaults(model, board)) {
    const at = model.checkedAt(found, board);
    const key = `${at} ${found.line}`;
    groups.set(key, { at, found: [...(groups.get(key)?.found ?? []), found] });
  }
  return [...groups.values()].sort((first, second) => first.at - second.at).map(({ found }) => found);
}

interface Placed extends Position {
  readonly entity: Entity;
}

/** Its row and column are those of a step towards it. */
interface InLine extends Placed {
  readonly distance: number;
}

/** What lies in one of the eight directions from the mover, the nearest first. */
function inLine(placed: readonly Placed[], mover: Insect): InLine[] {
  const met: InLine[] = [];
  const from = { row: mover.row, column: mover.column };
  for (const { entity, row, column } of placed) {
    const rows = row - from.row;
    const columns = column - from.column;
    if (rows !== 0 && columns !== 0 && rows !== columns && rows !== -columns) continue;
    const distance = Math.max(Math.abs(rows), Math.abs(columns));
    if (distance > 0 && entity !== mover)
      met.push({ entity, row: Math.sign(rows), column: Math.sign(columns), distance });
  }
  return met.sort((first, second) => first.distance - second.distance);
}

function walkOf(
  model: Playing,
  placed: readonly Placed[],
  mover: Insect,
  size: number,
  previousTotal: number,
): Walk {
  const near = inLine(placed, mover);
  const landedOn = (direction: Direction, during: Sighting['during'], lands = true): Entity[] => {
    const step = model.step(direction);
    const entities: Entity[] = [];
    for (const { entity, row, column, distance } of near) {
      const isAhead = row === step.row && column === step.column;
      if (isAhead && model.lands({ mover, direction, entity, distance, size, during }) === lands)
        entities.push(entity);
    }
    return entities;
  };
  const seen: Entity[] = [];
  const options = model.directions(mover.kind).map((direction) => {
    const entities = landedOn(direction, 'looking');
    seen.push(...entities);
    const [step, stride] = [model.step(direction), strideOf(mover)];
    const first = { row: mover.row + step.row * stride, column: mover.column + step.column * stride };
    return {
      direction,
      worth: model.worth(entities, mover, direction),
      leavesAtOnce: !isOnBoard(first, size),
    };
  });
  const direction = model.choose(options);
  const ahead = landedOn(direction, 'moving');
  const end = ahead.findIndex((entity) => !isFood(entity) && model.kills(mover, entity, direction));
  const passed = end < 0 ? ahead : ahead.slice(0, end);
  const skipped = landedOn(direction, 'moving', false);
  return {
    mover,
    direction,
    ahead,
    passed,
    skipped,
    seen,
    killer: ahead[end] as Insect | undefined,
    previousTotal,
  };
}

function playOut(model: Playing, board: Case): readonly string[] {
  let placed: Placed[] = [];
  const place = (entities: readonly Entity[]): void => {
    for (const entity of entities)
      for (const cell of model.aliases(entity))
        if (isOnBoard(cell, board.size)) placed.push({ entity, row: cell.row, column: cell.column });
  };
  place(board.insects);
  place(board.foods);
  let total = 0;
  const lines: { line: string; turn: number }[] = [];
  for (const mover of model.turns(board.insects)) {
    const walk = walkOf(model, placed, mover, board.size, total);
    total = model.total(walk);
    const removed = model.removes(walk);
    placed = placed.filter(({ entity }) => !removed.includes(entity));
    place(model.adds(walk));
    const line = model.line(walk, total);
    if (line !== undefined) lines.push({ line, turn: board.insects.indexOf(mover) });
  }
  return model.layout(lines.sort((first, second) => first.turn - second.turn).map(({ line }) => line));
}

const check = sharedWhereRight(CHECKING, faultGroups);
const play = sharedWhereRight(PLAYING, playOut);

interface Prediction {
  /** The first is what it prints; the others it may print under `line-errors=any`. None when it crashes. */
  readonly outputs: readonly string[];
  /** The lines on which it finds a fault. */
  readonly faultyLines: readonly number[];
  /** Messages that it may print first before it goes on to play a faulty board. */
  readonly openings?: readonly string[];
}

function predict(model: Model, written: Case, choice: Choice): Prediction {
  const board = model.read(asRead(written, choice));
  const groups = check(model, board);
  const faultyLines = groups.map((group) => (group[0] as Found).line);
  const text = (lines: readonly string[]): string => lines.map((line) => `${line}\n`).join('');
  const [first] = groups;
  if (!first) return { outputs: model.crashes(board) ? [] : [text(play(model, board))], faultyLines };
  if (model.throwsErrors) return { outputs: [], faultyLines };

  const reported = (group: readonly Found[]): Found => {
    const fault = reportedFault(
      group.map((found) => found.fault),
      choice,
    );
    return group.find((found) => found.fault === fault) as Found;
  };
  const after = (found: Found, later: readonly Found[]): readonly string[] => {
    const [next, ...rest] = later;
    const goesOn = model.carriesOn(found.fault);
    const more = goesOn && next ? after(next, rest) : goesOn === 'to play' ? play(model, board) : [];
    return [model.message(found), ...more];
  };
  const firsts = choice['line-errors'] === 'any' ? first : [reported(first)];
  const later = groups.slice(1).map(reported);
  const openings = firsts.filter(({ fault }) => model.carriesOn(fault) === 'to play').map(model.message);
  return { outputs: firsts.map((found) => text(after(found, later))), faultyLines, openings };
}

function fits(model: Model, board: Case, output: string | null, choice: Choice): boolean {
  const { outputs, faultyLines, openings } = predict(model, board, choice);
  if (output === null ? outputs.length === 0 : outputs.some((each) => sameOutput(each, output))) return true;
  // No rule says how a board is played once a fault has slipped through, so any moves fit, and so does a crash.
  const [opening, ...rest] = linesOf(output ?? '');
  if (openings?.length) return output === null || (openings.includes(opening as string) && rest.length > 0);
  const missed = firstFaultyLine(asRead(board, choice));
  if (!missed || faultyLines.includes(missed.line)) return false;
  return output === null || linesOf(output).every((line) => / \d+$/.test(line));
}

export const program: Program<Case, Model> = {
  right: RIGHT,
  answer: (model, board, choice) => predict(model, board, choice).outputs[0] ?? null,
  fits,
};
