import { expect, test } from 'vitest';
import { huluwa } from '../../../properties/huluwa/game.ts';
import { toBars } from '../../support/bars.ts';
import { failuresWith } from '../../support/planted.ts';

/** File of the engine, sound text, faulty text, the invariants that see it, and what the case shrinks to. */
const FAULTS = [
  ['field.js', 'x + width <= WIDTH', 'x < WIDTH', ['footprints-apart', 'mirroring'], 'battle 0|0 0'],
  [
    'field.js',
    'x: to.x, y: to.y }',
    'x: to.x, y: to.y + 2 }',
    ['one-short-move'],
    '0 1|0 0 -1 0 0 false false',
  ],
  ['field.js', ' && unit.slot !== actor.slot', '', ['first-scanned'], 'battle 0|0 0'],
  [
    'field.js',
    'otherDied ? without(first, other)',
    'otherDied ? without(first, actor)',
    ['deaths-need-enemies'],
  ],
  [
    'field.js',
    'dead: [...state.dead, unit]',
    'dead: [unit]',
    ['dead-stay-dead', 'dead-first'],
    '0 3|0 10 -1 -1 1 false false|0 2 10 1 0 false true|0 5 -1 1 -1 false false|0 11 5 -1 0 true false',
  ],
  ['field.js', "return 'evil wins'", "return 'good wins'", ['sides-decide']],
  ['format.js', 'line.dx', 'line.dy', ['write-and-replay', 'continuing']],
  ['replay.js', "outOfRange('dx', dx, -1, 1)", 'undefined', ['malformed-refused']],
  [
    'solve.js',
    'replay(instance.log)))',
    'replay({ ...instance.log, actions: instance.log.actions.filter((line) => line.delay !== -500) })))',
    ['delays-idle'],
  ],
  [
    'solve.js',
    'replay(instance.log)))',
    'replay(instance.log.actions.length ? instance.log : { header: { level: 9 }, actions: [] })))',
    ['prefixes-legal'],
  ],
  ['battle.js', 'deathChance(enemy, actor)', 'deathChance(actor, enemy)', ['rates-true']],
];

test('every invariant has a planted fault', () => {
  expect(FAULTS.flatMap((fault) => fault[3]).sort()).toEqual(huluwa.invariants.map(({ id }) => id).sort());
});

test.each(FAULTS)('in %s, "%s" as "%s" breaks %j', async (file, sound, faulty, laws, smallest) => {
  const failures = await failuresWith('huluwa', [`huluwa/${file}`, sound, faulty], '--cases=60');
  expect(Object.keys(failures)).toEqual(expect.arrayContaining(laws));
  if (smallest) expect(toBars(failures[laws[0]].input)).toBe(smallest);
});
