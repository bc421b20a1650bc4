import type { Case } from '../../engine/maze/vocabulary.ts';
import { plural } from '../../harness/base/text.ts';
import type { Choice } from '../../harness/model/game.ts';
import type { Drawing } from '../../harness/model/scene.ts';
import { MAX_TILES_DRAWN } from './draw/scene.ts';
import { drawSearch } from './draw/search.ts';
import { drawWilson } from './draw/wilson.ts';

export function draw(instance: Case, choice: Choice, actual?: string): Drawing {
  const drawing =
    instance.task === 'wilson' ? drawWilson(instance, actual) : drawSearch(instance, choice, actual);
  const note = `A maze of more than ${plural(MAX_TILES_DRAWN, 'tile')} is not drawn, since its tiles could not be told apart.`;
  return drawing.overview ? drawing : { ...drawing, note };
}
