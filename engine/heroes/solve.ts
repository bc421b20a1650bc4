import { printCounted } from '../print.ts';
import type { Readings } from '../vocabulary.ts';
import { muster } from './attack.ts';
import { fight } from './battle.ts';
import { route, terrainOf } from './path.ts';
import { deploy, greedyArmy, optimalArmy, type Purchase, type Recruit, total } from './preset.ts';
import { openUnits } from './targets.ts';
import { type Battle, type Case, cellText } from './vocabulary.ts';

export function recruitLine(recruit: Recruit): string {
  return `${recruit.type} ${cellText(recruit)}`;
}

function record(battle: Battle, readings: Readings): string {
  let text = '';
  for (const { attacker, target } of fight(muster(battle), readings)) {
    const pair = `${attacker.name} ${target?.name ?? 'none'}`;
    text += `attack ${pair}\nlog ${pair}\n`;
  }
  return `${text}end\n`;
}

export function solve(instance: Case, readings: Readings = {}): string {
  switch (instance.task) {
    case 'preset':
      return printCounted(deploy(greedyArmy(instance)).map(recruitLine));
    case 'targets':
      return printCounted(openUnits(instance, readings).map(cellText));
    case 'path':
      return printCounted(route(instance, terrainOf(readings)).map(cellText));
    case 'battle':
      return record(instance, readings);
  }
}

export function describeArmy(army: readonly Purchase[]): string {
  const units = army.filter(({ count }) => count > 0).map(({ offer, count }) => `${count} ${offer.type}`);
  const totals = (['attack', 'health', 'cost'] as const).map((figure) => `${figure} ${total(army, figure)}`);
  return `${units.join(', ') || 'no units'} (${totals.join(', ')})`;
}

/** Beside a preset, the exact optimum. */
export function remarks(instance: Case): string[] {
  if (instance.task !== 'preset') return [];
  return [
    `This army: ${describeArmy(greedyArmy(instance))}.`,
    `The optimum: ${describeArmy(optimalArmy(instance))}.`,
  ];
}
