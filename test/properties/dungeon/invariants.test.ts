import { dungeon } from '../../../properties/dungeon/game.ts';
import { testInvariantsFail, unsteady } from '../../support/games.ts';

const CULPRITS = {
  mirroring: 'sight-east-reads-transposed',
  'wall-cuts-sight': 'sight-includes-wall',
  'routes-hide-nothing': 'sight-stopped-by-routes',
  'open-view': 'sight-five-steps',
  'searches-leave-no-marks': 'return-marks-never-cleared',
  'arrival-is-final': 'return-start-not-tested',
  'pursuit-is-symmetric': 'pursuit-is-greedy',
  'fewer-walls-cost-no-more': 'pursuit-is-greedy',
  'both-searches-agree': 'pursuit-path-without-player',
  'closed-once': 'closed-start-twice',
  'chase-along-a-growing-trail': 'trail-jumps-to-player',
  'chase-catches-up': 'trail-first-visit',
  'return-after-a-chase': 'return-dead-ends-in-the-path',
  'pursuit-closes-in': 'pursuit-path-backwards',
  'levels-keep-the-fittest': 'fittest-removed',
  'levels-invent-no-gene': 'genes-averaged',
  'levels-stay-in-range': 'mutation-overshoots',
  'every-cut-occurs': 'cut-always-in-the-middle',
  'every-mutation-occurs': 'never-mutates',
  'parse-and-print': unsteady(),
};

testInvariantsFail(dungeon, CULPRITS, { cases: 1500 });
