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
import { afterAll, expect } from 'vitest';
import { packagePath } from '../harness/base/package.ts';
import { blocksOf, shell } from './support/guide.ts';
import { COPY_EXAMPLES, follow, INSTALL, PAGES, PAGES_FOR_INSTALL, writeOwnFiles } from './support/manual.ts';
import { canvasOwner, moodleOwner, worksheetOf } from './support/sites.ts';
import { testWith } from './support/tools.ts';
import { unzipped, zipOf } from './support/zip.ts';

const root = mkdtempSync(join(tmpdir(), 'antlion-installed-'));
afterAll(() => rmSync(root, { recursive: true, force: true }));

/** Each install changes its source: one commits it, and one edits its package.json. */
function sourceCopy(name) {
  const made = /^(node_modules|dist|coverage|reports|(demo-)?results|\.git|\.stryker-tmp)$/;
  const filter = (path) => !made.test(relative(packagePath(), path));
  cpSync(packagePath(), join(root, name), { recursive: true, filter });
  return join(root, name);
}

function succeed(script, cwd, env) {
  const { status, stdout, said } = shell(script, cwd, env);
  expect(status, `${script}\n${said}`).toBe(0);
  return stdout;
}

function write(folder, name, content) {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), content);
}

function install(folder, ANTLION) {
  mkdirSync(folder);
  succeed(`${INSTALL}\n${COPY_EXAMPLES}`, folder, {
    ANTLION,
    NODE_EXTRA_CA_CERTS: process.env.ANTLION_TEST_CERTIFICATES,
  });
}

function installedFromPack() {
  const folder = join(root, 'my course');
  if (existsSync(folder)) return folder;
  // The install from a git URL builds a clean copy, so this one shares the build that is there.
  const source = sourceCopy('packed');
  cpSync(packagePath('dist'), join(source, 'dist'), { recursive: true });
  succeed('npm pkg delete scripts.prepare && npm pack', source);
  install(
    folder,
    join(
      source,
      readdirSync(source).find((name) => name.endsWith('.tgz')),
    ),
  );
  return folder;
}

async function followPages(folder, pages) {
  await writeOwnFiles(folder);
  for (const page of process.env.ANTLION_TEST_EVERY_PAGE ? PAGES : pages) follow(page, folder);
}

testWith('java', 'gcc', 'bwrap')(
  'from npm pack, the manual works word for word, the library page too',
  async () => {
    const folder = installedFromPack();
    await followPages(folder, PAGES_FOR_INSTALL);
    const readme = readFileSync(packagePath('README.md'), 'utf8');
    const toUpload = [...readme.matchAll(/`(lab(?:-results)?\/.+?)`/g)].map(([, path]) => path);
    expect(toUpload).toContain('lab-results/moodle-feedback.zip');
    expect(toUpload.filter((path) => !existsSync(join(folder, path)))).toEqual([]);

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

testWith('python', 'unzip')(
  'from npm pack, a term goes from a solution to feedback on both sites, and a regrade',
  async () => {
    const folder = join(root, 'a term');
    const program = (body) => `n = int(input())\nprint(${body})\n`;
    const [right, wrong, narrow] = ['n // 2', '(n + 1) // 2', 'n // 2 if n < 500 else 0'].map(program);
    const files = {
      'solution.py': program('n >> 1'),
      ...Object.fromEntries([3, 40, 77].map((n) => [`samples/${n}.in`, `${n}\n`])),
      'moodle.zip': await zipOf({
        'Team One_71_assignsubmission_file/half.py': narrow,
        'Team Two_72_assignsubmission_file/half.py': right,
        'Team Three_73_assignsubmission_file/half.py': wrong,
      }),
      'sheet.csv': worksheetOf([
        [1, 'sample ann', { group: 'Team One' }],
        [2, 'sample bob', { group: 'Team One' }],
        [3, 'sample cyd', { group: 'Team Two', status: 'Submitted for grading - 2 days late' }],
        [4, 'sample dee', { group: 'Team Three' }],
      ]),
      'canvas.zip': await zipOf({ 'teamone_1_901_half.py': wrong, 'samplecyd_LATE_3_902_half.py': right }),
    };
    for (const [name, content] of Object.entries(files)) write(folder, name, content);
    symlinkSync(join(installedFromPack(), 'node_modules'), join(folder, 'node_modules'));
    const run = (line) => succeed(`node_modules/.bin/antlion ${line}`, folder);
    const describe = (bounds) => {
      const text = readFileSync(join(folder, 'half/assignment.yaml'), 'utf8');
      write(folder, 'half/assignment.yaml', text.replace(/\b\d+\.\.\d+/, bounds));
    };
    const points = () =>
      JSON.parse(readFileSync(join(folder, 'results/results.json'), 'utf8')).submissions.map(
        (each) => each.points,
      );
    run('init half --solution solution.py --samples samples');
    describe('1..400');
    write(folder, 'course.yaml', 'cases: 60\nguided: 0\nlate: { perDay: 10% }\n');
    const terms = '--game half --seed 5 --settings course.yaml --sandbox prefer';
    expect(run(`kit ${terms} --count 20 --mutants 2 --out kit.zip`)).toContain('mutants of the solution');

    // The student's folder has no way up to the teacher's packages.
    const home = join(root, 'student');
    write(home, 'half.py', wrong);
    succeed('unzip -q "$KIT"', home, { KIT: join(folder, 'kit.zip') });
    expect(shell('node check.mjs half.py', home)).toMatchObject({
      status: 1,
      said: expect.stringContaining('Rule:'),
    });
    write(home, 'half.py', right);
    expect(succeed('node check.mjs half.py', home)).toContain('passed');
    expect(shell('grep -rlF "n >> 1)" .', home).stdout).toBe('');

    expect(run(`grade moodle.zip ${terms} --worksheet sheet.csv`)).toContain('To publish on Moodle');
    expect(points()).toEqual([100, 100, 80, expect.toSatisfy((each) => each < 100)]);
    const pages = await unzipped(join(folder, 'results/moodle-feedback.zip'));
    expect(Object.keys(pages).map(moodleOwner)).toEqual(['71', '72', '73']);
    expect(String(Object.values(pages)[1])).toContain('2 days late');
    run(`grade canvas.zip ${terms} --out other`);
    const sources = await unzipped(join(folder, 'other/canvas-feedback.zip'));
    expect(Object.keys(sources).map((path) => canvasOwner(path).attachment)).toEqual(['901', '902']);
    expect(String(Object.values(sources)[0])).toMatch(/^# Feedback.*# +Input.*print\(\(n \+ 1\)/s);

    describe('1..900');
    expect(shell('node_modules/.bin/antlion grade moodle.zip', folder).said).toContain(
      'a changed assignment',
    );
    expect(run('grade moodle.zip --regrade --sandbox prefer')).toMatch(/1 \(sample ann\): 100 -> /);
    expect(points().map((each) => each === 100 || each === 80)).toEqual([false, false, true, false]);
    const again = await unzipped(join(folder, 'results/moodle-feedback.zip'));
    expect(String(Object.values(again)[0])).toContain('to mend');
  },
);

testWith('git')(
  'from a git URL, it builds itself, and the sample assignment works',
  async () => {
    const [source, folder] = [sourceCopy('repository'), join(root, 'another course')];
    succeed('git init -q && git add . && git -c commit.gpgsign=false commit -qm copy', source);
    install(folder, `git+${pathToFileURL(source)}`);
    await followPages(folder, []);
    const run = (line) => succeed(`node_modules/.bin/antlion ${line}`, folder);
    expect(run('init "the game"')).toContain("--game 'the game'");
    expect(run('check node_modules/antlion/examples/insects/right/javascript --cases 20')).toContain(
      'accepted',
    );
    expect(run('generate --game "the game" --out coins.zip --format domjudge --count 10')).toContain(
      '4 of 4',
    );
    run('grade "the game/class" --game "the game" --out graded --cases 60 --sandbox prefer');
    const { submissions } = JSON.parse(readFileSync(join(folder, 'graded/results.json'), 'utf8'));
    expect(submissions.map(({ id, score }) => [basename(id), score])).toEqual([
      ['sample-01', 1],
      ['sample-02', 0.75],
    ]);
  },
  900_000,
);
