import { numberOf, type State } from '../../../engine/huluwa/field.ts';
import { nameOf } from '../../../engine/huluwa/replay.ts';
import { HEIGHT, KINDS, type Kind, type Unit, WIDTH } from '../../../engine/huluwa/vocabulary.ts';
import type { Piece, Scene, Tint, Trail } from '../../../harness/model/scene.ts';
import { cellOf } from '../../shared/draw.ts';

const TINTS: Readonly<Record<Kind, Tint>> = { c: 'blue', g: 'green', f: 'yellow', s: 'red', S: 'red' };

export function pieceOf(state: State, unit: Unit): Piece {
  const { width, height } = KINDS[unit.kind];
  return {
    ...cellOf(unit),
    shape: 'unit',
    label: `${unit.kind}${numberOf(state, unit)}`,
    tint: TINTS[unit.kind],
    title: nameOf(state, unit),
    width,
    height,
  };
}

/** The living units, each labelled with its symbol and its present number. */
export function sceneOf(state: State, trails: readonly Trail[] = []): Scene {
  const pieces = state.living.map((unit) => pieceOf(state, unit));
  return { rows: HEIGHT, columns: WIDTH, origin: 0, pieces, trails };
}
