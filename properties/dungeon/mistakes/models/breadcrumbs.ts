import type { Chase } from '../../../../engine/dungeon/vocabulary.ts';
import { printPosition } from '../../../../engine/print.ts';
import { type Position, samePosition } from '../../../../engine/vocabulary.ts';
import type { Program } from '../../../shared/mutants.ts';
import type { Path } from '../../common/answer.ts';

export interface BreadcrumbsModel {
  isUnder(entry: Position, spectre: Position): boolean;
  /** The first entry that is looked at. */
  from(index: number): number;
  choose(matches: readonly number[]): number | undefined;
  /** From an entry that is not the last. */
  onward(trail: Path, index: number): Position;
  /** Null for a crash. */
  atEnd(trail: Path): Position | null;
  offTrail(chase: Chase): Position;
  writeIndex(index: number): string;
}

const RIGHT: BreadcrumbsModel = {
  isUnder: samePosition,
  from: (index) => index,
  choose: (matches) => matches.at(-1),
  onward: (trail, index) => trail[index + 1] as Position,
  atEnd: (trail) => trail.at(-1) as Position,
  offTrail: ({ spectre }) => spectre,
  writeIndex: (index) => `${index}\n`,
};

function answer(model: BreadcrumbsModel, chase: Chase): string | null {
  const { trail, spectre } = chase;
  const index = model.choose(
    [...trail.keys()].filter(
      (at) => at >= model.from(chase.index) && model.isUnder(trail[at] as Position, spectre),
    ),
  );
  if (index === undefined) return model.writeIndex(chase.index) + printPosition(model.offTrail(chase));
  const next = index < trail.length - 1 ? model.onward(trail, index) : model.atEnd(trail);
  return next && model.writeIndex(index) + printPosition(next);
}

export const breadcrumbsProgram: Program<Chase, BreadcrumbsModel> = {
  tasks: ['breadcrumbs'],
  right: RIGHT,
  answer,
};
