import { battle } from './battle.ts';
import { count, living, result } from './field.ts';
import { replay } from './replay.ts';

/** The Huluwa tasks, action by action: the text of a case in, a right answer out. The game has no readings. */
export function oracle(input: string): string {
  const lines = input.trimEnd().split('\n');
  const seed = /^battle (\d+)$/.exec(lines[0] as string)?.[1];
  return `${(seed === undefined ? report(lines) : playOn(lines.slice(1), Number(seed))).join('\n')}\n`;
}

/** report */
function report(log: readonly string[]): string[] {
  const slots = replay(log);
  if ('illegalLine' in slots) return [`illegal line ${slots.illegalLine}`];
  return [
    `${result(slots)} ${count(slots, 'good')} ${count(slots, 'evil')}`,
    ...living(slots).map(({ symbol, x, y }) => `${symbol} ${x} ${y}`),
  ];
}

/** whole-battle: the given lines unchanged, then new ones. */
function playOn(log: readonly string[], seed: number): string[] {
  const slots = replay(log);
  if ('illegalLine' in slots)
    throw new Error(`line ${slots.illegalLine} of the log to go on from is illegal`);
  return [...log, ...battle(slots, seed)];
}
