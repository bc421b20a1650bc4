import { follow } from '../../../engine/dungeon/breadcrumbs.ts';
import type { Chase } from '../../../engine/dungeon/vocabulary.ts';
import { placeOf } from '../../../engine/print.ts';
import { type Position, samePosition } from '../../../engine/vocabulary.ts';
import type { Drawing, Scene, Step, Trail } from '../../../harness/model/scene.ts';
import { pieceAt } from '../../shared/draw.ts';
import { readTurn } from '../common/answer.ts';
import { keyOf } from '../common/terrain.ts';
import { whyThisTurn } from '../judge/breadcrumbs.ts';
import { actualTrail, sceneOf } from './scene.ts';

const MOST_TURNS = 12;

function chaseScene({ map, spectre, trail }: Chase, next: Position, others: readonly Trail[] = []): Scene {
  const latest = new Map(trail.map((cell, entry) => [keyOf(cell), { ...cell, entry }]));
  const player = trail.at(-1) as Position;
  const crumbs = [...latest.values()]
    .filter((cell) => !samePosition(cell, spectre) && !samePosition(cell, player))
    .map(({ entry, ...cell }) => pieceAt(cell, 'item', String(entry), 'food', `Entry ${entry}`));
  return sceneOf(
    map,
    [
      ...crumbs,
      pieceAt(player, 'unit', 'P', 'yellow', 'Player'),
      pieceAt(spectre, 'unit', 'S', 'red', 'Spectre'),
    ],
    [
      { cells: trail, role: 'hint', title: "the player's trail" },
      { cells: samePosition(spectre, next) ? [] : [spectre, next], role: 'expected', title: '' },
      ...others,
    ],
  );
}

export function drawChase(chase: Chase, actual: string): Drawing {
  const { spectre: next } = follow(chase);
  const claim = readTurn(actual);
  const strays =
    typeof claim !== 'string' && ![next, chase.spectre].some((at) => samePosition(at, claim.spectre));
  const steps: Step[] = [];
  for (let now = chase, rests = false; !rests && steps.length < MOST_TURNS; now = follow(now)) {
    const { index, spectre } = follow(now);
    rests = samePosition(spectre, now.spectre);
    const turn = steps.length === 0 ? 'This turn' : `Turn ${steps.length + 1}, if the player stands still`;
    steps.push({
      scene: chaseScene(now, spectre),
      title: `${turn}: index ${index}, spectre at ${placeOf(spectre)}`,
      reasons: whyThisTurn(now),
    });
  }
  const others = strays ? [actualTrail(chase.map, [chase.spectre, claim.spectre], '')] : [];
  return {
    overview: chaseScene(chase, next, others),
    steps,
    ...(steps.length === MOST_TURNS && { note: `Only the first ${MOST_TURNS} turns are shown.` }),
  };
}
