import { describe, expect, test } from 'vitest';
import { Battle, newLog } from '../../engine/huluwa/battle.ts';
import { livingIn } from '../../engine/huluwa/field.ts';
import { legalLog, parse, parseLog, printLog } from '../../engine/huluwa/format.ts';
import { foughtOut, remarks, solve } from '../../engine/huluwa/solve.ts';
import { GOOD_WINS, logOf } from '../support/huluwa.ts';

const answer = (text) => solve(parse(text)).trimEnd().replaceAll('\n', '|');

describe('the scheduler', () => {
  test('gives one legal, finished log for each seed', () => {
    const subject = parse('battle 42\n0 2\n');
    const log = solve(subject);
    expect(log.split('\n').slice(0, 3)).toEqual([
      '0 2',
      '0 0 -1 -1 -1 false false',
      '0 1 -1 -1 -1 false false',
    ]);
    expect([log.split('\n').length, ...remarks(subject)]).toEqual([627, 'good wins 2 0']);
    expect(answer(log).split('|')[0]).toBe(remarks(subject)[0]);
    expect(solve(parse('battle 43\n0 2\n'))).not.toBe(log);
  });

  test('lets everybody act at once, and then rest for 80 to 1079 ms', () => {
    const rests = [];
    for (let seed = 0; seed < 20; seed++) {
      const battle = new Battle(newLog(2), seed);
      const [last, first] = [new Map(), []];
      let [now, logged] = [0, 0];
      while (!battle.over) {
        now += battle.wait;
        const turn = battle.advance();
        if (!turn) {
          last.clear();
          continue;
        }
        logged += turn.action.delay;
        if (logged !== now) expect.fail(`the log is at ${logged} ms, and the clock at ${now}`);
        if (now === 0) first.push(turn.actor.slot);
        if (last.has(turn.actor.slot)) rests.push(now - last.get(turn.actor.slot));
        last.set(turn.actor.slot, now);
      }
      expect(first.slice(0, 8)).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
    }
    expect([Math.min(...rests), Math.max(...rests)]).toEqual([80, 1079]);
  });

  test('goes on from a log, and leaves a finished one alone', () => {
    const [open, won] = [logOf(2, ...GOOD_WINS.slice(0, 5)), logOf(2, ...GOOD_WINS)];
    const longer = solve(parse(`battle 1\n${open}`));
    expect([longer.startsWith(open), answer(longer)]).toEqual([true, expect.stringMatching(/^\w+ wins/)]);
    const battle = foughtOut(legalLog(parseLog(won)), 1);
    expect([battle.over, battle.wait, battle.advance(), battle.steer('up')]).toEqual([
      true,
      0,
      undefined,
      undefined,
    ]);
    expect([printLog(battle.log), battle.steered]).toEqual([won, false]);
  });

  test('stops at its cap', () => {
    const battle = new Battle(newLog(2), 1);
    battle.finish(3);
    expect([battle.log.actions.length, battle.log.header]).toEqual([3, { delay: 0, level: 2 }]);
  });

  test('leaves Grandpa to the arrows until he is released', () => {
    const battle = new Battle(newLog(0), 1);
    const places = ['right', 'down', 'left', 'up'].map((arrow) => battle.steer(arrow).to);
    expect(places).toEqual([
      { x: 2, y: 2 },
      { x: 2, y: 3 },
      { x: 1, y: 3 },
      { x: 1, y: 2 },
    ]);
    const actors = () => new Set(Array.from({ length: 40 }, () => battle.advance()?.actor.slot));
    expect([battle.steered, [...actors()].filter((slot) => slot === 15 || slot === 0)]).toEqual([true, [0]]);
    battle.release();
    expect([battle.steered, actors().has(15)]).toEqual([false, true]);
  });

  test('times an arrow within the present wait', () => {
    const battle = new Battle(newLog(2), 1);
    battle.finish(11);
    const { wait } = battle;
    const delays = [-5, 9.6, 1e6].map((elapsed) => battle.steer('up', elapsed).action.delay);
    expect([...delays, battle.wait]).toEqual([0, 10, wait - 10, 0]);
  });

  test('ignores the arrows once Grandpa is dead', () => {
    const log = logOf(1, ...Array(5).fill('15 -1 1 0'), '15 7 1 0 A');
    const battle = new Battle(legalLog(parseLog(log)), 1);
    expect([livingIn(battle.state, 15), battle.over, battle.steer('up')]).toEqual([
      undefined,
      false,
      undefined,
    ]);
  });
});
