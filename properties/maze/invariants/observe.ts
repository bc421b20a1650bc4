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

type Observer = (subject: SearchCase) => Promise<Seen>;

function observer(solve: Solver<Case>): Observer {
  return async (subject) => {
    const answer = surelyRead(readAnswer(await solve(subject)));
    return { path: tilesAt(subject.maze, answer.path), expanded: tilesAt(subject.maze, answer.expanded) };
  };
}

export const searchLaw = lawsOver<Case, RuleId, [SearchCase, Observer]>((subject, solve) =>
  subject.task === 'wilson' ? undefined : [subject, observer(solve)],
);

/** It sees the tiles of all the mazes, row after row. */
export const wilsonLaw = lawsOver<Case, RuleId, [WilsonCase, string]>(async (subject, solve) =>
  subject.task === 'wilson' ? [subject, (await solve(subject)).replace(/\s/g, '')] : undefined,
);
