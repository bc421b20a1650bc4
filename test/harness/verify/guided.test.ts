import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { verify } from '../../../harness/app/verify.ts';
import { packagePath } from '../../../harness/base/package.ts';
import { defaultSettings } from '../../../harness/model/settings.ts';
import { openReference } from '../../../harness/verify/reference.ts';
import { GAMES } from '../../../properties/games.ts';
import { insects } from '../../../properties/insects/game.ts';
import { antlion } from '../../support/cli.ts';
import { scratch } from '../../support/scratch.ts';

/** No source spells 8051 out, so only a trace can tell of it. */
const RARE = '83 * 97';

/** Insects, with something else in place of what an insect has eaten. */
function insectsEating(total) {
  const folder = scratch({ 'package.json': '{"type":"module"}' });
  cpSync(packagePath('dist/engine'), folder, { recursive: true });
  const path = join(folder, 'insects/play.js');
  writeFileSync(
    path,
    readFileSync(path, 'utf8').replace('eaten, total, killer', `eaten, total: ${total}, killer`),
  );
  const { solve } = createRequire(import.meta.url)(join(folder, 'insects/solve.js'));
  return { ...insects, invariants: [], solve, enginePath: join(folder, 'insects') };
}

const moduleWith = (solution, files = {}) =>
  scratch({
    'game.mjs': `export default ({ fc }) => ({
      name: 'doubles',
      input: fc.nat(1_000_000).map(String),
      solution: ${solution},
      oracle: (text) => String(2 * text),
    });`,
    ...files,
  });
const doubling = (odd = '') =>
  `const n = Number(require('fs').readFileSync(0, 'utf8'));\n${odd}\nconsole.log(2 * n);`;

describe('verify', () => {
  test.each(GAMES.map((game) => [game.name, game]))('traces the engine of %s', async (_, game) => {
    const { traces } = await openReference(game, defaultSettings());
    const [first, unread, again] = await traces([game.examples[0], '', game.examples[0]]);
    expect(first.hits.length).toBeGreaterThan(unread.hits.length);
    expect(again).toEqual(first);
  });

  test.each([
    ['answers wrongly', '0', expect.stringContaining('eats 8051, not 0')],
    ['throws', 'total.no.such', expect.stringContaining('It threw')],
  ])('finds and shrinks the one total at which an engine %s', async (_, fault, reason) => {
    const game = insectsEating(`total === ${RARE} ? ${fault} : total`);
    const options = { seed: 1, cases: 100, corpus: false };
    expect(await verify(game, { ...options, guided: false })).toMatchObject({ ok: true, guided: 0 });
    const { failures } = await verify(game, { ...options, guided: 1000 });
    expect(failures).toMatchObject([{ reason, expected: expect.stringMatching(/^.* 8051\n$/) }]);
  });

  test.each([
    ["a function's constants", '(text) => String(text == 8051 ? 0 : 2 * text)', {}],
    ["a program's traces", "'main.cjs'", { 'main.cjs': doubling(`if (n === ${RARE}) console.log(0);`) }],
  ])('is led by %s, and saves what it finds', async (_, solution, files) => {
    const command = [
      'verify',
      '--game',
      moduleWith(solution, files),
      '--seed=1',
      '--cases=60',
      '--corpus',
      scratch(),
    ];
    expect((await antlion([...command, '--no-guided'])).code).toBe(0);
    const { stdout } = await antlion([...command, '--guided=300']);
    expect(stdout).toMatch(/Input\n +\| 8051\n.*60 new cases, \d+ guided runs/s);
    expect(readFileSync(`${/Saved as: +(.*)\.in/.exec(stdout)[1]}.ans`, 'utf8')).toBe('16102\n');
  });
});

describe('diff', () => {
  async function diff(game, old, changed, ...flags) {
    const paths = [old, changed].map((text) => scratch({ 'main.cjs': text }));
    const usual = ['--seed=1', '--cases=40', '--guided=200', '--no-corpus', '--json'];
    return (await antlion(['diff', ...paths, '--game', game, ...usual, ...flags])).json();
  }

  test('finds a fault that NEW has gained', async () => {
    const programs = [
      moduleWith('(text) => String(2 * text)'),
      doubling(),
      doubling(`if (n === ${RARE}) throw 1;`),
    ];
    expect(await diff(...programs, '--no-guided')).toMatchObject({ guided: 0, differences: [] });
    expect((await diff(...programs)).differences).toMatchObject([{ input: '8051\n', reference: 'old' }]);
  });

  test('finds a special case that NEW has lost, and passes over a fault that both have', async () => {
    const shared = 'if (n === 61 * 67) console.log(1);';
    const { differences } = await diff(
      moduleWith(`(text) => (text == ${RARE} ? '0\\n' : '') + 2 * text`),
      doubling(`${shared} if (n === ${RARE}) console.log(0);`),
      doubling(shared),
    );
    expect(differences).toMatchObject([{ input: '8051\n', reference: 'old', about: 'new' }]);
  });
});
