/** What a model prints, and whether it could have written a given log. */

import { countOf, NO_DEATHS, numberOf, type State } from '../../../../engine/huluwa/field.ts';
import { printLog } from '../../../../engine/huluwa/format.ts';
import {
  type Action,
  type Case,
  type Deaths,
  type Garbled,
  isGarbled,
  type LegalLog,
  type Log,
  pairingOf,
  type Step,
  sideOf,
  type Unit,
} from '../../../../engine/huluwa/vocabulary.ts';
import { printLines } from '../../../../engine/print.ts';
import { Random } from '../../../../engine/random.ts';
import type { Point } from '../../../../engine/vocabulary.ts';
import { sameOutput } from '../../../../harness/base/text.ts';
import type { Program } from '../../../shared/mutants.ts';
import { firstChange, logIn } from '../../common/answer.ts';
import { STEPS } from '../../common/encounters.ts';
import { deathsOf } from '../../judge/chance.ts';
import { fitsAt, type Model, RIGHT } from './steps.ts';

interface Move {
  readonly actor: Unit;
  readonly to: Point;
  readonly other: Unit | undefined;
  /** As asked for. */
  readonly step: Step;
  /** The number written as b. */
  readonly b: number;
  readonly enemy: Unit | undefined;
}

function moveOf(model: Model, state: State, actor: Unit, step: Step): Move | undefined {
  const size = model.size(actor.kind);
  const made = model.slide(step, fitsAt(actor.x + step.dx, actor.y + step.dy, model.bounds(size)));
  if (!made) return undefined;
  const to = { x: actor.x + made.dx, y: actor.y + made.dy };
  const near = model
    .obstacles(state, actor)
    .filter(({ x, y }) => Math.abs(x - to.x) < 3 && Math.abs(y - to.y) < 3);
  const found: Unit[] = [];
  for (const { x, y } of model.scan(to, size, actor)) {
    for (const unit of near) {
      const { width, height } = model.size(unit.kind);
      if (x >= unit.x && x < unit.x + width && y >= unit.y && y < unit.y + height) found.push(unit);
    }
  }
  const other = model.choose(found, actor);
  const enemy = other && state.living.includes(other) && sideOf(actor) !== sideOf(other) ? other : undefined;
  const b = numberOf(state, other && model.named(actor, other));
  return { actor, to, other, enemy, b, step };
}

function stateAfter(model: Model, before: State, { actor, to, other }: Move, deaths: Deaths): State {
  let state = before;
  if (!other || model.advances(deaths)) {
    const moved = { slot: actor.slot, kind: actor.kind, x: to.x, y: to.y };
    state = { ...state, living: state.living.map((unit) => (unit === actor ? moved : unit)) };
  }
  for (const unit of other ? model.fallen(actor, other, deaths) : []) {
    const living = state.living.filter(({ slot }) => slot !== unit.slot);
    state = { ...state, living, dead: [...state.dead, unit], slots: model.renumber(state, unit.slot) };
  }
  return state;
}

/** Undefined for a line that the model refuses. */
function played(model: Model, state: State, line: Action | Garbled): State | undefined {
  if (model.afterEnd !== 'play' && model.ending(state) !== 'unfinished') {
    return model.afterEnd === 'stop' ? state : undefined;
  }
  if (model.skips(line, state)) return state;
  const action = model.read(line);
  const actor = action && state.living.find(({ slot }) => slot === state.slots[action.actor]);
  const move = actor && moveOf(model, state, actor, action);
  if (!move) return undefined;
  if (!model.acceptsOther(action.other, move.b)) return undefined;
  const isPeaceful = (action.actorDied || action.otherDied) && !move.enemy;
  return isPeaceful && !model.acceptsPeacefulDeath(move.other)
    ? undefined
    : stateAfter(model, state, move, action);
}

function run(model: Model, { header, actions }: Log): { state: State | undefined; refused: number[] } {
  let state = isGarbled(header) ? undefined : model.start(header.level);
  if (!state) return { state, refused: [1] };
  const refused: number[] = [];
  for (const [index, line] of actions.entries()) {
    const next: State | undefined = played(model, state, line);
    if (next) state = next;
    else refused.push(index + 2);
  }
  return { state, refused };
}

/** Undefined when the model cannot follow the log. */
function endOf(model: Model, log: Log): State | undefined {
  const { state, refused } = run(model, log);
  return refused.length === 0 ? state : undefined;
}

function report(model: Model, log: Log): string {
  const { state, refused } = run(model, log);
  if (!state || refused.length > 0) return `illegal line ${model.blamed(refused, log.actions)}\n`;
  const result = `${model.ending(state)} ${countOf(state, 'good')} ${countOf(state, 'evil')}`;
  return printLines([result, ...model.listed(state).map(model.unitLine)]);
}

function drawn(model: Model, random: Random, actor: Unit, enemy: Unit): Deaths {
  let left = random.below(1e6) / 1e6;
  const odds = model.odds(pairingOf(actor, enemy), sideOf(actor));
  const outcome = odds.findIndex((chance) => {
    left -= chance;
    return left < 0;
  });
  return deathsOf(Math.max(0, outcome), sideOf(actor));
}

/** A model that cannot follow the given log prints it and stops. */
function battle(model: Model, given: LegalLog, seed: number): string {
  const log = model.resumed(given);
  const actions = [...log.actions];
  const random = new Random(seed);
  let state = endOf(model, log);
  for (let left = 2 * model.mostActions; left > 0 && actions.length < model.mostActions; left--) {
    if (!state || model.ending(state) !== 'unfinished') break;
    const move = moveOf(model, state, random.pick(state.living), random.pick(STEPS));
    if (!move) continue;
    const deaths = move.enemy ? drawn(model, random, move.actor, move.enemy) : NO_DEATHS;
    actions.push({ delay: 0, actor: numberOf(state, move.actor), other: move.b, ...move.step, ...deaths });
    state = stateAfter(model, state, move, deaths);
  }
  return printLog({ header: log.header, actions: actions.slice(model.omitted(given)) });
}

function answer(model: Model, instance: Case): string {
  return instance.task === 'battle'
    ? battle(model, instance.log, instance.seed)
    : report(model, instance.log);
}

/** Whether some choice of steps and draws makes the model write this log. */
function couldWrite(model: Model, given: LegalLog, written: Log): boolean {
  const resumed = model.resumed(given);
  // No rule says what a program does with a log that it takes for illegal.
  if (!endOf(model, resumed)) return true;
  const actions = [...given.actions.slice(0, model.omitted(given)), ...written.actions];
  const whole = { header: written.header, actions };
  const state = firstChange(resumed, whole) < 0 ? endOf(model, whole) : undefined;
  if (!state) return false;
  return model.ending(state) !== 'unfinished' || actions.length >= model.mostActions;
}

function fits(model: Model, instance: Case, output: string | null): boolean {
  if (output === null) return false;
  if (instance.task === 'replay') return sameOutput(answer(model, instance), output);
  const written = logIn(output);
  return written !== undefined && couldWrite(model, instance.log, written);
}

export const program: Program<Case, Model> = { right: RIGHT, answer, fits };
