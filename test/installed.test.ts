/** Antlion as a new user gets it: installed outside the checkout, and used as the docs say. */
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect } from 'vitest';
import { packagePath } from '../harness/base/package.ts';
import { blocksOf, shell } from './support/guide.ts';
import { testWith } from './support/tools.ts';

const root = mkdtempSync(join(tmpdir(), 'antlion-installed-'));
const source = join(root, 'source');
afterAll(() => rmSync(root, { recursive: true, force: true }));

// A copy, because packing builds, and other tests are running what is in dist/.
beforeAll(() => {
  const made = /^(node_modules|dist|coverage|reports|(demo-)?results|\.git|\.stryker-tmp)$/;
  cpSync(packagePath(), source, {
    recursive: true,
    filter: (path) => !made.test(relative(packagePath(), path)),
  });
  symlinkSync(packagePath('node_modules'), join(source, 'node_modules'));
});

function succeed(script, cwd, env) {
  const { status, stdout, said } = shell(script, cwd, env);
  expect(status, `${script}\n${said}`).toBe(0);
  return stdout;
}

function write(folder, name, content) {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), content);
}

function followGuide(folder, ANTLION) {
  let printed = '';
  for (const { prose, language, code } of blocksOf('modules.md')) {
    const lines = code.trimEnd().split('\n');
    if (language === 'text') for (const line of lines) expect(printed).toContain(line);
    else if (language !== 'sh') write(folder, /Save .*? as `([^`]+)`/.exec(prose)[1], code);
    else {
      for (const line of lines) {
        const { status, stdout, said } = shell(line, folder, { ANTLION });
        // The guide checks only wrong programs.
        expect(status, `${line}\n${said}`).toBe(line.includes(' check ') ? 1 : 0);
        printed = stdout;
      }
    }
  }
}

testWith('java', 'bwrap')(
  'from npm pack, the guide works word for word, and so does the library page',
  () => {
    const folder = join(root, 'my course');
    mkdirSync(folder);
    succeed('npm pack', source);
    const packed = readdirSync(source).find((name) => name.endsWith('.tgz'));
    followGuide(folder, join(source, packed));

    const { submissions } = JSON.parse(readFileSync(join(folder, 'results/results.json'), 'utf8'));
    expect(submissions.map(({ verdict }) => verdict)).toEqual(['wrong-answer', 'accepted']);
    expect(submissions[0].failures[0].input).toMatch(/^(1 2\n1 1|2 1\n1\n1)\n$/);
    expect(readdirSync(join(folder, 'tests')).filter((name) => name.endsWith('.ans'))).toHaveLength(60);
    expect(existsSync(join(folder, 'node_modules/antlion/corpus/peaks'))).toBe(false);

    const [usage, tests, defining] = blocksOf('library.md').map(({ code }) => code);
    const misuse =
      "import { check, insects } from 'antlion';\n// @ts-expect-error\nawait check(insects, 'a', { cases: 'many' });\n// @ts-expect-error\ninsects.families;\n";
    const engine =
      "import { insects, solve } from 'antlion';\nexport const play = (input) => solve(insects, input);\n";
    const files = {
      'usage.mts': usage,
      'defining.mts': defining,
      'misuse.mts': misuse,
      'suite/own.test.mjs': tests,
      'suite/engine.js': engine,
    };
    for (const [name, content] of Object.entries(files)) write(folder, name, content);
    cpSync(packagePath('examples/insects/right/java/Main.java'), join(folder, 'Main.java'));
    symlinkSync(packagePath('node_modules/vitest'), join(folder, 'node_modules/vitest'));
    const tools = {
      TSC: packagePath('node_modules/.bin/tsc'),
      RUNNER: packagePath('node_modules/.bin/vitest'),
    };
    succeed(
      '"$TSC" --strict --module nodenext --target es2023 usage.mts defining.mts misuse.mts',
      folder,
      tools,
    );
    expect(succeed('node usage.mjs && node defining.mjs', folder)).toBe(
      'Red Ant East 5\n Red Ant East 5\n\naccepted undefined\ntrue\ntrue\n',
    );
    expect(succeed('"$RUNNER" run --root suite', folder, tools)).toMatch(/Tests +\d+ passed/);
  },
  900_000,
);

testWith('git')(
  'from a git URL, it builds itself, and the sample assignment works',
  () => {
    const folder = join(root, 'another course');
    mkdirSync(folder);
    succeed('git init -q && git add . && git -c commit.gpgsign=false commit -qm copy', source);
    succeed('npm init --yes && npm install "$ANTLION"', folder, { ANTLION: `git+${pathToFileURL(source)}` });
    const run = (line) => succeed(`node_modules/.bin/antlion ${line}`, folder);
    expect(run('init "the game"')).toContain("--game 'the game'");
    expect(run('check node_modules/antlion/examples/insects/right/javascript --cases 20')).toContain(
      'accepted',
    );
    expect(run('generate --game "the game" --out coins.zip --format domjudge --count 10')).toContain(
      '4 of 4',
    );
    run('grade "the game/class" --game "the game" --out results --cases 60 --sandbox prefer');
    const { submissions } = JSON.parse(readFileSync(join(folder, 'results/results.json'), 'utf8'));
    expect(submissions.map(({ id, score }) => [basename(id), score])).toEqual([
      ['sample-01', 1],
      ['sample-02', 0.75],
    ]);
  },
  900_000,
);
