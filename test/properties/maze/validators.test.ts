import { expect } from 'vitest';
import { maze } from '../../../properties/maze/game.ts';
import { fromBars } from '../../support/bars.ts';
import { shorthandsFor } from '../../support/games.ts';
import { VERDICTS } from '../../support/maze.ts';
import { testWith } from '../../support/tools.ts';
import { ACCEPTED, REJECTED, validateInputs, validateOutputs } from '../../support/validators.ts';

const { caseOf, known } = shorthandsFor(maze);

testWith('python')('the input validator takes tidy, allowed cases and no others', () => {
  const validate = (input) => validateInputs(maze, [input])[0].status;
  for (const input of maze.examples) expect(validate(input), input).toBe(ACCEPTED);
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
  for (const input of faulty) expect(validate(fromBars(input)), input).toBe(REJECTED);
});

testWith('python')("the output validator gives the judge's verdicts", async () => {
  const sample = 'wilson|3 3 8000 1';
  const samples = [
    [sample, maze.solve(caseOf(sample), {})],
    [sample, known('kruskal').answer(caseOf(sample), {}), 'uniform'],
  ];
  for (const [input, output, rule] of [...VERDICTS, ...samples]) {
    const [{ status }] = await validateOutputs(maze, [{ input: fromBars(input), output }]);
    expect(status, `${input} ${rule}`).toBe(rule ? REJECTED : ACCEPTED);
  }
});
