import { printPosition, printPositions } from '../print.ts';
import type { Readings } from '../vocabulary.ts';
import { pursue } from './astar.ts';
import { wayBack } from './backtrack.ts';
import { follow } from './breadcrumbs.ts';
import { breed, fitnessOf } from './genetic.ts';
import { drawnDirection, lineOfSight } from './sight.ts';
import type { Case, Genes } from './vocabulary.ts';

export function printSpectre(genes: Genes, fitness: number = fitnessOf(genes)): string {
  return `${genes.join(' ')} ${fitness}\n`;
}

export function solve(instance: Case, readings: Readings = {}): string {
  switch (instance.task) {
    case 'sight':
      return printPositions(lineOfSight(instance, drawnDirection(instance, readings)));
    case 'genetic':
      return breed(instance, readings)
        .flatMap(({ population }) => population.map((genes) => printSpectre(genes)))
        .join('');
    case 'backtrack':
      return instance.spectres
        .map((each) => printPositions(wayBack(instance.map, each, readings).path))
        .join('');
    case 'astar': {
      const { path, closed } = pursue(instance, readings);
      return printPositions(path) + printPositions(closed);
    }
    case 'breadcrumbs': {
      const { index, spectre } = follow(instance);
      return `${index}\n${printPosition(spectre)}`;
    }
  }
}
