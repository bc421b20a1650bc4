import { expect, test } from 'vitest';
import { propertiesOf } from '../../../harness/verify/properties.ts';
import { heroes } from '../../../properties/heroes/game.ts';
import { shorthandsFor, testInvariantsFail } from '../../support/games.ts';

const { caseOf } = shorthandsFor(heroes);
const CULPRITS = {
  'within-budget': 'last-unit-overshoots',
  'eleven-at-most': 'twelve-of-a-type',
  'own-cells-in-the-zone': 'y-beyond-the-field',
  'nothing-more-affordable': 'stops-at-a-dear-type',
  'better-types-first': 'types-not-ranked',
  'optimum-is-a-bound': 'budget-always-1500',
  'living-units-once': 'dead-are-targets',
  'somebody-is-open': 'front-column-only',
  'list-order-is-nothing': (army) => heroes.solve({ ...army, units: army.units.slice(0, 1) }, {}),
  'dead-are-absent': 'dead-give-cover',
  mirroring: 'side-ignored',
  'right-ends': 'path-without-target',
  'step-by-step': 'jump-points-only',
  'round-the-living': 'obstacles-ignored',
  'dead-are-no-obstacle': 'dead-block',
  'as-short-as-a-flood': 'estimate-too-high',
  'empty-when-unreachable': 'lone-end-without-route',
  'straight-on-an-empty-field': (path) => heroes.solve(path, { moves: 'four' }),
  'same-length-back': 'any-route-will-do',
  'fewer-obstacles-no-longer': (path) => (path.units.length % 2 ? heroes.solve(path, {}) : '0\n'),
  'only-the-living-act': 'dead-attack',
  'once-each-per-round': 'champions-only',
  'attacks-never-rise': 'not-sorted',
  'armies-alternate': 'dead-cost-a-turn',
  'one-log-per-attack': 'kills-not-logged',
  'only-attacks-hurt': 'damage-of-its-own',
  'fought-to-the-end': 'ends-without-a-death',
  'no-fight-without-an-enemy': 'fights-on',
};

testInvariantsFail(heroes, CULPRITS, { cases: 300 });

test('an answer that cannot be read breaks the invariants of its task', async () => {
  const [, ...laws] = propertiesOf({ ...heroes, solve: () => 'attack X9 P1\n' });
  const found = await Promise.all(laws.map((law) => law.check(caseOf('battle|0 0'))));
  expect(found.filter(Boolean)).toHaveLength(8);
});
