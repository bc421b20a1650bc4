/**
 * Runs inside a Gradescope autograder, with the root folder as its argument. It writes results.json only for a
 * verdict: on any fault, the one that run_autograder wrote beforehand stands.
 */
import { join } from 'node:path';
import { bundledGame } from '../harness/assignments/bundle.ts';
import { writeAtomically } from '../harness/base/files.ts';
import { readStored } from '../harness/base/stored.ts';
import { jsonText } from '../harness/base/text.ts';
import { FROZEN_SETTINGS, frozenSchema } from '../harness/judge-tests/export/gradescope/autograder.ts';
import { gradescopeResults } from '../harness/judge-tests/export/gradescope/results.ts';
import { MANIFEST } from '../harness/judge-tests/export/write-bundle.ts';
import type { CheckResult } from '../harness/model/result.ts';
import { readSettings } from '../harness/model/settings.ts';
import { GAMES } from '../properties/games.ts';
import { gameFrom } from './cli/from-flags.ts';
import { processTerminal } from './cli/terminal.ts';
import { main } from './main.ts';

const root = process.argv[2] as string;
const settingsPath = join(root, 'source', FROZEN_SETTINGS);
const { game: name, seed } = await readStored(join(root, 'source', MANIFEST), frozenSchema);
const game = GAMES.some((each) => each.name === name) ? name : await bundledGame();

let printed = '';
const terminal = Object.assign(processTerminal(), {
  out(text: string): void {
    printed += text;
  },
});
const frozen = [`--game=${game}`, `--seed=${seed}`, `--settings=${settingsPath}`, '--no-corpus'];
// The container has a fraction of a core, however many the machine behind it reports.
const running = ['--sandbox=off', '--jobs=1'];
process.exitCode = await main(['check', join(root, 'submission'), '--json', ...frozen, ...running], terminal);

if (process.exitCode !== 2) {
  // Only staff see standard output, so it has the whole result at every feedback level.
  process.stdout.write(printed);
  const result: CheckResult = JSON.parse(printed);
  const results = gradescopeResults(await gameFrom({ game }), result, await readSettings(settingsPath));
  await writeAtomically(join(root, 'results', 'results.json'), jsonText(results));
}
