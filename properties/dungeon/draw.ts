import type { Case } from '../../engine/dungeon/vocabulary.ts';
import type { Choice } from '../../harness/model/game.ts';
import type { Drawing } from '../../harness/model/scene.ts';
import { drawPursuit } from './draw/astar.ts';
import { drawReturn } from './draw/backtrack.ts';
import { drawChase } from './draw/breadcrumbs.ts';
import { drawBreeding } from './draw/genetic.ts';
import { drawSight } from './draw/sight.ts';

export function draw(subject: Case, choice: Choice, actual: string = ''): Drawing {
  switch (subject.task) {
    case 'sight':
      return drawSight(subject, choice, actual);
    case 'genetic':
      return drawBreeding(subject, choice, actual);
    case 'backtrack':
      return drawReturn(subject, choice, actual);
    case 'astar':
      return drawPursuit(subject, choice, actual);
    case 'breadcrumbs':
      return drawChase(subject, actual);
  }
}
