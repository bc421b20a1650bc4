/** A game's Python validators, as an export writes them. Each call gives a `status` and a `message` for each row. */
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { packagePath } from '../../harness/base/package.ts';
import { outputValidatorFor } from '../../harness/judge-tests/export/kit.ts';

export const [ACCEPTED, REJECTED] = [42, 43];

export function runAll(rows) {
  const scripts = [...new Set(rows.map(({ script }) => script))];
  const trials = rows.map(({ script, stdin, files = {} }) => ({
    script: scripts.indexOf(script),
    stdin: Buffer.from(stdin).toString('base64'),
    files,
  }));
  const options = { input: JSON.stringify({ scripts, trials }), maxBuffer: 2 ** 28 };
  return JSON.parse(execFileSync('python3', [packagePath('test/support/assets/batch.py')], options));
}

export function validateInputs(game, inputs) {
  const script = readFileSync(packagePath(game.problem.inputValidator), 'utf8');
  return runAll(inputs.map((stdin) => ({ script, stdin })));
}

/** A row has an `input` and an `output`, and may have the `expected` answer and the `pins` of the export. */
export async function validateOutputs(game, rows) {
  const scripts = new Map();
  const trials = [];
  for (const { input, expected = '', output, pins = {} } of rows) {
    const key = JSON.stringify(pins);
    const request = { game, settings: { readings: pins }, tests: [{ severalAnswers: true }] };
    if (!scripts.has(key)) scripts.set(key, await outputValidatorFor(request));
    trials.push({ script: scripts.get(key), stdin: output, files: { input, expected } });
  }
  return runAll(trials);
}
