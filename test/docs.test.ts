/** Runs the commands that the manual shows. Those that begin with npx or git are run by the tests of their guides. */
import { spawn } from 'node:child_process';
import { chmodSync, cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../harness/base/package.ts';
import { shellWord } from '../harness/base/text.ts';
import { insects } from '../properties/insects/game.ts';
import { antlion } from './support/cli.ts';
import { scratch } from './support/scratch.ts';
import { testWith } from './support/tools.ts';
import { zipOf } from './support/zip.ts';

const read = (path) => readFileSync(packagePath(path), 'utf8');
const PAGES = [
  'README.md',
  ...readdirSync(packagePath('docs'), { recursive: true }).map((name) => join('docs', name)),
].filter((name) => name.endsWith('.md'));

function commandsOn(page) {
  const blocks = [...read(page).matchAll(/^```sh\n(.*?)^```/gms)].flatMap(([, block]) => block.split('\n'));
  const tabled =
    page === 'README.md'
      ? [...read(page).matchAll(/(?<=[|,] )`(antlion [^`]+)`/g)].map(([, line]) => line)
      : [];
  // Only root can run a program as another user.
  const mayRun = (line) => !line.startsWith('ANTLION_RUN_AS') || process.getuid() === 0;
  return [...blocks, ...tabled].filter((line) => /(?<!npx |run )\bantlion /.test(line) && mayRun(line));
}

/** A folder with every file that the manual takes for granted. */
async function workFolder() {
  const [right, wrong] = ['right', 'wrong'].map((kind) =>
    read(`examples/insects/${kind}/javascript/main.cjs`),
  );
  const java = read('examples/insects/right/java/Main.java');
  const folder = scratch({
    'bin/antlion': `#!/bin/sh\nexec ${shellWord(process.execPath)} ${shellWord(packagePath('dist/scripts/antlion.js'))} "$@"\n`,
    'board.in': insects.examples[1],
    'input.txt': insects.examples[1],
    'huluwa.log': '0 0\n',
    'course.yaml': 'points: 20\n',
    'Main.java': java,
    'released/Main.java': java,
    ...Object.fromEntries(['src', 'old', 'new', 'submission'].map((name) => [`${name}/main.cjs`, right])),
    'last-year/a/main.cjs': wrong,
    'double/assignment.yaml': 'solution: double.py\ninput: n\nvalues: { n: 1..99 }\n',
    'double/double.py': 'print(2 * int(input()))\n',
    'boxes.zip': await zipOf({
      'problem.yaml': 'name: Boxes\n',
      'data/secret/1.in': '2\n',
      'data/secret/1.ans': '4\n',
    }),
    'homework.zip': await zipOf({ 'main.cjs': right }),
    'submissions.zip': await zipOf({ 'sample_4211_1_main.cjs': wrong }),
    'class.zip': await zipOf({ 'sample_1_1_main.cjs': read('examples/heroes/right/javascript/main.cjs') }),
  });
  cpSync(packagePath('examples'), join(folder, 'examples'), { recursive: true });
  chmodSync(join(folder, 'bin/antlion'), 0o755);
  return folder;
}

/** A server has done its job once it prints its address. */
function run(line, cwd) {
  const child = spawn('sh', ['-c', line], {
    cwd,
    detached: true,
    env: { ...process.env, PATH: `${join(cwd, 'bin')}:${process.env.PATH}` },
  });
  let said = '';
  let served = false;
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (text) => {
      said += text;
      if (served || !said.includes('http://127.0.0.1')) return;
      served = true;
      process.kill(-child.pid);
    });
  }
  return new Promise((resolve) => child.on('close', (code) => resolve({ code: served ? 0 : code, said })));
}

for (const page of PAGES.filter((each) => commandsOn(each).length > 0)) {
  testWith(
    'java',
    'python',
    'bwrap',
  )(`the commands on ${page} work`, async () => {
    const folder = await workFolder();
    for (const line of commandsOn(page)) {
      const { code, said } = await run(line, folder);
      expect(code, `${line}\n${said}`).toBe(line.includes('/wrong/') ? 1 : 0);
    }
  });
}

testWith('java')("the README's extract is real output", async () => {
  const [, command, extract] = /An extract from `antlion (.*?)`:\n\n```text\n(.*?)```/s.exec(
    read('README.md'),
  );
  const args = command.split(' ').map((word) => (word.startsWith('examples/') ? packagePath(word) : word));
  const { stdout } = await antlion([...args, '--corpus', scratch(), '--locate']);
  expect(stdout.split('\n')).toEqual(
    expect.arrayContaining(extract.split('\n').filter((line) => line.trim() !== '…')),
  );
});

test.each(PAGES)('the links on %s lead somewhere', (page) => {
  const targets = [...read(page).matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, target]) =>
    join(dirname(page), target),
  );
  expect(targets.filter((target) => !existsSync(packagePath(target)))).toEqual([]);
});

test('the manual names every command', async () => {
  const names = [...(await antlion(['--help'])).stdout.matchAll(/^ {2}(?!help)([a-z]+) /gm)].map(
    ([, name]) => name,
  );
  expect(names.length).toBeGreaterThan(10);
  for (const name of names) expect(read('docs/commands.md')).toContain(`\`${name}`);
});
