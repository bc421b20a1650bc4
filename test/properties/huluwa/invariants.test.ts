/**
 * Drives a live battle with random commands, beside a model that is only the game's list of units.
 * Huluwa's invariants watch the engine's own turns, so their culprits are in planted.test.ts.
 */
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ARROWS, Battle, newLog } from '../../../engine/huluwa/battle.ts';
import { nextLevel, startOf } from '../../../engine/huluwa/field.ts';
import { legalLog, parseLog, printLog } from '../../../engine/huluwa/format.ts';
import { oracle } from '../../../oracle/huluwa/oracle.ts';
import { huluwa } from '../../../properties/huluwa/game.ts';
import { range } from '../../../properties/shared/lists.ts';

const isGood = ({ kind }) => 'cg'.includes(kind);

function modelOf(level) {
  const list = range(0, 15).map((slot) => ({
    slot,
    ...startOf(level).living.find((unit) => unit.slot === slot),
  }));
  return { level, list, steered: false };
}

function cells({ kind, x, y }) {
  const offsets = {
    f: [
      [0, 0],
      [1, 0],
    ],
    s: [
      [0, 0],
      [0, 1],
      [1, 0],
      [1, 1],
    ],
  }[kind.toLowerCase()] ?? [[0, 0]];
  return offsets.map(([right, down]) => [x + right, y + down]);
}

const living = ({ list }) => list.filter(({ kind, dead }) => kind && !dead);
const sides = (model) => new Set(living(model).map(isGood));

/** Applies a logged line to the model, and checks that the model would have written it. */
function follow(model, { actor, other, dx, dy, actorDied, otherDied }) {
  const [unit, met] = [model.list[actor], model.list[other]];
  expect(living(model).includes(unit)).toBe(true);
  const across = cells(unit).every(([x]) => x + dx >= 0 && x + dx <= 9);
  const down = cells(unit).every(([, y]) => y + dy >= 0 && y + dy <= 4);
  const moved = { ...unit, x: unit.x + (across ? dx : 0), y: unit.y + (down ? dy : 0) };
  const holds = (each, cell) => each !== unit && cells(each).some((own) => `${own}` === `${cell}`);
  const [first] = cells(moved).flatMap((cell) => living(model).filter((each) => holds(each, cell)));
  const fought = met !== undefined && isGood(met) !== isGood(unit);
  expect([across || down, first === met, fought || !(actorDied || otherDied)]).toEqual([true, true, true]);
  if (!met) Object.assign(unit, moved);
  for (const dying of [actorDied && unit, otherDied && met].filter(Boolean)) {
    const rest = model.list.filter((each) => each !== dying);
    model.list = [
      ...rest.filter(({ dead }) => dead),
      Object.assign(dying, { dead: true }),
      ...rest.filter(({ dead }) => !dead),
    ];
  }
}

function command(name, act) {
  const run = (model, real) => {
    act(model, real);
    const { state, over, steered } = real.battle;
    expect(state.living).toEqual(living(model));
    expect([state.slots, over, steered]).toEqual([
      model.list.map(({ slot }) => slot),
      sides(model).size < 2,
      model.steered,
    ]);
  };
  return { check: () => true, run, toString: () => name };
}

const COMMANDS = [
  ...Array(3).fill(
    fc.integer({ min: 1, max: 150 }).map((count) =>
      command(`advance ${count}`, (model, { battle }) => {
        for (const turn of range(1, count).flatMap(() => battle.advance() ?? [])) {
          expect(model.steered && turn.actor.kind === 'g').toBe(false);
          follow(model, turn.action);
        }
      }),
    ),
  ),
  fc.constantFrom(...Object.keys(ARROWS)).map((arrow) =>
    command(arrow, (model, { battle }) => {
      const canSteer = sides(model).size === 2 && living(model).some(({ kind }) => kind === 'g');
      const turn = battle.steer(arrow, 30);
      expect(turn?.action).toEqual(
        canSteer ? expect.objectContaining({ actor: 15, ...ARROWS[arrow] }) : undefined,
      );
      if (turn) follow(model, turn.action);
      model.steered ||= canSteer;
    }),
  ),
  fc.constant(
    command('release', (model, { battle }) => {
      battle.release();
      model.steered = false;
    }),
  ),
  fc.nat().map((seed) =>
    command(`save and continue with ${seed}`, (model, real) => {
      const text = printLog(real.battle.log);
      expect(oracle(text, {})).toBe(huluwa.solve(huluwa.parse(text), {}));
      real.battle = new Battle(legalLog(parseLog(text)), seed);
      model.steered = false;
    }),
  ),
  fc.nat().map((seed) =>
    command(`restart if over, with ${seed}`, (model, real) => {
      if (sides(model).size === 2) return;
      real.battle = new Battle(newLog(nextLevel(real.battle.state)), seed);
      Object.assign(model, modelOf(sides(model).has(true) ? (model.level + 1) % 5 : 0));
    }),
  ),
];

test('a live battle does what the model does, under any commands', () => {
  const commands = fc.commands(COMMANDS, { maxCommands: 50, size: 'max' });
  fc.assert(
    fc.property(fc.nat(4), fc.nat(), commands, (level, seed, all) => {
      fc.modelRun(() => ({ model: modelOf(level), real: { battle: new Battle(newLog(level), seed) } }), all);
    }),
    { seed: 1, numRuns: 15 },
  );
});
