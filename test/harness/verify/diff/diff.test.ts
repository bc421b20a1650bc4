import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { packagePath } from '../../../../harness/base/package.ts';
import { buildSuite } from '../../../../harness/cases/suite.ts';
import { defaultSettings } from '../../../../harness/model/settings.ts';
import { diffText } from '../../../../harness/report/text/diff.ts';
import { diffPrograms } from '../../../../harness/verify/diff/diff.ts';
import { LAST_TIE_WINS, RIGHT } from '../../../support/class.ts';
import { antlion } from '../../../support/cli.ts';
import { blocksOf, shell } from '../../../support/guide.ts';
import { listGame } from '../../../support/list-game.ts';
import { programOf } from '../../../support/programs.ts';
import { scratch } from '../../../support/scratch.ts';
import { testWith } from '../../../support/tools.ts';

describe('two programs', () => {
  const right = (input) => listGame.solve(listGame.parse(input), {});
  const making = (id) => (input) =>
    listGame.mistakes.find((each) => each.id === id).answer(listGame.parse(input));
  const byTask = (sum, peak) => (input) => (input.startsWith('sum') ? sum : peak)(input);
  const [skips, crashes] = [byTask(making('skips-sevens'), right), byTask(right, making('crashes-on-one'))];
  const hangs = byTask(() => ({ status: 'time-limit' }), right);

  async function diff(old, changed, game = listGame) {
    const suite = await buildSuite(game, { seed: 1, count: 300 });
    const programs = { old: programOf(old), new: programOf(changed) };
    const found = await diffPrograms({
      game,
      seed: 1,
      settings: defaultSettings(),
      sandbox: 'none',
      suite,
      programs,
    });
    return { ...found, text: diffText(game, found, [], false) };
  }

  test.each([
    ['are right', right, right],
    ['give different right answers', right, making('takes-the-last-peak')],
    ['share a mistake', skips, skips],
    ['share a crash', crashes, crashes],
    [
      'break one rule in different words, where several answers are right',
      byTask(right, () => '98'),
      byTask(right, () => '99'),
    ],
  ])('that %s do not differ', async (_, old, changed) => {
    expect(await diff(old, changed)).toMatchObject({ cases: 300, differences: [], notes: [] });
  });

  test('a fix and a new fault are told apart', async () => {
    const { differences, text } = await diff(skips, crashes);
    expect(differences).toMatchObject([
      { reference: 'old', rule: 'peak', new: { status: 'runtime-error' }, diagnosis: 'It crashes-on-one.' },
      { reference: 'new', rule: 'sum', input: 'sum\n7\n', old: { output: 'total 0\n' }, allowedBy: null },
    ]);
    expect(text).toMatch(/sides with OLD[\s\S]*runtime error[\s\S]*sides with NEW[\s\S]*2 differences/);
  });

  test('a shared mistake hides no new one on the same rule', async () => {
    const worse = async (input) =>
      input.startsWith('sum') && input.includes('\n13\n') ? 'total 0\n' : skips(input);
    expect((await diff(skips, worse)).differences[0]).toMatchObject({ reference: 'old', input: 'sum\n13\n' });
  });

  test('two wrong answers are one difference, on neither side', async () => {
    const { differences, text } = await diff(
      byTask(() => 'a', right),
      byTask(() => 'b', right),
    );
    expect(differences).toMatchObject([{ reference: 'neither', old: { output: 'a' }, new: { output: 'b' } }]);
    expect(text).toContain('Reference\n');
  });

  test('another reading is a difference that the assignment allows', async () => {
    const { differences, text } = await diff(right, (input) =>
      listGame.solve(listGame.parse(input), { sign: 'dropped' }),
    );
    expect(differences).toMatchObject([{ reference: 'old', allowedBy: { sign: 'dropped' } }]);
    expect(text).toContain('as sign=dropped');
  });

  test('two answers that one lenient reading accepts do not differ', async () => {
    const judge = (instance, output, choice) =>
      choice.sign === 'dropped' ? { right: true } : listGame.judge(instance, output, choice);
    const game = { ...listGame, judge, openPoints: undefined };
    const first = byTask(right, () => '1');
    expect((await diff(right, first, game)).differences).toEqual([]);
  });

  test('where a case has several right answers, those of another reading are among them', async () => {
    const dropping = (input) => listGame.solve(listGame.parse(input), { sign: 'dropped' });
    const game = { ...listGame, hasSeveralAnswers: () => true };
    expect((await diff(right, dropping, game)).differences).toEqual([]);
  });

  test('a hang is a difference, unless both hang, which is noted', async () => {
    expect((await diff(right, hangs)).differences).toMatchObject([{ new: { status: 'time-limit' } }]);
    const { differences, notes } = await diff(hangs, hangs);
    expect([differences, notes[0]]).toEqual([[], expect.stringContaining('Both programs')]);
  });

  test('a bias that only the run shows counts for one program, and not for both', async () => {
    const judgeRun = (answers) => {
      const late = answers.findIndex(
        (each) =>
          each.case.task === 'peak' &&
          each.case.numbers.indexOf(each.case.numbers[each.output - 1]) < each.output - 1,
      );
      return late < 0 ? [] : [{ rule: 'peak', reason: 'Biased.', cases: [late] }];
    };
    const [game, last] = [{ ...listGame, judgeRun }, making('takes-the-last-peak')];
    expect((await diff(right, last, game)).differences).toMatchObject([{ wholeRun: true, reference: 'old' }]);
    expect((await diff(last, last, game)).differences).toEqual([]);
  });
});

describe('the command', () => {
  const FILES = { 'old.cjs': RIGHT, 'new.cjs': LAST_TIE_WINS, 'broken.cjs': '(' };

  testWith('python')('compares two languages, saves the case and replays it', async () => {
    const root = scratch(FILES);
    const old = packagePath('examples/insects/right/python');
    const run = (...args) =>
      antlion(['diff', old, join(root, 'new.cjs'), '--corpus', join(root, 'corpus'), '--seed', 1, ...args]);
    const { code, stdout } = await run('--cases', 60);
    expect([code, stdout]).toEqual([1, expect.stringMatching(/sides with OLD\n +Rule: +direction-priority/)]);
    const [saved] = readdirSync(join(root, 'corpus/insects')).filter((name) => name.endsWith('.in'));
    const { differences } = (await run('--cases', 1, '--json')).json();
    expect(differences).toMatchObject([{ input: readFileSync(join(root, 'corpus/insects', saved), 'utf8') }]);
  });

  test.each([
    ['old.cjs', 'broken.cjs', 125, 125],
    ['old.cjs', 'gone.cjs', 2, 125],
    ['broken.cjs', 'new.cjs', 2, 128],
    ['gone.cjs', 'new.cjs', 2, 128],
  ])('%s against %s exits with %i, and %i under --bisect', async (old, changed, ...codes) => {
    const root = scratch(FILES);
    const args = ['diff', join(root, old), join(root, changed), '--no-corpus', '--sandbox', 'off'];
    expect([(await antlion(args)).code, (await antlion([...args, '--bisect'])).code]).toEqual(codes);
  });

  testWith('git')(
    'finds the commit under git bisect run, as the docs say, past one that does not compile',
    () => {
      const root = scratch({ 'repo/src/main.cjs': '' });
      const repo = join(root, 'repo');
      writeFileSync(join(root, 'antlion'), '#!/bin/sh\nexec node "$CLI" "$@" --cases 40\n', { mode: 0o755 });
      shell('git init -q', repo);
      for (const [index, source] of [RIGHT, RIGHT, '(', RIGHT, LAST_TIE_WINS].entries()) {
        writeFileSync(join(repo, 'src/main.cjs'), `${source}\n// ${index}\n`);
        shell(
          `git add . && git -c commit.gpgsign=false commit -qm 'change ${index}' && git tag v${index + 1}`,
          repo,
        );
      }
      const { code } = blocksOf('regression-testing.md').find((block) =>
        block.code.includes('git bisect start'),
      );
      const { said } = shell(code, repo, {
        PATH: `${root}:${process.env.PATH}`,
        CLI: packagePath('dist/scripts/antlion.js'),
        LC_ALL: 'C',
      });
      expect(said).toContain('does not compile');
      expect(said).toMatch(/is the first .?bad.? commit[\s\S]*?\n {4}change 4\n/);
    },
  );
});
