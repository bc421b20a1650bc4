import { deploy, greedyArmy, optimalArmy, type Recruit, total } from '../../../engine/heroes/preset.ts';
import { describeArmy } from '../../../engine/heroes/solve.ts';
import { COLUMNS, HEIGHT, MOST_OF_A_TYPE, type Preset, WIDTH } from '../../../engine/heroes/vocabulary.ts';
import { samePoint } from '../../../engine/vocabulary.ts';
import type { Drawing, Scene, Step } from '../../../harness/model/scene.ts';
import { pieceAt } from '../../shared/draw.ts';
import { sceneOf, TINTS } from './scene.ts';

function armyScene(recruits: readonly Recruit[], area: string = "The computer's columns"): Scene {
  const zone = {
    ...pieceAt({ x: 0, y: 0 }, 'shade', '', 'neutral', area),
    width: COLUMNS,
    height: HEIGHT,
  };
  const shown = recruits.slice(0, WIDTH * HEIGHT);
  const pieces = shown.map((recruit) => {
    const sharing = shown.filter((other) => samePoint(other, recruit)).length;
    return sharing > 1
      ? pieceAt(recruit, 'unit', `${sharing}!`, 'yellow', `${sharing} units on one cell`)
      : pieceAt(recruit, 'unit', recruit.type.slice(0, 1), TINTS.left, recruit.type);
  });
  return sceneOf([zone, ...pieces]);
}

/** The overview is the program's own army, where there is one: placements cannot be compared. */
export function drawPreset(preset: Preset, actual: readonly Recruit[] | undefined): Drawing {
  const army = greedyArmy(preset);
  const steps = army.map(({ offer, count }, index): Step => {
    const bought = army.slice(0, index + 1);
    const left = preset.budget - total(bought, 'cost');
    const perCost = (figure: number): string => (figure / offer.cost).toFixed(2);
    return {
      scene: armyScene(deploy(bought)),
      title: `Buys ${count} ${offer.type}`,
      reasons: [
        `With attack ${perCost(offer.attack)} and health ${perCost(offer.health)} per cost, it is the best type left.`,
        count === MOST_OF_A_TYPE
          ? `That is the limit, and it leaves ${left} of the budget.`
          : `That leaves ${left}, and one more costs ${offer.cost}.`,
      ],
    };
  });
  const scene = armyScene(deploy(army));
  const reasons = [`This army: ${describeArmy(army)}.`, `The optimum: ${describeArmy(optimalArmy(preset))}.`];
  return {
    overview: actual ? armyScene(actual, "The computer's columns, with the program's own army") : scene,
    ...(actual && { note: "This is the program's own army. The steps show the reference's." }),
    steps: [...steps, { scene, title: 'The army is complete', reasons }],
  };
}
