import {
  bothArmiesLive,
  isAlive,
  isHit,
  muster,
  routeBetween,
  type Soldier,
} from '../../../engine/heroes/attack.ts';
import { type Blow, fight } from '../../../engine/heroes/battle.ts';
import type { Battle } from '../../../engine/heroes/vocabulary.ts';
import { plural } from '../../../harness/base/text.ts';
import type { Choice } from '../../../harness/model/game.ts';
import type { Drawing, Scene, Step, Trail } from '../../../harness/model/scene.ts';
import { pieceAt } from '../../shared/draw.ts';
import { Referee } from '../judge/battle.ts';
import { sceneOf, TINTS, trailOf } from './scene.ts';

/** Each step holds a scene, and a battle can last for a million attacks. */
const MOST_STEPS = 2000;

function battleScene(soldiers: readonly Soldier[], trails: readonly Trail[] = []): Scene {
  const pieces = soldiers.map((soldier) => {
    const { name, type, side, attack, health } = soldier;
    const title = `${name}: ${type}, attack ${attack}, ${isAlive(soldier) ? `health ${health}` : 'dead'}`;
    return { ...pieceAt(soldier, 'unit', name, TINTS[side], title), faded: !isAlive(soldier) };
  });
  return sceneOf(pieces, trails);
}

function effectOf({ attacker, target }: Blow): string {
  if (!isHit(attacker, target))
    return target ? 'It has no route to a target, and does no damage.' : 'It finds no target.';
  const hit = `It hits ${target.name} for ${attacker.attack}`;
  return isAlive(target)
    ? `${hit}, which leaves health ${target.health}.`
    : `${hit}. ${target.name} dies, and leaves the queue.`;
}

function stepOf(blow: Blow, soldiers: readonly Soldier[], choice: Choice): Step {
  const { round, attacker, target } = blow;
  const walks = attacker.aim === 'field' && attacker.type !== 'Archer';
  const way = !isHit(attacker, target)
    ? []
    : walks
      ? routeBetween(attacker, target, soldiers, choice)
      : [attacker, target];
  const among =
    choice.turns === 'merged' ? 'all' : `the ${attacker.side === 'left' ? 'computer' : 'player'}'s`;
  const title = `Round ${round}: ${attacker.name} attacks ${isHit(attacker, target) ? target.name : 'nobody'}`;
  return {
    scene: battleScene(soldiers, trailOf(way, 'expected', title)),
    title,
    reasons: [
      `Of ${among} units that have yet to move, none has a higher attack than ${attacker.name}'s ${attacker.attack}.`,
      effectOf(blow),
    ],
  };
}

function outcomeOf(soldiers: readonly Soldier[]): Pick<Step, 'title' | 'reasons'> {
  const living = soldiers.filter(isAlive);
  if (bothArmiesLive(soldiers))
    return { title: 'Stalemate', reasons: ['A whole round has passed without a hit.'] };
  if (!living[0]) return { title: 'No battle', reasons: ['Both armies are empty.'] };
  const winner = living[0].side === 'left' ? 'computer' : 'player';
  return {
    title: `The ${winner} wins`,
    reasons: [`The ${winner} has ${plural(living.length, 'unit')} left, and the enemy has none.`],
  };
}

/** The field at the first wrong event of a record, with the attack that the event is about. */
function firstFault(battle: Battle, choice: Choice, lines: readonly string[]): Scene | undefined {
  const referee = new Referee(battle, choice);
  const line = lines.find((each) => referee.hear(each).length > 0);
  if (line === undefined) return undefined;
  const named = line.split(' ').flatMap((word) => referee.soldiers.filter(({ name }) => name === word));
  return battleScene(referee.soldiers, trailOf(named.slice(0, 2), 'actual', line.slice(0, 40)));
}

export function drawBattle(battle: Battle, choice: Choice, actual: readonly string[]): Drawing {
  const soldiers = muster(battle);
  const overview = firstFault(battle, choice, actual) ?? battleScene(soldiers);
  const steps: Step[] = [];
  let unshown = 0;
  for (const blow of fight(soldiers, choice)) {
    if (steps.length < MOST_STEPS) steps.push(stepOf(blow, soldiers, choice));
    else unshown++;
  }
  const { title, reasons } = outcomeOf(soldiers);
  const skipped = unshown > 0 ? [`Not shown: ${plural(unshown, 'more attack')}.`] : [];
  return {
    overview,
    steps: [...steps, { scene: battleScene(soldiers), title, reasons: [...skipped, ...reasons] }],
  };
}
