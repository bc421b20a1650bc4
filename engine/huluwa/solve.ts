import { printLines } from '../print.ts';
import { Battle } from './battle.ts';
import { countOf, endingOf, type State } from './field.ts';
import { printLog } from './format.ts';
import { type Replay, replay, warningsOf } from './replay.ts';
import type { Case, LegalLog } from './vocabulary.ts';

export function resultLine(state: State): string {
  return `${endingOf(state)} ${countOf(state, 'good')} ${countOf(state, 'evil')}`;
}

export function reportOf({ state, illegal }: Replay): string[] {
  if (illegal) return [`illegal line ${illegal.line}`];
  const { living } = state as State;
  return [resultLine(state as State), ...living.map(({ kind, x, y }) => `${kind} ${x} ${y}`)];
}

export function foughtOut(log: LegalLog, seed: number): Battle {
  const battle = new Battle(log, seed);
  battle.finish();
  return battle;
}

export function solve(instance: Case): string {
  if (instance.task === 'battle') return printLog(foughtOut(instance.log, instance.seed).log);
  return printLines(reportOf(replay(instance.log)));
}

/** What the answer leaves unsaid: warnings, the reason for an illegal line, and how a battle ended. */
export function remarks(instance: Case): string[] {
  if (instance.task === 'battle') return [resultLine(foughtOut(instance.log, instance.seed).state)];
  const played = replay(instance.log);
  const { illegal } = played;
  return [
    ...warningsOf(instance.log, played),
    ...(illegal ? [`line ${illegal.line}: ${illegal.reason}`] : []),
  ];
}
