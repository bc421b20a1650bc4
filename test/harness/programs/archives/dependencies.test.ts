import { readdirSync } from 'node:fs';
import { Readable } from 'node:stream';
import { expect, test } from 'vitest';
import { extract } from '../../../../harness/programs/archives/extract.ts';
import { INTAKE_LIMITS } from '../../../../harness/programs/archives/limits.ts';
import { scratch } from '../../../support/scratch.ts';

const MOST_BYTES = INTAKE_LIMITS.mebibytes * 2 ** 20;
const file = (name, bytes = 1) => ({
  path: name.split('/'),
  kind: 'file',
  bytes,
  open: async () => Readable.from(['x']),
});

async function copied(...items) {
  const { folder, notes } = await extract(items, scratch({}));
  return { names: readdirSync(folder).sort(), notes };
}

test('dependencies that fit are kept, and take none of the room for own files', async () => {
  expect(await copied(file('main.js', MOST_BYTES), file('node_modules/a/i.js', MOST_BYTES))).toEqual({
    names: ['main.js', 'node_modules'],
    notes: [],
  });
});

test('too many are left out with a note', async () => {
  const many = Array.from({ length: INTAKE_LIMITS.files + 1 }, (_, index) =>
    file(`node_modules/${index}.js`),
  );
  expect(await copied(file('main.js'), ...many)).toEqual({
    names: ['main.js'],
    notes: ['Installed packages were left out, being too large to copy: node_modules.'],
  });
});

test('an environment is known by what it holds, also when it is the project itself', async () => {
  const big = (name) => file(name, MOST_BYTES + 1);
  const named = await copied(file('main.py'), file('mine/conda-meta/history'), big('mine/lib/libm.so'));
  expect(named.names).toEqual(['main.py']);
  const itself = await copied(file('main.py'), file('pyvenv.cfg'), big('Scripts/python.exe'));
  expect(itself.names).toEqual(['main.py', 'pyvenv.cfg']);
  await expect(copied(file('main.py'), big('lib/libm.so'))).rejects.toThrow('more than 128 MiB');
});
