import type { Case } from '../../engine/maze/vocabulary.ts';
import type { Choice } from '../../harness/model/game.ts';
import type { Drawing } from '../../harness/model/scene.ts';
import { drawSearch } from './draw/search.ts';
import { drawWilson } from './draw/wilson.ts';

export function draw(instance: Case, choice: Choice, actual?: string): Drawing {
  return instance.task === 'wilson' ? drawWilson(instance, actual) : drawSearch(instance, choice, actual);
}
