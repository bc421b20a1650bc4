import type { State } from '../../engine/huluwa/field.ts';
import { KINDS } from '../../engine/huluwa/vocabulary.ts';
import type { Piece, Scene } from '../../harness/model/scene.ts';
import { sceneOf } from '../../properties/huluwa/draw/scene.ts';

/** The game's own picture without numbers and steps, which at full speed only flicker. The fallen stay, faded. */
export function fieldScene(state: State): Scene {
  const units = [...state.living, ...state.dead];
  const scene = sceneOf({ ...state, living: units });
  const pieces = units.map(({ kind }, index) => ({
    ...(scene.pieces[index] as Piece),
    label: kind,
    title: KINDS[kind].name,
    faded: index >= state.living.length,
  }));
  return { ...scene, pieces };
}
