import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { buildSuite } from '../../../harness/cases/suite.ts';
import { packagePath } from '../../../harness/package.ts';
import { acceptedChoices } from '../../../harness/readings.ts';
import { heroes } from '../../../properties/heroes/game.ts';
import { testWith } from '../../support/tools.ts';
import { caseOf, text } from './support.ts';

const SHOP = 'preset|10|Archer 7 7 6|Knight 10 10 10|Pikeman 1 1 6|Swordsman 1 1 99';
const ROW = 'targets|left|3|0 5 alive|0 2 alive|1 2 dead';
const WAY = 'path|0 0|2 0|1|1 0 alive';
const DUEL = 'battle|2 1|Archer 9 1 24 0 first|Archer 9 1 24 1 none|Archer 1 1 0 0 self';
const IDLE = 'battle|1 1|Archer 1 1 24 0 none|Archer 1 1 0 0 self';
const KILL = 'attack P1 C1|log P1 C1';

/** Case, answer, the rule that it breaks or null, and the readings. */
const VERDICTS = [
  [SHOP, '1|Archer 2 20', null],
  // The optimum, although the archer is cheaper and better on both ratios.
  [SHOP, '1|Knight 0 0', null],
  [SHOP, '1|Pikeman 0 0', 'best-value'],
  [SHOP, '1|Swordsman 0 0', 'budget'],
  [SHOP, '0', 'spending'],
  [SHOP, '1|Archer -1 0', 'placement'],
  [SHOP, '1|Elf 0 0', 'recruits'],
  [SHOP, '2|Archer 0 0', 'recruits'],
  [SHOP, '1|Archer 0 0|fault dead-unit', 'recruits'],
  [ROW, 'note hello|2\r||0  2|0 5', null],
  [ROW, '1|0 5', 'cover', { cover: 'rear-adjacent' }],
  [ROW, '1|0 5', 'living-targets'],
  [ROW, '3|0 2|0 5|1 2', 'living-targets'],
  [ROW, '3|0 2|0 5|0 5', 'target-list'],
  [ROW, '3|0 2|0 5|2 2', 'target-list'],
  [ROW, '1|0 2', null, { cover: 'column-end' }],
  [ROW, '1|0 5', null, { cover: 'column-end' }],
  [ROW, '2|0 2|0 5', 'cover', { cover: 'column-end' }],
  [ROW, 'fault constructor', 'target-list'],
  [WAY, '3|0 0|1 1|2 0', null],
  [WAY, '3|0 0|1 -1|2 0', 'path-steps'],
  [WAY, '3|0 0|1 0|2 0', 'obstacles'],
  [WAY, '2|0 0|2 0', 'path-steps'],
  [WAY, '4|0 0|0 0|1 1|2 0', 'path-steps'],
  [WAY, '2|0 0|1 1', 'path-ends'],
  [WAY, '4|0 0|0 1|1 1|2 0', 'shortest'],
  [WAY, '3|0 0|1 1|2 0', 'path-steps', { moves: 'four' }],
  [WAY, '0', 'no-route'],
  [WAY, 'fault null-result', 'no-route'],
  ['path|0 0|2 0|0', '3|0 0|1 1|2 0', null],
  ['path|0 0|2 0|0', '3|0 0|1 1|2 0', 'shortest', { moves: 'eight-weighted' }],
  [DUEL, `${KILL}|end`, null],
  [DUEL, `attack P2 none|attack C1 C1|log C1 C1|${KILL}|end`, null],
  [DUEL, `${KILL}|change C1 0 dead|attack P2 none|log P2 none|end`, null],
  [DUEL, `${KILL}|attack P2 none|attack P1 none|end`, 'battle-end'],
  [DUEL, `${KILL}|attack P1 none|end`, 'once-a-round'],
  [DUEL, `${KILL}|attack C1 C1|log C1 C1|end`, 'living-act'],
  [DUEL, `${KILL}|change C1 1 alive|end`, 'damage'],
  [DUEL, `${KILL}|cutoff`, 'battle-end'],
  [DUEL, `${KILL}|end|end`, 'battle-end'],
  [DUEL, KILL, 'battle-end'],
  [DUEL, 'end', 'battle-end'],
  [DUEL, 'attack P1 C1|end', 'battle-log'],
  [DUEL, 'attack P1 C1|log P1 other|end', 'battle-log'],
  [DUEL, 'attack P1 none|end', 'damage'],
  [DUEL, 'attack P7 C1|end', 'battle-log'],
  [DUEL, `attack P2 none|${KILL}|end`, 'taking-turns'],
  [DUEL, `attack P2 none|${KILL}|end`, null, { turns: 'merged' }],
  [IDLE, 'attack P1 none|attack C1 C1|log C1 C1|attack P1 none|cutoff', null],
  ['battle|1 0|Archer 1 1 24 0 first', 'attack P1 none|end', 'battle-end'],
].map(([bars, answer, rule, choice = {}]) => ({ bars, answer, rule, choice }));

const judged = (bars, answer, choice = {}) => heroes.judge(caseOf(bars), text(answer), choice, '');

test.each(VERDICTS)('$answer: $rule', ({ bars, answer, rule, choice }) => {
  expect(judged(bars, answer, choice)).toMatchObject(rule ? { right: false, rule } : { right: true });
});

test('notes and the words of a fault reach the report', () => {
  expect(judged(SHOP, 'note Points are not set.|1|Archer 0 0').notes).toEqual(['Points are not set.']);
  expect(judged(ROW, '1|0 5', { cover: 'column-end' }).notes).toEqual([
    expect.stringContaining('does not sort'),
  ]);
  expect(judged(IDLE, 'cutoff').notes).toEqual([expect.stringContaining('never returns')]);
  expect(judged(SHOP, 'fault dead-unit It is Archer 2.').reason).toBe('A unit is not alive. It is Archer 2.');
});

function python(script, rows) {
  const run = spawnSync(
    'python3',
    [
      '-B',
      packagePath('test/properties/heroes/assets/batch.py'),
      packagePath('properties/heroes/assets', script),
    ],
    {
      input: JSON.stringify(rows),
      encoding: 'utf8',
    },
  );
  expect(run.stderr).toBe('');
  return JSON.parse(run.stdout);
}

testWith('python')('the exported checker agrees with the judge, pinned and not', async () => {
  const engines = { moves: 'eight', cover: 'adjacent', turns: 'player-first' };
  const rows = VERDICTS.map(({ bars, answer, choice }) => [
    text(bars),
    text(answer),
    { ...engines, ...choice },
  ]);
  for (const [index, { input, task }] of (await buildSuite(heroes, { seed: 4, count: 200 })).entries()) {
    const subject = heroes.parse(input);
    const choices = acceptedChoices(heroes, {}, [task]);
    const choice = choices[index % choices.length];
    const mistakes = heroes.mistakes.filter(
      ({ tasks }, at) => tasks.includes(task) && (at + index) % 7 === 0,
    );
    for (const output of [
      heroes.solve(subject, choice),
      ...mistakes.map((each) => each.answer(subject, choice) ?? ''),
    ]) {
      rows.push([input, output, index % 4 ? choice : {}]);
    }
  }
  const isRight = ([input, output, pins]) => {
    const subject = heroes.parse(input);
    return acceptedChoices(heroes, pins, [subject.task]).some(
      (choice) => heroes.judge(subject, output, choice, '').right,
    );
  };
  const verdicts = python('check.py', rows);
  expect(rows.filter((row, index) => verdicts[index] !== isRight(row))).toEqual([]);
  expect(new Set(verdicts).size).toBe(2);
});

testWith('python')('the input validator takes generated cases, and nothing untidy or unfair', async () => {
  const good = (await buildSuite(heroes, { seed: 4, count: 100 })).map(({ input }) => input);
  const bad = [
    'path|1 1|1 1|0',
    'path|1 1|1 02|0',
    'path|1 1|1  2|0',
    'path|1 1|1 2|0|',
    'path\r|1 1|1 2|0',
    'targets|left|1|24 0 alive',
    'battle|1 0|Archer 1 1 24 0 field',
    SHOP.replace('Knight', 'Archer'),
  ].map(text);
  expect(python('validate.py', [...good, ...bad])).toEqual([
    ...good.map(() => true),
    ...bad.map(() => false),
  ]);
});
