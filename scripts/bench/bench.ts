/** `npm run bench` runs every benchmark, and `npm run bench -- NAME...` only those. */
import { availableParallelism } from 'node:os';
import { GAMES } from '../../properties/games.ts';
import { insects } from '../../properties/insects/game.ts';
import { UNREAD_FAULTS } from './deep/faults.ts';
import { benchDeepFaults } from './deep.ts';
import { benchDescribedInsects } from './described-insects.ts';
import { type Benchmarks, reportFigures } from './figure.ts';
import { benchInsectsMutants, benchInsectsMutantsUniform } from './insects-mutants.ts';
import { benchLines } from './lines.ts';
import { benchMistakes } from './mistakes.ts';
import { benchRightSamples } from './right-samples.ts';
import { benchSlips } from './scores/slips.ts';
import { benchHiddenList, benchSets } from './scores.ts';
import { benchFunction } from './timing/function.ts';
import { benchGrade, benchGradeC, benchGradePython, benchGradeScale } from './timing/grade.ts';
import { benchGuidedCost } from './timing/guided-cost.ts';
import { benchGuidedMemory } from './timing/guided-memory.ts';
import { benchHeroes } from './timing/heroes.ts';
import { benchInsectsEngine } from './timing/insects-engine.ts';
import { benchLocateCost } from './timing/locate-cost.ts';
import { benchMazeScale } from './timing/maze-scale.ts';
import { NO_SEARCHES } from './timing/run-antlion.ts';
import { benchCompactJava, benchRunning } from './timing/running.ts';

const MISTAKE_SEEDS = 100;
const SETS = 200;
const HIDDEN_SETS = 40;

const BENCHMARKS: Benchmarks = new Map([
  ['insects-engine', benchInsectsEngine],
  ['insects-mutants', benchInsectsMutants],
  ['insects-mutants-uniform', benchInsectsMutantsUniform],
  ...GAMES.map((game) => [`${game.name}-mistakes`, () => benchMistakes(game, MISTAKE_SEEDS)] as const),
  ...GAMES.map((game) => [`${game.name}-hidden-list`, () => benchHiddenList(game)] as const),
  ...GAMES.map((game) => [`${game.name}-sets`, () => benchSets(game, SETS)] as const),
  ['insects-hidden-sets', () => benchSets(insects, HIDDEN_SETS, 'hidden')],
  ...GAMES.map((game) => [`${game.name}-slips`, () => benchSlips(game)] as const),
  ['described-insects', benchDescribedInsects],
  ['deep-faults', benchDeepFaults],
  ['deep-faults-unread', () => benchDeepFaults(UNREAD_FAULTS)],
  ['guided-cost', benchGuidedCost],
  ['lines', () => benchLines(GAMES)],
  ['locate-cost', () => benchLocateCost(GAMES)],
  ...GAMES.map((game) => [`${game.name}-right-samples`, () => benchRightSamples(game)] as const),
  ['function', benchFunction],
  ['heroes', benchHeroes],
  ['maze-scale', benchMazeScale],
  ['running', benchRunning],
  ['compact-java', benchCompactJava],
  ['guided-memory', benchGuidedMemory],
  ['grade', () => benchGrade([], 30)],
  ['grade-plain', () => benchGrade(NO_SEARCHES, 9)],
  ['grade-c', benchGradeC],
  ['grade-python', benchGradePython],
  ['grade-scale', benchGradeScale],
]);

console.log(`Node ${process.versions.node}, ${availableParallelism()} cores`);
process.exitCode = await reportFigures(BENCHMARKS, process.argv.slice(2), console.log);
