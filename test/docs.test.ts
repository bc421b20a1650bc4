/** Holds the manual to the product. test/installed.test.ts has the real installs, from a packed file and a git URL. */
import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../harness/base/package.ts';
import { shellWord } from '../harness/base/text.ts';
import { antlion } from './support/cli.ts';
import { shell } from './support/guide.ts';
import { COPY_EXAMPLES, follow, PAGES, PAGES_FOR_INSTALL, stepsOn, writeOwnFiles } from './support/manual.ts';
import { scratch } from './support/scratch.ts';
import { testWith } from './support/tools.ts';

const [README, ...MANUAL] = PAGES;
const read = (path) => readFileSync(packagePath('docs', path), 'utf8');

/** A folder as the README's install step leaves it for a clone. The link is made here, since npm would build the clone again. */
async function readersFolder() {
  const folder = scratch({
    'node_modules/.bin/antlion': `#!/bin/sh\nexec ${shellWord(process.execPath)} ${shellWord(packagePath('dist/scripts/antlion.js'))} "$@"\n`,
  });
  symlinkSync(packagePath(), join(folder, 'node_modules/antlion'));
  expect(shell(`chmod +x node_modules/.bin/antlion\n${COPY_EXAMPLES}`, folder).said).toBe('');
  await writeOwnFiles(folder);
  return folder;
}

for (const page of MANUAL.filter((each) => !PAGES_FOR_INSTALL.includes(each) && stepsOn(each).length > 0)) {
  testWith(
    'gcc',
    'python',
    'java',
    'bwrap',
  )(`the examples on ${page} run as printed`, async () => {
    follow(page, await readersFolder());
  });
}

const proseOf = (page) => read(page).replace(/^```.*?^```/gms, '');

/** As GitHub makes them of headings. */
function anchorsOn(page) {
  return [...proseOf(page).matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

function linksOn(page) {
  return [...proseOf(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)].map(([, path, anchor]) => ({
    target: path === '' ? page : join(dirname(page), path),
    anchor,
  }));
}

test.each(PAGES)('the links on %s lead somewhere', (page) => {
  const isBroken = ({ target, anchor }) =>
    !existsSync(packagePath('docs', target)) || (anchor !== undefined && !anchorsOn(target).includes(anchor));
  expect(linksOn(page).filter(isBroken)).toEqual([]);
});

test('the README leads to every page', () => {
  const targets = linksOn(README).map(({ target }) => packagePath('docs', target));
  expect(MANUAL.filter((page) => !targets.includes(packagePath('docs', page)))).toEqual([]);
});

test('the manual names every command', async () => {
  const names = [...(await antlion(['--help'])).stdout.matchAll(/^ {2}(?!help)([a-z]+) /gm)].map(
    ([, name]) => name,
  );
  expect(names.length).toBeGreaterThan(10);
  for (const name of names) expect(read('commands.md')).toContain(`\`${name}`);
});
