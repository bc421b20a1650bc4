import { expect, test } from 'vitest';
import { bestOf, bothArmiesLive, muster, routeBetween } from '../../engine/heroes/attack.ts';
import { errandOf, route, terrainOf } from '../../engine/heroes/path.ts';
import { advantage } from '../../engine/heroes/preset.ts';

const soldier = (side, health, x = 0, y = 0) => ({ side, health, x, y });

test('a battle needs a living unit on each side', () => {
  const live = (left, right) => bothArmiesLive([soldier('left', left), soldier('right', right)]);
  expect([live(1, 1), live(0, 1), live(1, 0), live(0, 0)]).toEqual([true, false, false, false]);
});

test('the first of equals is the best', () => {
  const soldiers = [1, 3, 3, 2].map((health) => soldier('left', health));
  expect(bestOf(soldiers, ({ health }) => health)).toBe(soldiers[1]);
});

test('a route between two soldiers passes over the dead', () => {
  const soldiers = [soldier('left', 1, 0, 0), soldier('left', 0, 1, 0), soldier('right', 1, 2, 0)];
  expect(routeBetween(soldiers[0], soldiers[2], soldiers, {})).toEqual([0, 1, 2].map((x) => ({ x, y: 0 })));
});

test.each([
  ['four', '-1 0|0 1|1 0|0 -1'],
  ['eight-weighted', '-1 0|0 1|1 0|0 -1|-1 1 1.4|1 1 1.4|1 -1 1.4|-1 -1 1.4'],
])('the steps of %s go clockwise, the straight ones first', (moves, expected) => {
  const cell = { x: 0, y: 0 };
  const { steps } = errandOf({ attacker: cell, target: cell, units: [] }, terrainOf({ moves })).quest;
  expect(steps.map((step) => Object.values(step).join(' ')).join('|')).toBe(expected);
});

test('an advantage is cross-multiplied', () => {
  expect(advantage({ attack: 7, cost: 2 }, { attack: 5, cost: 3 }, 'attack')).toBe(11);
});

test("the player's army is on the right", () => {
  expect(muster({ player: [{}], computer: [{}] }).map(({ side }) => side)).toEqual(['right', 'left']);
});

test('by default a diagonal step costs 1', () => {
  expect(terrainOf({})).toEqual({ diagonal: 1, width: 27, height: 21 });
});

test('of equally cheap routes, the one that nears the target soonest is taken', () => {
  const path = { attacker: { x: 0, y: 0 }, target: { x: 2, y: 1 }, units: [] };
  expect(route(path, terrainOf({ moves: 'eight-weighted' }))[1]).toEqual({ x: 1, y: 1 });
});
