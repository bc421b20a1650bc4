import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, normalize } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../../harness/base/package.ts';
import { BY_NAME } from '../../properties/by-name.ts';
import { GAMES } from '../../properties/games.ts';

function sources(layer) {
  return readdirSync(packagePath(layer), { recursive: true })
    .filter((name) => name.endsWith('.ts'))
    .map((name) => ({ file: join(layer, name), text: readFileSync(packagePath(layer, name), 'utf8') }));
}

function importsIn(files) {
  return files.flatMap(({ file, text }) =>
    [
      ...text.matchAll(/(?:^(?:import|export) (type )?[^;=]*?(?<=from |import )|import\()'([^']+)'[;)]/gm),
    ].map(([, typeOnly, target]) => ({
      file,
      typeOnly: typeOnly !== undefined,
      target: target.startsWith('.') ? normalize(join(dirname(file), target)) : target,
    })),
  );
}

const importsOf = (layer) => importsIn(sources(layer));

const gameOf = (path) => GAMES.find(({ name }) => path.split('/')[1] === name)?.name;
const staysInGame = ({ file, target }) =>
  /^properties\/(games|by-name)\.ts$/.test(file) || [undefined, gameOf(file)].includes(gameOf(target));

const ALLOWED = {
  oracle: ({ file, target }) => dirname(target) === dirname(file),
  engine: (each) => each.target.startsWith('engine/') && staysInGame(each),
  properties: (each) =>
    /^(engine|oracle|properties)\//.test(each.target)
      ? staysInGame(each)
      : ['fast-check', 'fastest-levenshtein', 'harness/base/text.ts'].includes(each.target) ||
        (each.typeOnly && each.target.startsWith('harness/')),
  harness: ({ target }) => !/^(engine|oracle|properties|scripts|web)\//.test(target),
  web: ({ target }) => !/^(node:|scripts\/)/.test(target),
  scripts: ({ target }) => !target.startsWith('web/'),
};

test.each(Object.entries(ALLOWED))('imports of %s run one way', (layer, isAllowed) => {
  expect(importsOf(layer)).not.toEqual([]);
  expect(importsOf(layer).filter((each) => !isAllowed(each))).toEqual([]);
});

test('the games that are loaded by name are the built-in ones, in their order', async () => {
  const loaded = await Promise.all([...BY_NAME].map(async ([name, load]) => [name, await load()]));
  expect(loaded).toEqual(GAMES.map((game) => [game.name, game]));
});

test('the harness names no game', () => {
  const names = new RegExp(GAMES.map(({ name }) => name).join('|'), 'i');
  expect(
    sources('harness')
      .filter(({ text }) => names.test(text))
      .map(({ file }) => file),
  ).toEqual([]);
});

/** A folder imports only from the rows above its own. docs/architecture.md draws them. */
const ROWS = [
  ['base'],
  ['model'],
  ['source'],
  ['formats'],
  ['programs'],
  ['cases'],
  ['assignments'],
  ['check'],
  ['class', 'judge-tests', 'verify'],
  ['report'],
  ['kit', 'play'],
  ['app'],
];
const rowOf = (path) => ROWS.findIndex((row) => row.includes(path.split('/')[1]));
const within = (files) => importsIn(files).filter(({ target }) => target.startsWith('harness/'));

function upward(files) {
  const isDown = ({ file, target }) =>
    file.split('/')[1] === target.split('/')[1] || rowOf(target) < rowOf(file);
  return within(files).filter((each) => rowOf(each.file) < 0 || !isDown(each));
}

/** Among the files and folders of each folder, a folder counting as one. */
function onCycles(files) {
  let edges = within(files).map(({ file, target }) => {
    const [from, to] = [file.split('/'), target.split('/')];
    const depth = from.findIndex((part, at) => part !== to[at]) + 1;
    return [from, to].map((path) => path.slice(0, depth).join('/'));
  });
  for (let before = Infinity; edges.length < before; ) {
    before = edges.length;
    const [importers, imported] = [0, 1].map((end) => new Set(edges.map((edge) => edge[end])));
    edges = edges.filter(([from, to]) => imported.has(from) && importers.has(to));
  }
  return [...new Set(edges.map((edge) => edge.join(' -> ')))].sort();
}

test('inside the harness, imports run one way, those of types too', () => {
  expect([upward(sources('harness')), onCycles(sources('harness'))]).toEqual([[], []]);
});

test.each([
  ['harness/class/download/planted.ts', "import type { Terms } from '../grading/frozen.ts';"],
  ['harness/class/planted.ts', "export { publish } from '../report/publish.ts';"],
  ['harness/base/text.ts', "await import('../model/game.ts');"],
])('a cycle planted in %s is found', (file, text) => {
  expect(onCycles([...sources('harness'), { file, text }])).not.toEqual([]);
});

test('an import from the same row is found, though it makes no cycle', () => {
  const planted = { file: 'harness/verify/planted.ts', text: "import { byId } from '../class/student.ts';" };
  expect(upward([planted])).toHaveLength(1);
});
