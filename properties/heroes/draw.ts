import type { Case } from '../../engine/heroes/vocabulary.ts';
import type { Choice } from '../../harness/model/game.ts';
import type { Drawing } from '../../harness/model/scene.ts';
import { cellsOf, readAnswer, recruitsOf } from './common/answer.ts';
import { drawBattle } from './draw/battle.ts';
import { drawPath } from './draw/path.ts';
import { drawPreset } from './draw/preset.ts';
import { drawTargets } from './draw/targets.ts';

export function draw(subject: Case, choice: Choice, actual?: string): Drawing {
  const answer = readAnswer(actual ?? '');
  switch (subject.task) {
    case 'preset':
      return drawPreset(subject, recruitsOf(answer));
    case 'targets':
      return drawTargets(subject, choice, cellsOf(answer));
    case 'path':
      return drawPath(subject, choice, cellsOf(answer));
    case 'battle':
      return drawBattle(subject, choice, answer.lines);
  }
}
