/** What the author of an assignment writes: the definition and the statement. */
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import define from '../../examples/assignment/game.mjs';
import { defineGame } from '../../harness/assignments/define.ts';
import { TOOLS } from '../../harness/assignments/module/tools.ts';
import { packagePath } from '../../harness/base/package.ts';
import { buildSuite } from '../../harness/cases/suite.ts';
import { toLatex } from '../../harness/judge-tests/export/latex.ts';
import { sceneToSvg } from '../../harness/report/draw/svg.ts';
import { GAMES } from '../../properties/games.ts';
import { damagedText, damagedValue } from '../support/damage.ts';
import { fuzz, orRefusal, RUNS } from './support.ts';

const WHOSE = /^defineGame: |a fault in the assignment/;

/** Calls every part of the definition. */
async function useWhole(definition) {
  const game = defineGame(definition, packagePath('examples/assignment'));
  for (const { input, expected } of await buildSuite(game, { seed: 1, count: 2 })) {
    expect(game.judge(input, expected, {}, expected).right).toBe(true);
    expect(game.rules.map(({ id }) => id)).toContain(game.judge(input, '?', {}, expected).rule);
    for (const { answer } of game.mistakes) answer(input, {});
    for (const { check } of game.invariants) await check(input, async (other) => game.solve(other, {}));
    game.oracle?.(input, {});
    game.situations?.(input);
    const overview = game.draw?.(input, {}).overview;
    if (overview) expect(sceneToSvg(overview)).toContain('<svg');
  }
  return true;
}

test("a damaged definition works, or is refused as its author's fault", async () => {
  const functions = [undefined, null, 7, 'text', [7], {}].map((value) => () => value);
  // A text in place of `solution` names a program, whose absence `loadGame` reports.
  const definitions = damagedValue(define(TOOLS), functions).filter(
    ({ solution }) => typeof solution !== 'string',
  );
  const endings = new Set();
  await fuzz(
    definitions,
    async (definition) => endings.add(await orRefusal(() => useWhole(definition), WHOSE)),
    2 * RUNS,
  );
  expect(endings.size).toBe(2);
});

test('a damaged statement becomes LaTeX whose groups close, with no command of its own', () => {
  const statements = GAMES.map(({ problem }) => readFileSync(packagePath(problem.statement), 'utf8'));
  const dense =
    '# A_b\n\n> **c** *d* `\\e` [f](g) <h> $1 & 2% {o} ~^\n\n1. i\n   - j\n\n| k | l |\n| - | - |\n| m | n |\n\n```\n{\n```\n';
  const OURS = /\\(\\|[#$%&_{}]|text\w+|(sub)?section|emph|item|hline|begin|end)/g;
  return fuzz(damagedText([...statements, ...statements.map(() => dense)]), (markdown) => {
    const bare = toLatex(markdown)
      .replace(/\\begin\{verbatim\}.*?\\end\{verbatim\}/gs, '')
      .replace(OURS, '');
    expect(bare).not.toMatch(/[\\#$%_^~]/);
    expect(bare.split('{').length).toBe(bare.split('}').length);
  });
});
