import { route, terrainOf } from '../../engine/heroes/path.ts';
import { deploy, greedyArmy, optimalArmy, type Recruit, total } from '../../engine/heroes/preset.ts';
import { describeArmy } from '../../engine/heroes/solve.ts';
import { coverOf, openUnits } from '../../engine/heroes/targets.ts';
import {
  type Case,
  COLUMNS,
  HEIGHT,
  MOST_OF_A_TYPE,
  type Path,
  type Preset,
  type Targets,
  type Unit,
  WIDTH,
} from '../../engine/heroes/vocabulary.ts';
import { placeOf } from '../../engine/print.ts';
import type { Point } from '../../engine/vocabulary.ts';
import { samePoint } from '../../engine/vocabulary.ts';
import type { Drawing, Scene, Step } from '../../harness/draw/scene.ts';
import type { Choice } from '../../harness/game.ts';
import { plural } from '../../harness/text.ts';
import { cellsOf, readAnswer, recruitsOf } from './answer.ts';
import { distance } from './cells.ts';
import { drawBattle } from './draw/battle.ts';
import { fieldOf, pieceAt, TINTS, trailOf, unitPiece } from './draw/field.ts';
import { readings } from './rules.ts';

function readingOf(id: string, choice: Choice): string {
  const values = readings.find((reading) => reading.id === id)?.values ?? [];
  const value = values.find((each) => each.id === choice[id]) ?? values[0];
  return `The reading ${id} is ${value?.id}. ${value?.sentence}`;
}

function armyScene(recruits: readonly Recruit[]): Scene {
  const zone = {
    ...pieceAt({ x: 0, y: 0 }, 'shade', '', 'neutral', "The computer's columns"),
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
  return fieldOf([zone, ...pieces]);
}

/** The overview is the program's own army, where there is one: placements cannot be compared. */
function drawPreset(preset: Preset, actual: readonly Recruit[] | undefined): Drawing {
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
    overview: actual ? armyScene(actual) : scene,
    steps: [...steps, { scene, title: 'The army is complete', reasons }],
  };
}

function drawTargets(army: Targets, choice: Choice, actual: readonly Point[] | undefined): Drawing {
  const open = openUnits(army, choice);
  const sceneWith = (listed: readonly Point[]): Scene =>
    fieldOf(
      army.units.map((unit) => {
        const isListed = listed.some((cell) => samePoint(cell, unit));
        if (isListed !== open.includes(unit)) {
          return isListed
            ? pieceAt(unit, 'unit', '+', 'yellow', 'Listed, but covered or dead')
            : pieceAt(unit, 'unit', '-', 'yellow', 'Open, but not listed');
        }
        return isListed
          ? pieceAt(unit, 'unit', 'O', 'green', 'Open unit')
          : unitPiece(unit, TINTS[army.side]);
      }),
    );
  const stateOf = (unit: Unit): string => {
    const cover = coverOf(army, unit, choice);
    return !unit.alive ? 'is dead' : cover ? `is covered by ${placeOf(cover)}` : 'is open';
  };
  const reasons = [
    readingOf('cover', choice),
    ...army.units.map((unit) => `${placeOf(unit)} ${stateOf(unit)}.`),
  ];
  return {
    overview: sceneWith(actual ?? open),
    steps: [
      {
        scene: sceneWith(open),
        title: `${plural(open.length, 'open unit')} in the ${army.side} army`,
        reasons,
      },
    ],
  };
}

function drawPath(path: Path, choice: Choice, actual: readonly Point[] | undefined): Drawing {
  const { attacker, target, units } = path;
  const cells = route(path, terrainOf(choice));
  const pieces = [
    ...units.map((unit) => unitPiece(unit, 'wall')),
    pieceAt(attacker, 'unit', 'A', 'blue', 'Attacker'),
    pieceAt(target, 'unit', 'T', 'red', 'Target'),
  ];
  const expected = trailOf(cells, 'expected', 'A shortest route');
  const crossed = units.filter((unit) => cells.some((cell) => samePoint(cell, unit)));
  const facts =
    cells.length === 0
      ? [`Living units cut every way from ${placeOf(attacker)} to ${placeOf(target)}.`]
      : [
          `From ${placeOf(attacker)} to ${placeOf(target)} it takes ${plural(cells.length - 1, 'step')}; the direct line has ${distance(attacker, target)}.`,
          ...crossed.map((unit) => `It crosses the dead unit at ${placeOf(unit)}.`),
        ];
  const title = cells.length === 0 ? 'No route' : `A route of ${plural(cells.length, 'cell')}`;
  return {
    overview: fieldOf(pieces, [...expected, ...trailOf(actual ?? [], 'actual', "The program's route")]),
    steps: [{ scene: fieldOf(pieces, expected), title, reasons: [readingOf('moves', choice), ...facts] }],
  };
}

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
