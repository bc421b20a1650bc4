import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, normalize } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../../harness/base/package.ts';
import { GAMES } from '../../properties/games.ts';

const OWNED_FOLDERS = ['draw', 'families', 'invariants', 'mistakes'];

const partOf = (file) => file.split(/[/.]/)[0];

test.each(GAMES)("no part of $name reaches into another's folder", ({ name }) => {
  const home = packagePath('properties', name);
  const sources = readdirSync(home, { recursive: true }).filter(
    (file) => file.endsWith('.ts') && file !== 'game.ts',
  );
  const trespasses = sources.flatMap((file) =>
    [...readFileSync(join(home, file), 'utf8').matchAll(/from '(\.[^']+)'/g)]
      .map(([, target]) => normalize(join(dirname(file), target)))
      .filter((target) => OWNED_FOLDERS.includes(partOf(target)) && partOf(target) !== partOf(file))
      .map((target) => `${file} imports ${target}`),
  );
  expect(trespasses).toEqual([]);
});
