import { insects } from '../../../properties/insects/game.ts';
import { testInvariantsFail, unsteady } from '../../support/games.ts';

const right = (instance) => insects.solve(instance, {});

const CULPRITS = {
  'one-line-each': 'lines-sorted',
  'own-direction': 'spider-goes-straight',
  'no-richer-direction': 'direction-by-count',
  'direction-priority': 'tie-last-direction-wins',
  'eats-what-it-reaches': 'nobody-dies',
  'food-is-conserved': 'food-never-removed',
  'one-colour-nobody-dies': 'friends-kill',
  'same-colour-ignore': 'friends-kill-spider',
  'grasshopper-jump-immunity': 'grasshopper-dies-mid-jump',
  'insects-are-unseen': 'foe-blocks-sight',
  'movers-are-gone': 'movers-stay-behind',
  scaling: 'total-counts-points',
  shifting: 'stops-before-top-row',
  turning: 'blind-to-the-west',
  mirroring: 'blind-to-the-east',
  'validation-order': 'prints-last-error',
  'colour-names': (instance) => right(instance).replace(/^(Red .*) \d+$/m, '$1 0'),
  'food-line-order': (instance) => right({ ...instance, foods: instance.foods.slice(0, 1) }),
  'parse-and-print': unsteady(),
};

testInvariantsFail(insects, CULPRITS, { cases: 400 });
