/** `npm run bench` runs every benchmark, and `npm run bench -- NAME...` only those. Exit 1 means a missed target. */
import { availableParallelism } from 'node:os';
import { messageOf } from '../../harness/errors.ts';
import { dungeon } from '../../properties/dungeon/game.ts';
import { heroes } from '../../properties/heroes/game.ts';
import { huluwa } from '../../properties/huluwa/game.ts';
import { insects } from '../../properties/insects/game.ts';
import { maze } from '../../properties/maze/game.ts';
import { benchGrade, benchGradeScale } from './grade.ts';
import { benchHeroes } from './heroes.ts';
import { benchInsectsEngine } from './insects-engine.ts';
import { benchInsectsMutants, benchInsectsMutantsUniform } from './insects-mutants.ts';
import { benchMazeScale } from './maze-scale.ts';
import { type Figure, figureLine, meetsTarget } from './measure.ts';
import { benchMistakes } from './mistakes.ts';
import { benchRunning } from './running.ts';

const BENCHMARKS: Readonly<Record<string, () => Promise<readonly Figure[]>>> = {
  'insects-engine': benchInsectsEngine,
  'insects-mutants': benchInsectsMutants,
  'insects-mutants-uniform': benchInsectsMutantsUniform,
  'insects-mistakes': () => benchMistakes(insects),
  'heroes-mistakes': () => benchMistakes(heroes),
  heroes: benchHeroes,
  'huluwa-mistakes': () => benchMistakes(huluwa),
  'dungeon-mistakes': () => benchMistakes(dungeon),
  'maze-scale': benchMazeScale,
  'maze-mistakes': () => benchMistakes(maze),
  running: benchRunning,
  grade: benchGrade,
  'grade-scale': benchGradeScale,
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS);
console.log(`Node ${process.versions.node}, ${availableParallelism()} cores`);
for (const name of names) {
  console.log(name);
  try {
    const benchmark = BENCHMARKS[name];
    if (!benchmark) throw new Error(`no such benchmark; choose from ${Object.keys(BENCHMARKS).join(', ')}`);
    const figures = await benchmark();
    for (const figure of figures) console.log(figureLine(figure));
    if (!figures.every(meetsTarget)) process.exitCode ??= 1;
  } catch (error) {
    console.error(`  not measured: ${messageOf(error)}`);
    process.exitCode = 2;
  }
}
