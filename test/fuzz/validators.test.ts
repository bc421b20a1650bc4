/** The Python validators that are exported with each game, against the TypeScript that they restate. */
import fc from 'fast-check';
import { describe, expect } from 'vitest';
import { buildSuite } from '../../harness/cases/suite.ts';
import { acceptedChoices, unfairPoints } from '../../harness/model/readings.ts';
import { GAMES } from '../../properties/games.ts';
import { damagedBytes, damagedText } from '../support/damage.ts';
import { testWith } from '../support/tools.ts';
import { ACCEPTED, REJECTED, validateInputs, validateOutputs } from '../support/validators.ts';
import { samplesOf } from './support.ts';

const damaged = (text) =>
  fc.oneof({ weight: 9, arbitrary: damagedText([text]).map(Buffer.from) }, damagedBytes(Buffer.from(text)));

async function smallTests(game) {
  const tests = await buildSuite(game, { seed: 1, count: 120 });
  return fc.constantFrom(...tests.filter(({ input, expected }) => input.length + expected.length < 3000));
}

function isAllowed(game, text) {
  try {
    return game.whyNotAllowed?.(game.parse(text)) === undefined;
  } catch (error) {
    // Huluwa's input validator checks the fields of a log to continue, and does not play its moves.
    return error.message.startsWith('an illegal log cannot be continued');
  }
}

describe.each(GAMES)('$name', (game) => {
  testWith('python')('the input validator takes a damaged case only if the game allows it', async () => {
    const inputs = samplesOf((await smallTests(game)).chain(({ input }) => damaged(input)));
    const verdicts = validateInputs(game, inputs).map((verdict, at) => ({
      ...verdict,
      text: `${inputs[at]}`,
    }));
    const isSound = ({ status, message, text }) =>
      status === ACCEPTED ? isAllowed(game, text) : status === REJECTED && message !== '';
    expect(verdicts.filter((verdict) => !isSound(verdict)).slice(0, 3)).toEqual([]);
    expect(new Set(verdicts.map(({ status }) => status)).size).toBe(2);
  });
});

describe.each(GAMES.filter(({ problem }) => problem.outputValidator))('$name', (game) => {
  function judged({ input, expected, task, output }) {
    const [instance, text] = [game.parse(input), new TextDecoder().decode(output)];
    const accepts = (choice) => game.judge(instance, text, choice, expected).right;
    return acceptedChoices(game, {}, [task]).some(accepts) ? ACCEPTED : REJECTED;
  }

  testWith('python')("the output validator gives a damaged answer the judge's verdict", async () => {
    const exported = (await smallTests(game)).filter(
      ({ input }) => !unfairPoints(game, game.parse(input), {}).length,
    );
    const rows = samplesOf(
      exported.chain((test) => damaged(test.expected).map((output) => ({ ...test, output }))),
    );
    const verdicts = await validateOutputs(game, rows);
    const disputes = rows
      .map((row, at) => ({
        ...verdicts[at],
        judge: judged(row),
        input: row.input,
        output: JSON.stringify(`${row.output}`),
      }))
      .filter(({ status, judge, message }) => status !== judge || (status === REJECTED && message === ''));
    expect(disputes.slice(0, 3)).toEqual([]);
    expect(new Set(verdicts.map(({ status }) => status)).size).toBe(2);
  });
});
