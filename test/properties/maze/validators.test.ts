import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect } from 'vitest';
import { packagePath } from '../../../harness/package.ts';
import { maze } from '../../../properties/maze/game.ts';
import { scratch } from '../../support/scratch.ts';
import { testWith } from '../../support/tools.ts';
import { caseOf, lines, mistakeNamed, VERDICTS } from './support.ts';

const python = (script, input, ...args) =>
  spawnSync('python3', [packagePath(script), ...args], { input }).status;

testWith('python')('the input validator takes tidy, allowed cases and no others', () => {
  const validate = (input) => python(maze.problem.inputValidator, input);
  for (const input of maze.examples) expect(validate(input), input).toBe(42);
  const faulty = [
    'bfs|1 2|SG|',
    'bfs|1  2|SG',
    'bfs|2 2|SG|.',
    'bfs|1 2|S.',
    'bfs|1 3|SGS',
    'wilson|26 1 1 0',
    'wilson|1 1 1 2147483648',
    `dfs|1 52|SG${'.'.repeat(50)}`,
  ];
  for (const input of faulty) expect(validate(lines(input)), input).toBe(43);
});

testWith('python')("the output validator gives the judge's verdicts", () => {
  const sample = 'wilson|3 3 8000 1';
  const samples = [
    [sample, maze.solve(caseOf(sample), {})],
    [sample, mistakeNamed('kruskal').answer(caseOf(sample), {}), 'uniform'],
  ];
  for (const [input, output, rule] of [...VERDICTS, ...samples]) {
    const folder = scratch({ in: lines(input) });
    const status = python(maze.problem.outputValidator, output, join(folder, 'in'), 'unused', folder);
    expect(status, `${input} ${rule}`).toBe(rule ? 43 : 42);
  }
});
