/** Asks the engine under test, and hands back data. An answer that cannot be read is thrown, and fails the law. */

import type {
  Breeding,
  Case,
  Chase,
  Genes,
  Pursuit,
  Return,
  Sight,
} from '../../../engine/dungeon/vocabulary.ts';
import { Random } from '../../../engine/random.ts';
import type { Position } from '../../../engine/vocabulary.ts';
import type { Solver } from '../../../harness/model/game.ts';
import { surelyRead } from '../../shared/answer.ts';
import { type Law, lawsOver } from '../../shared/laws.ts';
import { type Path, readLists, readPopulations, readTurn } from '../common/answer.ts';
import { keyOf, terrainOf } from '../common/terrain.ts';
import type { Pair } from '../judge/astar.ts';
import type { RuleId } from '../rules.ts';

export class Asker {
  constructor(private readonly solve: Solver<Case>) {}

  async line(sight: Sight): Promise<Path> {
    return surelyRead(readLists(await this.solve(sight), 1))[0] as Path;
  }

  /** One for each try. */
  async populations(breeding: Breeding): Promise<Genes[][]> {
    const answers = surelyRead(readPopulations(await this.solve(breeding), breeding));
    return answers.map((answer) => answer.map(({ genes }) => genes));
  }

  async waysBack(instance: Return): Promise<Path[]> {
    return surelyRead(readLists(await this.solve(instance), instance.spectres.length));
  }

  async lists(pursuit: Pursuit): Promise<Pair> {
    return surelyRead(readLists(await this.solve(pursuit), 2)) as [Path, Path];
  }

  async nextTurn(chase: Chase): Promise<Chase> {
    return { ...chase, ...surelyRead(readTurn(await this.solve(chase))) };
  }
}

type CaseOf<Task> = Extract<Case, { task: Task }>;

export function lawsOf<Task extends Case['task']>(task: Task): Law<Case, RuleId, [CaseOf<Task>, Asker]> {
  return lawsOver((instance: Case, solve): [CaseOf<Task>, Asker] | undefined =>
    instance.task === task ? [instance as CaseOf<Task>, new Asker(solve)] : undefined,
  );
}

export const TURNS = 8;

/** The chase at the start and after each turn. Before each, the player takes a step. */
export async function flight(ask: Asker, start: Chase): Promise<Chase[]> {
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
