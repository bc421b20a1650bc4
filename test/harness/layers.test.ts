import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, normalize } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../../harness/base/package.ts';
import { GAMES } from '../../properties/games.ts';

function sources(layer) {
  return readdirSync(packagePath(layer), { recursive: true })
    .filter((name) => name.endsWith('.ts'))
    .map((name) => ({ file: join(layer, name), text: readFileSync(packagePath(layer, name), 'utf8') }));
}

function importsOf(layer) {
  return sources(layer).flatMap(({ file, text }) =>
    [...text.matchAll(/^(?:import|export) (type )?[^;=]*?(?<=from |import )'([^']+)';$/gm)].map(
      ([, typeOnly, target]) => ({
        file,
        typeOnly: typeOnly !== undefined,
        target: target.startsWith('.') ? normalize(join(dirname(file), target)) : target,
      }),
    ),
  );
}

const gameOf = (path) => GAMES.find(({ name }) => path.split('/')[1] === name)?.name;
const staysInGame = ({ file, target }) =>
  file === 'properties/games.ts' || [undefined, gameOf(file)].includes(gameOf(target));

const ALLOWED = {
  oracle: ({ file, target }) => dirname(target) === dirname(file),
  engine: (each) => each.target.startsWith('engine/') && staysInGame(each),
  properties: (each) =>
    /^(engine|oracle|properties)\//.test(each.target)
      ? staysInGame(each)
      : ['fast-check', 'harness/base/text.ts'].includes(each.target) ||
        (each.typeOnly && each.target.startsWith('harness/')),
  harness: ({ target }) => !/^(engine|oracle|properties|scripts|web)\//.test(target),
  web: ({ target }) => !/^(node:|scripts\/)/.test(target),
  scripts: ({ target }) => !target.startsWith('web/'),
};

test.each(Object.entries(ALLOWED))('imports of %s run one way', (layer, isAllowed) => {
  expect(importsOf(layer)).not.toEqual([]);
  expect(importsOf(layer).filter((each) => !isAllowed(each))).toEqual([]);
});

test('the harness names no game', () => {
  const names = new RegExp(GAMES.map(({ name }) => name).join('|'), 'i');
  expect(
    sources('harness')
      .filter(({ text }) => names.test(text))
      .map(({ file }) => file),
  ).toEqual([]);
});
