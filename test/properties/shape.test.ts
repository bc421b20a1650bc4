/** Every game has the shape that docs/architecture.md gives under "Adding a game". */

import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, normalize } from 'node:path';
import { describe, expect, test } from 'vitest';
import { packagePath } from '../../harness/base/package.ts';
import { GAMES } from '../../properties/games.ts';

/** The files of `properties/GAME/` beside game.ts, with what they export. A game may have no use for one marked `?`. */
const PARTS = {
  draw: ['draw'],
  examples: ['examples'],
  fairness: ['openPoints?', 'whyNotAllowed'],
  families: ['families'],
  invariants: ['invariants'],
  judge: ['hasSeveralAnswers?', 'judge'],
  mistakes: ['combine', 'mistakes'],
  rules: ['readings', 'rules', 'tasks'],
  shrink: ['complexity', 'shrinkSteps'],
  situations: ['situations'],
};
const OWNED_FOLDERS = ['draw', 'families', 'invariants', 'mistakes'];
const OPEN_FOLDERS = ['assets', 'common', 'judge'];
const TESTS = ['game', 'invariants', 'judge', 'mistakes', 'planted', 'validators'];
const SECTIONS = [
  'Input and output',
  'Rules',
  'Readings',
  'Tests of chance?',
  'What a program is given',
  'Exported problems',
  'Sample programs',
];

const listed = (folder, options) => readdirSync(packagePath(folder), options).sort();
const read = (path) => readFileSync(packagePath(path), 'utf8');

/** The names that have to be there, given which of the optional ones are. */
function due(names, found) {
  return names.flatMap((name) => (name.endsWith('?') ? found.filter((each) => `${each}?` === name) : name));
}

describe.each(GAMES)('$name', (game) => {
  const { name } = game;
  const home = `properties/${name}`;

  test('has the files of every game, and no others', () => {
    const files = [...Object.keys(PARTS), 'game'].map((part) => `${part}.ts`);
    expect(listed(home)).toEqual([...files, ...OWNED_FOLDERS, ...OPEN_FOLDERS].sort());
    expect(listed(`${home}/mistakes`)).toContain('models');
    expect(listed(`engine/${name}`)).toEqual(
      expect.arrayContaining(['format.ts', 'solve.ts', 'vocabulary.ts']),
    );
    expect(read(`engine/${name}/vocabulary.ts`)).toMatch(/^export (type|interface) Case\b/m);
    expect(listed(`oracle/${name}`)).toContain('oracle.ts');
  });

  test.each(Object.entries(PARTS))(
    '%s.ts exports its part of the Game, and nothing else',
    async (part, names) => {
      const exported = { ...(await import(packagePath(home, `${part}.ts`))) };
      const found = Object.keys(exported).sort();
      expect(found).toEqual(due(names, found));
      for (const each of found) expect(game[each], each).toBe(exported[each]);
    },
  );

  test("no part reaches into another's folder", () => {
    const partOf = (file) => file.split(/[/.]/)[0];
    const sources = listed(home, { recursive: true }).filter(
      (file) => file.endsWith('.ts') && file !== 'game.ts',
    );
    const trespasses = sources.flatMap((file) =>
      [...read(join(home, file)).matchAll(/from '(\.[^']+)'/g)]
        .map(([, target]) => normalize(join(dirname(file), target)))
        .filter((target) => OWNED_FOLDERS.includes(partOf(target)) && partOf(target) !== partOf(file))
        .map((target) => `${file} imports ${target}`),
    );
    expect(trespasses).toEqual([]);
  });

  test('has the tests of every game', () => {
    const own = listed(`test/${home}`).filter((file) => file !== 'assets');
    expect(own).toEqual(TESTS.map((part) => `${part}.test.ts`));
    expect(listed(`test/engine/${name}`)).toEqual(['format.test.ts', 'solve.test.ts']);
    for (const folder of ['oracle', 'examples'])
      expect(listed(`test/${folder}`)).toContain(`${name}.test.ts`);
  });

  test('has the sections of every page, in their order', () => {
    const found = [...read(`docs/games/${name}.md`).matchAll(/^## (.*)/gm)].map(([, title]) => title);
    expect(found).toEqual(due(SECTIONS, found));
  });
});
