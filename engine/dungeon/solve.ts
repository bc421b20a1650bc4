import { follow } from './breadcrumbs.ts';
import { printList, printPosition } from './format.ts';
import { breed, fitnessOf } from './genetic.ts';
import { pursue, wayBack } from './paths.ts';
import { drawnDirection, lineOfSight } from './sight.ts';
import type { Case, Genes, Readings } from './vocabulary.ts';

export function printSpectre(genes: Genes, fitness: number = fitnessOf(genes)): string {
  return `${genes.join(' ')} ${fitness}\n`;
}

export function solve(subject: Case, readings: Readings = {}): string {
  switch (subject.task) {
    case 'sight':
      return printList(lineOfSight(subject, drawnDirection(subject, readings)));
    case 'genetic':
      return breed(subject, readings)
        .flatMap(({ population }) => population.map((genes) => printSpectre(genes)))
        .join('');
    case 'backtrack':
      return subject.spectres.map((each) => printList(wayBack(subject.map, each, readings).path)).join('');
    case 'astar': {
      const { path, closed } = pursue(subject, readings);
      return printList(path) + printList(closed);
    }
    case 'breadcrumbs': {
      const { index, spectre } = follow(subject);
      return `${index}\n${printPosition(spectre)}`;
    }
  }
}
