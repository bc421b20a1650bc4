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
import type { Invariant, Solver } from '../../../harness/game.ts';
import { type Path, readLists, readPopulations, readTurn } from '../answer.ts';
import type { Pair } from '../judge/astar.ts';
import type { RuleId } from '../rules.ts';

function sure<Answer extends object>(answer: Answer | string): Answer {
  if (typeof answer === 'string') throw new Error(answer);
  return answer;
}

export class Asker {
  constructor(private readonly solve: Solver<Case>) {}

  async line(sight: Sight): Promise<Path> {
    return sure(readLists(await this.solve(sight), 1))[0] as Path;
  }

  /** One for each try. */
  async populations(breeding: Breeding): Promise<Genes[][]> {
    const answers = sure(readPopulations(await this.solve(breeding), breeding));
    return answers.map((answer) => answer.map(({ genes }) => genes));
  }

  async waysBack(subject: Return): Promise<Path[]> {
    return sure(readLists(await this.solve(subject), subject.spectres.length));
  }

  async lists(pursuit: Pursuit): Promise<Pair> {
    return sure(readLists(await this.solve(pursuit), 2)) as [Path, Path];
  }

  async nextTurn(chase: Chase): Promise<Chase> {
    return { ...chase, ...sure(readTurn(await this.solve(chase))) };
  }
}

type CaseOf<Task> = Extract<Case, { task: Task }>;

/** A law of one task. */
export function law<Task extends Case['task']>(
  task: Task,
  about: { readonly id: string; readonly rule: RuleId; readonly sentence: string },
  check: (subject: CaseOf<Task>, ask: Asker) => Promise<string | undefined>,
): Invariant<Case> {
  return {
    ...about,
    check: (subject, solve) =>
      subject.task === task ? check(subject as CaseOf<Task>, new Asker(solve)) : undefined,
  };
}
