import type { Case, SearchCase, WilsonCase } from '../../../engine/maze/vocabulary.ts';
import type { Solver } from '../../../harness/model/game.ts';
import { surelyRead } from '../../shared/answer.ts';
import { lawsOver } from '../../shared/laws.ts';
import { readAnswer, tilesAt } from '../common/answer.ts';
import type { RuleId } from '../rules.ts';

interface Seen {
  readonly path: readonly number[];
  readonly expanded: readonly number[];
}

type Observer = (instance: SearchCase) => Promise<Seen>;

function observer(solve: Solver<Case>): Observer {
  return async (instance) => {
    const answer = surelyRead(readAnswer(await solve(instance)));
    return { path: tilesAt(instance.maze, answer.path), expanded: tilesAt(instance.maze, answer.expanded) };
  };
}

export const searchLaw = lawsOver<Case, RuleId, [SearchCase, Observer]>((instance, solve) =>
  instance.task === 'wilson' ? undefined : [instance, observer(solve)],
);

/** It sees the tiles of all the mazes, row after row. */
export const wilsonLaw = lawsOver<Case, RuleId, [WilsonCase, string]>(async (instance, solve) =>
  instance.task === 'wilson' ? [instance, (await solve(instance)).replace(/\s/g, '')] : undefined,
);
