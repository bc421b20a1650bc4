import { battle, type Fighter, type Settings } from './battle.ts';
import { type Cell, path, type Unit } from './path.ts';
import { preset, type UnitType } from './preset.ts';
import { settingsOf } from './readings.ts';
import { targets } from './targets.ts';

/** The Heroes tasks, unit by unit: the text of a case in, a right answer out. */
export function oracle(input: string, readings: Readonly<Record<string, string>> = {}): string {
  return `${answer(input.trim().split(/\s+/), settingsOf(readings)).join('\n')}\n`;
}

function answer(words: string[], settings: Settings): string[] {
  const word = (): string => words.shift() as string;
  const number = (): number => Number(word());
  const cell = (): Cell => ({ x: number(), y: number() });
  const units = (): Unit[] =>
    Array.from({ length: number() }, () => ({ ...cell(), alive: word() === 'alive' }));
  const figures = (): Omit<UnitType, 'cost'> => ({ type: word(), health: number(), attack: number() });
  const army = (size: number, side: Fighter['side'], letter: string): Fighter[] =>
    Array.from({ length: size }, (_, index) => ({
      name: `${letter}${index + 1}`,
      side,
      alive: true,
      ...figures(),
      ...cell(),
      aim: word() as Fighter['aim'],
    }));

  const task = word();
  switch (task) {
    case 'preset': {
      const budget = number();
      const catalogue = Array.from({ length: 4 }, () => ({ ...figures(), cost: number() }));
      return counted(preset(budget, catalogue));
    }
    case 'targets': {
      const isLeft = word() === 'left';
      return counted(targets(units(), isLeft, settings.cover).map(written));
    }
    case 'path':
      return counted(path(cell(), cell(), units(), settings.moves).map(written));
    case 'battle': {
      const [players, computers] = [number(), number()];
      return battle([...army(players, 'player', 'P'), ...army(computers, 'computer', 'C')], settings);
    }
    default:
      throw new Error(`unknown task "${task}"`);
  }
}

function counted(lines: readonly string[]): string[] {
  return [`${lines.length}`, ...lines];
}

function written({ x, y }: Cell): string {
  return `${x} ${y}`;
}
