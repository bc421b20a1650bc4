import type { Case } from '../../engine/dungeon/vocabulary.ts';
import type { Choice } from '../../harness/model/game.ts';
import type { Drawing } from '../../harness/model/scene.ts';
import { drawPursuit } from './draw/astar.ts';
import { drawReturn } from './draw/backtrack.ts';
import { drawChase } from './draw/breadcrumbs.ts';
import { drawBreeding } from './draw/genetic.ts';
import { drawSight } from './draw/sight.ts';

export function draw(instance: Case, choice: Choice, actual: string = ''): Drawing {
  switch (instance.task) {
    case 'sight':
      return drawSight(instance, choice, actual);
    case 'genetic':
      return drawBreeding(instance, choice, actual);
    case 'backtrack':
      return drawReturn(instance, choice, actual);
    case 'astar':
      return drawPursuit(instance, choice, actual);
    case 'breadcrumbs':
      return drawChase(instance, actual);
  }
}
