/** A right Python function on 1,000 calls, against the same check with a new process for each call. */
import { settingsOf } from '../../../harness/app/options.ts';
import { withRunner } from '../../../harness/app/running.ts';
import { loadGame } from '../../../harness/assignments/load.ts';
import { packagePath } from '../../../harness/base/package.ts';
import { buildSuite } from '../../../harness/cases/suite.ts';
import { checkSubmission } from '../../../harness/check/check.ts';
import type { Figure } from '../figure.ts';
import { secondsFor } from './meters.ts';
import { median, NO_SEARCHES, runAntlion } from './run-antlion.ts';

const CASES = 1000;
const ROUNDS = 5;
const GAME = packagePath('examples/described/lab/search');
const path = packagePath('examples/described/lab/class/sample-03');

export async function benchFunction(): Promise<Figure[]> {
  const game = await loadGame(GAME);
  const suite = await buildSuite(game, { seed: 1, count: CASES });
  const [warm, cold] = await withRunner({ jobs: 1, sandbox: 'require' }, async (runner) => {
    async function seconds(isCold: boolean): Promise<number> {
      const settings = await settingsOf(game, { cases: CASES, guided: 0, cold: isCold });
      return secondsFor(async () => {
        const { result } = await checkSubmission({ game, suite, seed: 1, settings, runner, path });
        if (result.verdict !== 'accepted' || result.cases !== CASES)
          throw new Error('the sample was not accepted on all cases');
      });
    }
    const times: number[] = [];
    while (times.length < ROUNDS) times.push(await seconds(false));
    return [median(times), await seconds(true)];
  });
  const flags = [`--game=${GAME}`, `--cases=${CASES}`, '--jobs=1', '--seed=1', '--no-corpus', ...NO_SEARCHES];
  const whole = await runAntlion(['check', path, ...flags]);
  return [
    {
      name: 'one submission of a class: times as fast as a process per case',
      value: cold / warm,
      atLeast: 50,
      detail: `${warm.toFixed(2)} s against ${cold.toFixed(1)} s`,
    },
    {
      name: 'a whole check, which also makes the cases',
      value: cold / whole.seconds,
      detail: `${whole.seconds.toFixed(1)} s`,
    },
  ];
}
