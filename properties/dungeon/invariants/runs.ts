/** Laws of runs of steps: each answer becomes part of the next case. */
import { fitnessOf } from '../../../engine/dungeon/genetic.ts';
import { digitAt } from '../../../engine/dungeon/map.ts';
import type { Breeding, Case, Chase, Genes } from '../../../engine/dungeon/vocabulary.ts';
import { placeOf } from '../../../engine/print.ts';
import { Random } from '../../../engine/random.ts';
import type { Position } from '../../../engine/vocabulary.ts';
import { samePosition } from '../../../engine/vocabulary.ts';
import type { Invariant } from '../../../harness/game.ts';
import { range } from '../../shared/lists.ts';
import type { Path } from '../answer.ts';
import { walkFault } from '../judge/blame.ts';
import { isOnTrail } from '../judge/breadcrumbs.ts';
import { sameGenes } from '../judge/genetic.ts';
import { floorOf } from '../maps.ts';
import { distance, holds, keyOf, terrainOf } from '../terrain.ts';
import { type Asker, law } from './observe.ts';

const TURNS = 8;
/** The population is made for level 1, and breeds on entering these. */
const BREEDING_LEVELS = [2, 3, 4];

/** The chase at the start and after each turn. Before each, the player takes a step. */
async function flight(ask: Asker, start: Chase): Promise<Chase[]> {
  const terrain = terrainOf(start.map, {});
  const random = new Random(keyOf(start.spectre) + start.trail.length);
  const run = [start];
  while (run.length <= TURNS) {
    const chase = run.at(-1) as Chase;
    const player = chase.trail.at(-1) as Position;
    run.push(
      await ask.nextTurn({ ...chase, trail: [...chase.trail, random.pick([player, ...terrain(player)])] }),
    );
  }
  return run;
}

const growingTrail = law(
  'breadcrumbs',
  {
    id: 'chase-along-a-growing-trail',
    rule: 'trail-index',
    sentence:
      'While the player flees, the index never falls, and a spectre on the trail follows it move by move.',
  },
  async (chase, ask) => {
    const run = await flight(ask, chase);
    for (const turn of range(1, TURNS)) {
      const [before, after] = run.slice(turn - 1) as [Chase, Chase];
      if (after.index < before.index) return `In turn ${turn}, the index falls to ${after.index}.`;
      if (!isOnTrail(before)) continue;
      const [reached, next] = after.trail.slice(after.index);
      if (!reached || !samePosition(reached, before.spectre) || !samePosition(next ?? reached, after.spectre))
        return `In turn ${turn}, the spectre does not go from entry ${after.index} to the next.`;
    }
    return undefined;
  },
);

const catchesUp = law(
  'breadcrumbs',
  {
    id: 'chase-catches-up',
    rule: 'trail-move',
    sentence:
      'A spectre on the trail reaches a player who stands still, enters no cell twice, and then stays.',
  },
  async (start, ask) => {
    if (!isOnTrail(start)) return undefined;
    const player = start.trail.at(-1) as Position;
    const entered: Position[] = [];
    let chase = start;
    while (!samePosition(chase.spectre, player)) {
      if (holds(entered, chase.spectre) || !holds(start.trail, chase.spectre))
        return `The spectre comes to ${placeOf(chase.spectre)} again, or leaves the trail there.`;
      entered.push(chase.spectre);
      chase = await ask.nextTurn(chase);
    }
    const { spectre } = await ask.nextTurn(chase);
    return samePosition(spectre, player) ? undefined : 'The spectre moves on past the player.';
  },
);

const returnAfterChase = law(
  'backtrack',
  {
    id: 'return-after-a-chase',
    rule: 'return-moves',
    sentence: 'A spectre that leaves its route to follow the player finds a way back to it.',
  },
  async ({ map, spectres }, ask) => {
    for (const { route } of spectres) {
      const isHome = (cell: Position): boolean => digitAt(map, cell) === String(route);
      const home = floorOf(map).find(isHome);
      if (!home) continue;
      const run = await flight(ask, { task: 'breadcrumbs', map, spectre: home, index: -1, trail: [home] });
      const { spectre } = run.at(-1) as Chase;
      const [path] = (await ask.waysBack({ task: 'backtrack', map, spectres: [{ route, ...spectre }] })) as [
        Path,
      ];
      const end = path.at(-1);
      if (!end || !isHome(end))
        return `Lured to ${placeOf(spectre)}, it does not get back to route ${route}.`;
      const fault = walkFault(map, terrainOf(map, {}), spectre, path);
      if (fault) return fault;
    }
    return undefined;
  },
);

const replanning = law(
  'astar',
  {
    id: 'pursuit-closes-in',
    rule: 'pursuit-path',
    sentence: 'A spectre that plans anew after each move has one move fewer to go each time.',
  },
  async (pursuit, ask) => {
    let [path] = await ask.lists(pursuit);
    for (let turn = 1; turn <= TURNS / 2 && path.length > 1; turn++) {
      const [from, spectre] = path as [Position, Position];
      const [again] = await ask.lists({ ...pursuit, spectre });
      // Cheapest paths have equally many straight moves, and equally many diagonal ones, as √2 is irrational.
      if (distance(from, spectre) >= 2 || again.length !== path.length - 1)
        return `After move ${turn}, to ${placeOf(spectre)}, the new path is not the rest of a cheapest one.`;
      path = again;
    }
    return undefined;
  },
);

function rankedFitness(population: readonly Genes[]): number[] {
  return population.map(fitnessOf).sort((one, other) => other - one);
}

/** The population of level 1, and of each level after it. */
async function dynasty(ask: Asker, breeding: Breeding): Promise<(readonly Genes[])[]> {
  const levels = [breeding.population];
  for (const level of BREEDING_LEVELS) {
    const population = levels.at(-1) as Genes[];
    const [next] = await ask.populations({ ...breeding, population, tries: 1, seed: breeding.seed ^ level });
    levels.push(next as Genes[]);
  }
  return levels;
}

const fittestSurvive = law(
  'genetic',
  {
    id: 'levels-keep-the-fittest',
    rule: 'selection',
    sentence: 'From level to level at most one spectre changes, and neither of the two best fitnesses falls.',
  },
  async (breeding, ask) => {
    const levels = await dynasty(ask, breeding);
    for (const level of BREEDING_LEVELS) {
      const [before, after] = levels.slice(level - 2) as [Genes[], Genes[]];
      if (after.filter((genes, place) => !sameGenes(genes, before[place] as Genes)).length > 1)
        return `On entering level ${level}, more than one spectre changes.`;
      const now = rankedFitness(after);
      if (rankedFitness(before).some((fitness, rank) => rank < 2 && (now[rank] as number) < fitness))
        return `On entering level ${level}, one of the two best fitnesses falls.`;
    }
    return undefined;
  },
);

const noNewGenes = law(
  'genetic',
  {
    id: 'levels-invent-no-gene',
    rule: 'crossover',
    sentence: 'Without mutation, each gene of every level stood at the same position in level 1.',
  },
  async (breeding, ask) => {
    const known = (value: number, gene: number): boolean =>
      breeding.population.some((old) => old[gene] === value);
    const stranger = (await dynasty(ask, { ...breeding, mutation: 0 }))
      .flat()
      .find((genes) => !genes.every(known));
    return stranger && `${stranger.join(' ')} has a gene that no spectre of level 1 had.`;
  },
);

const staysInRange = law(
  'genetic',
  {
    id: 'levels-stay-in-range',
    rule: 'mutation',
    sentence: 'Even if every child mutates, the genes of every level are within their ranges.',
  },
  async (breeding, ask) => {
    const strays = (genes: Genes): boolean =>
      breeding.ranges.some(
        ({ least, most }, gene) => (genes[gene] as number) < least || (genes[gene] as number) > most,
      );
    const stray = (await dynasty(ask, { ...breeding, mutation: 100 })).flat().find(strays);
    return stray && `${stray.join(' ')} is out of range.`;
  },
);

export const runInvariants: readonly Invariant<Case>[] = [
  growingTrail,
  catchesUp,
  returnAfterChase,
  replanning,
  fittestSurvive,
  noNewGenes,
  staysInRange,
];
