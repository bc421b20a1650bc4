/** Plays a log as far as it is legal. */
import { placeOf } from '../print.ts';
import {
  type Attempt,
  attempt,
  endingOf,
  enemyMet,
  livingIn,
  numberOf,
  type State,
  startOf,
  type Turn,
  turnOf,
} from './field.ts';
import {
  type Action,
  type Garbled,
  isGarbled,
  KINDS,
  LEVELS,
  type Log,
  NOBODY,
  SLOTS,
  type Unit,
} from './vocabulary.ts';

export type Offence =
  'malformed' | 'dead-actor' | 'unused-slot' | 'corner' | 'wrong-other' | 'peaceful-death';

interface Fault {
  readonly offence: Offence;
  readonly reason: string;
}

export interface Replay {
  /** One for each legal action. */
  readonly turns: readonly Turn[];
  /** After the last of them. Undefined when the header is illegal. */
  readonly state: State | undefined;
  readonly illegal?: Fault & { readonly line: number };
}

/** With both its number and its slot, once the two differ. */
export function nameOf(state: State, unit: Unit): string {
  const number = numberOf(state, unit);
  return `${KINDS[unit.kind].name} ${number}${number === unit.slot ? '' : ` (slot ${unit.slot})`}`;
}

/** The line of the file that holds the header (0) or an action (from 1). */
export function lineOf(log: Log, index: number): number {
  return log.lines?.[index] ?? index + 1;
}

function outOfRange(what: string, value: number, least: number, most: number): Fault | undefined {
  if (value >= least && value <= most) return undefined;
  return { offence: 'malformed', reason: `${what} must be from ${least} to ${most}, not ${value}` };
}

function rangeFault({ actor, other, dx, dy }: Action): Fault | undefined {
  return (
    outOfRange('a', actor, 0, SLOTS.length - 1) ??
    outOfRange('b', other, NOBODY, SLOTS.length - 1) ??
    outOfRange('dx', dx, -1, 1) ??
    outOfRange('dy', dy, -1, 1)
  );
}

function missingActor(state: State, number: number): Fault {
  const dead = state.dead[number];
  return dead
    ? { offence: 'dead-actor', reason: `${nameOf(state, dead)} is dead, and cannot act` }
    : {
        offence: 'unused-slot',
        reason: `number ${number} is slot ${state.slots[number]}, which this level does not use`,
      };
}

function meetingFault(state: State, tried: Attempt, action: Action): Fault | undefined {
  const { actor, to, other } = tried;
  const number = numberOf(state, other);
  const meeting = (): string =>
    `${nameOf(state, actor)} meets ${other ? nameOf(state, other) : 'nobody'} at ${placeOf(to)}`;
  if (action.other !== number) {
    return { offence: 'wrong-other', reason: `${meeting()}, so b must be ${number}, not ${action.other}` };
  }
  if ((action.actorDied || action.otherDied) && !enemyMet(tried)) {
    return { offence: 'peaceful-death', reason: `${meeting()}, so there is no fight and nobody can die` };
  }
  return undefined;
}

/** The turn that a line stands for, or why it cannot be played. */
export function playLine(state: State, action: Action | Garbled): Turn | Fault {
  if (isGarbled(action)) return { offence: 'malformed', reason: action.cause };
  const malformed = rangeFault(action);
  if (malformed) return malformed;
  const actor = livingIn(state, state.slots[action.actor]);
  if (!actor) return missingActor(state, action.actor);
  const tried = attempt(state, actor, { dx: action.dx, dy: action.dy });
  if (!tried) {
    const reason = `${nameOf(state, actor)} at ${placeOf(actor)} would leave the field on both axes, and such a step is never logged`;
    return { offence: 'corner', reason };
  }
  return meetingFault(state, tried, action) ?? turnOf(state, tried, action, action.delay);
}

function opening({ header }: Log): State | Fault {
  if (isGarbled(header)) return { offence: 'malformed', reason: header.cause };
  return outOfRange('the level', header.level, 0, LEVELS.length - 1) ?? startOf(header.level);
}

export function replay(log: Log): Replay {
  const turns: Turn[] = [];
  const start = opening(log);
  if ('offence' in start) return { turns, state: undefined, illegal: { ...start, line: lineOf(log, 0) } };
  let state = start;
  for (const action of log.actions) {
    const played = playLine(state, action);
    if ('offence' in played)
      return { turns, state, illegal: { ...played, line: lineOf(log, turns.length + 1) } };
    turns.push(played);
    state = played.after;
  }
  return { turns, state };
}

/** What is odd about the legal part of a log. Each kind is told once, at its first line. */
export function warningsOf(log: Log, { turns }: Replay): string[] {
  const delays = [log.header, ...turns.map((turn) => turn.action)];
  const negative = delays.findIndex((line) => !isGarbled(line) && line.delay < 0);
  const late = turns.findIndex((turn) => endingOf(turn.before) !== 'unfinished');
  return [
    ...(negative < 0 ? [] : [`line ${lineOf(log, negative)}: warning: the delay is negative`]),
    ...(late < 0 ? [] : [`line ${lineOf(log, late + 1)}: warning: the battle is already over`]),
  ];
}
