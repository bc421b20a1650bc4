import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { junitXml } from '../../../harness/report/junit.ts';
import { testWith } from '../../support/tools.ts';
import { failure, game, HOSTILE, hostileFailure, lenientGame, result, unrun } from './fixtures.ts';

const xmlOf = (checked) => junitXml(game, [{ name: 'one', result: checked }]);

test('each rule is a test case, and the counts add up', () => {
  const xml = junitXml(game, [
    { name: 'right', result: result() },
    { name: 'wrong', result: result([failure(), failure({ rule: 'grazing', verdict: 'time-limit' })]) },
    { name: 'broken', result: result([], unrun('compile-error', '; expected')) },
  ]);
  expect(xml).toContain('<testsuites name="antlion" tests="5" failures="1" errors="2" skipped="0"');
  expect(xml).toContain('<testsuite name="right" tests="2" failures="0" errors="0"');
  expect(xml).toMatch(
    /name="bumping" classname="wrong" time="0"><failure message="A walker shies away from foes." type="wrong-answer">.*secret-board.*Red North 7/s,
  );
  expect(xml).toContain('<error message="compile error" type="compile-error">; expected</error>');
});

test('a rule that lost points fails without a case of its own, and one without cases is skipped', () => {
  const rules = [
    { id: 'grazing', weight: 1, earned: 0.5, cases: 4, passed: 2 },
    { id: 'bumping', weight: 1, earned: 1, cases: 0, passed: 0 },
  ];
  const xml = xmlOf(result([failure({ rule: null })], { rules }));
  expect(xml).toContain('tests="3" failures="2" errors="0" skipped="1"');
  expect(xml).toContain('earned 50% of this rule');
});

test('an accepted program with no scored rule is still one passing test', () => {
  expect(xmlOf(result([], { rules: [] }))).toContain('tests="1" failures="0" errors="0"');
});

testWith('python')('a strict parser reads it, whatever a program printed', () => {
  const input = junitXml(game, [
    { name: `${HOSTILE}\ud800\uffff`, result: result([hostileFailure], { notes: [HOSTILE] }) },
  ]);
  const program =
    'import sys, xml.etree.ElementTree as x; print(*sorted({e.tag for e in x.parse(sys.stdin.buffer).iter()}))';
  const { stdout } = spawnSync('python3', ['-c', program], { input, encoding: 'utf8' });
  expect(stdout.trim()).toBe('failure properties property system-out testcase testsuite testsuites');
});

test('where several answers are right, nothing is marked', () => {
  const xml = junitXml(lenientGame, [{ name: 'one', result: result([failure()]) }]);
  expect(xml).toContain('One right answer\n| Red East 7\nActual\n| Red North 7<');
});
