import type { Case } from '../../engine/dungeon/vocabulary.ts';
import type { Drawing } from '../../harness/draw/scene.ts';
import type { Choice } from '../../harness/game.ts';
import { drawBreeding } from './draw/genes.ts';
import { drawChase, drawSight } from './draw/lines.ts';
import { drawPursuit, drawReturn } from './draw/searches.ts';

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
