import type { Case } from '../../engine/heroes/vocabulary.ts';
import type { Choice } from '../../harness/model/game.ts';
import type { Drawing } from '../../harness/model/scene.ts';
import { cellsOf, readAnswer, recruitsOf } from './common/answer.ts';
import { drawBattle } from './draw/battle.ts';
import { drawPath } from './draw/path.ts';
import { drawPreset } from './draw/preset.ts';
import { drawTargets } from './draw/targets.ts';

export function draw(instance: Case, choice: Choice, actual?: string): Drawing {
  const answer = readAnswer(actual ?? '');
  switch (instance.task) {
    case 'preset':
      return drawPreset(instance, recruitsOf(answer));
    case 'targets':
      return drawTargets(instance, choice, cellsOf(answer));
    case 'path':
      return drawPath(instance, choice, cellsOf(answer));
    case 'battle':
      return drawBattle(instance, choice, answer.lines);
  }
}
