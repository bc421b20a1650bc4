/**
 * Shorter logs that stay legal up to their fault. Dropping a line changes whom later steps meet and what they are
 * called, so a log is taken apart into what each unit meant to do, and played again.
 */
import {
  attempt,
  enemyMet,
  livingIn,
  NO_DEATHS,
  type State,
  startOf,
  turnOf,
} from '../../engine/huluwa/field.ts';
import { replay } from '../../engine/huluwa/replay.ts';
import {
  type Action,
  type Case,
  type Deaths,
  type Garbled,
  isGarbled,
  LEVELS,
  type Log,
  type Step,
} from '../../engine/huluwa/vocabulary.ts';
import type { ShrinkStep } from '../../harness/model/game.ts';
import { pairs, range, sum } from '../shared/lists.ts';
import { towards, withoutStretches } from '../shared/shrink.ts';

interface Intent extends Step, Deaths {
  readonly slot: number;
  readonly delay: number;
}

/** Steps that try pairs of lines wait until there are no more lines than this. */
const FEW = 40;

function withLog(instance: Case, change: Partial<Log>): Case {
  const { header, actions } = { ...instance.log, ...change };
  return { ...instance, log: { header, actions } } as Case;
}

function renumbered(line: Action | Garbled, old: State, now: State): Action | Garbled {
  if (isGarbled(line)) return line;
  const numberNow = (number: number): number => {
    const slot = old.slots[number];
    return slot === undefined ? number : now.slots.indexOf(slot);
  };
  return { ...line, actor: numberNow(line.actor), other: numberNow(line.other) };
}

function staged(level: number, intents: readonly Intent[]): { actions: Action[]; state: State } {
  let state = startOf(level);
  const actions: Action[] = [];
  for (const intent of intents) {
    const actor = livingIn(state, intent.slot);
    const tried = actor && attempt(state, actor, intent);
    if (!tried) continue;
    const turn = turnOf(state, tried, enemyMet(tried) ? intent : NO_DEATHS, intent.delay);
    actions.push(turn.action);
    state = turn.after;
  }
  return { actions, state };
}

/** A step that changes the legal part. The lines from the fault on follow it, about the same units as before. */
function restaging(change: (intents: Intent[]) => Iterable<Intent[]>): (instance: Case) => Generator<Case> {
  return function* (instance) {
    const { turns, state: old } = replay(instance.log);
    if (!old) return;
    const rest = instance.log.actions.slice(turns.length);
    for (const intents of change(turns.map(({ actor, action }) => ({ ...action, slot: actor.slot })))) {
      const { actions, state } = staged(old.level, intents);
      yield withLog(instance, { actions: [...actions, ...rest.map((line) => renumbered(line, old, state))] });
    }
  };
}

function* cutEnd(instance: Case): Generator<Case> {
  const { actions } = instance.log;
  for (const length of towards(0, actions.length))
    yield withLog(instance, { actions: actions.slice(0, length) });
}

function* dropAfterFault(instance: Case): Generator<Case> {
  const { actions } = instance.log;
  const kept = replay(instance.log).turns.length + 1;
  for (const rest of withoutStretches(actions.slice(kept))) {
    yield withLog(instance, { actions: [...actions.slice(0, kept), ...rest] });
  }
}

function* dropUnits(intents: Intent[]): Generator<Intent[]> {
  for (const slots of withoutStretches([...new Set(intents.map(({ slot }) => slot))])) {
    yield intents.filter(({ slot }) => slots.includes(slot));
  }
}

/** Two steps of one unit as one, or as two straighter ones with the same sum. */
function* joinSteps(intents: Intent[]): Generator<Intent[]> {
  if (intents.length > FEW) return;
  for (const [first, second] of pairs(intents)) {
    if (first.slot !== second.slot) continue;
    const [dx, dy] = [first.dx + second.dx, first.dy + second.dy];
    const late = { ...second, dx: Math.sign(dx), dy: Math.sign(dy) };
    const early = { ...first, dx: dx - late.dx, dy: dy - late.dy };
    const joined = intents.map((intent) => (intent === second ? late : intent === first ? early : intent));
    yield joined.filter((intent) => intent !== early);
    yield joined;
  }
}

function* simplifyLines(intents: Intent[]): Generator<Intent[]> {
  for (const [index, intent] of intents.entries()) {
    for (const change of [{ actorDied: false }, { otherDied: false }, { dx: 0 }, { dy: 0 }]) {
      yield intents.with(index, { ...intent, ...change });
    }
  }
}

function* lowerDelays(instance: Case): Generator<Case> {
  const { header, actions } = instance.log;
  for (const least of [0, -1]) {
    const lowered = <Line extends object>(line: Line): Line =>
      'delay' in line ? { ...line, delay: (line.delay as number) < 0 ? least : 0 } : line;
    yield withLog(instance, {
      header: lowered(header),
      actions: actions.map((line: Action | Garbled) => lowered(line)),
    });
  }
}

function* lowerLevel(instance: Case): Generator<Case> {
  const { header, actions } = instance.log;
  // Other maps would make a longer log illegal before its fault.
  if (isGarbled(header) || actions.length > 0) return;
  for (const level of range(0, Math.min(header.level - 1, LEVELS.length))) {
    yield withLog(instance, { header: { ...header, level } });
  }
}

function* lowerSeed(instance: Case): Generator<Case> {
  if (instance.task === 'battle') for (const seed of range(0, 9)) yield { ...instance, seed };
}

export const shrinkSteps: readonly ShrinkStep<Case>[] = [
  { id: 'cut-end', smaller: cutEnd },
  { id: 'drop-after-fault', smaller: dropAfterFault },
  { id: 'lower-delays', smaller: lowerDelays },
  { id: 'drop-units', smaller: restaging(dropUnits) },
  { id: 'drop-lines', smaller: restaging(withoutStretches) },
  { id: 'join-steps', smaller: restaging(joinSteps) },
  { id: 'simplify-lines', smaller: restaging(simplifyLines) },
  { id: 'lower-level', smaller: lowerLevel },
  { id: 'lower-seed', smaller: lowerSeed },
];

/** Fewer lines, then fewer deaths, then straighter steps. */
export function complexity({ log }: Case): number[] {
  const actions = log.actions.flatMap((line) => (isGarbled(line) ? [] : [line]));
  return [
    log.actions.length,
    sum(actions.map(({ actorDied, otherDied }) => Number(actorDied) + Number(otherDied))),
    sum(actions.map(({ dx, dy }) => Math.abs(dx) + Math.abs(dy))),
  ];
}
