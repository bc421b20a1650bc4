/** A turn in sentences. */
import { endingOf, enemyMet, type Turn } from '../../../engine/huluwa/field.ts';
import { nameOf } from '../../../engine/huluwa/replay.ts';
import { deathChance, type Unit } from '../../../engine/huluwa/vocabulary.ts';
import { placeOf } from '../../../engine/print.ts';
import { allMet, goesNowhere, isCutShort } from './encounters.ts';

function fightStory({ actor, action, before, after }: Turn, enemy: Unit): string[] {
  const fate = (unit: Unit, foe: Unit, died: boolean): string =>
    `${nameOf(before, unit)} ${died ? 'dies' : 'survives'} (chance of death ${deathChance(unit, foe)}%)`;
  const fallen = after.dead.slice(before.dead.length);
  const numbers = fallen.map((unit) => `slot ${unit.slot} is now number ${after.dead.indexOf(unit)}`);
  const ending = endingOf(after);
  return [
    `${fate(actor, enemy, action.actorDied)}, and ${fate(enemy, actor, action.otherDied)}. Nobody moves.`,
    ...(fallen.length > 0 ? [`The dead come first in the list, so ${numbers.join(' and ')}.`] : []),
    ...(ending === 'unfinished' ? [] : [`The battle is over: ${ending}.`]),
  ];
}

export function storyOf(turn: Turn): string[] {
  const { actor, step, to, other, before } = turn;
  const story = [`${nameOf(before, actor)} at ${placeOf(actor)} asks for the step (${step.dx}, ${step.dy}).`];
  if (isCutShort(turn)) story.push(`The edge cuts that down to (${to.x - actor.x}, ${to.y - actor.y}).`);
  if (!other) return [...story, goesNowhere(turn) ? 'It stays where it is.' : `It goes to ${placeOf(to)}.`];
  const enemy = enemyMet(turn);
  story.push(`At ${placeOf(to)} it meets ${nameOf(before, other)}, an ${enemy ? 'enemy' : 'ally'}.`);
  const ignored = allMet(before, turn).slice(1);
  if (ignored.length > 0) {
    story.push(
      `That is the first by columns, so it ignores ${ignored.map((unit) => nameOf(before, unit)).join(' and ')}.`,
    );
  }
  return [...story, ...(enemy ? fightStory(turn, enemy) : ['Nothing changes.'])];
}
