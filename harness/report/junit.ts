/** JUnit XML: a suite per program, and in it a test case per rule. */

import { abridged, percent } from '../base/text.ts';
import type { Game } from '../model/game.ts';
import type { CheckResult, Failure, Verdict } from '../model/result.ts';
import { painter } from './draw/ansi.ts';
import { type Content, type Markup, markup } from './draw/markup.ts';
import { hasSeveralAnswers } from './from-input.ts';
import { comparisonLines, unmarkedLines } from './text/comparison.ts';
import { sourceSections } from './text/source.ts';
import { NOT_REACHED, ONLY_GUIDED, ruleName, verdictName } from './wording.ts';

interface JunitCase {
  readonly name: string;
  /** Absent when it passed. */
  readonly problem?: {
    readonly kind: 'failure' | 'error' | 'skipped';
    readonly type?: Verdict;
    readonly message: string;
    readonly details: string;
  };
}

const MOST_LINES = 400;

function failed(name: string, type: Verdict, message: string, details: string): JunitCase {
  return { name, problem: { kind: type === 'wrong-answer' ? 'failure' : 'error', type, message, details } };
}

function detailsOf(failure: Failure, game: Game): string {
  const { diagnosis, reason, guided, input, expected, actual, messages } = failure;
  const outputs = hasSeveralAnswers(game, input) ? unmarkedLines : comparisonLines;
  const comparison = outputs(expected, actual, painter(false)).join('\n');
  return [
    diagnosis,
    reason,
    guided && ONLY_GUIDED,
    input && `Input:\n${abridged(input, MOST_LINES)}`,
    comparison && `Output:\n${comparison}`,
    messages.trim() && `The program's messages:\n${abridged(messages, MOST_LINES)}`,
    sourceSections(failure, painter(false)).join('\n').trim(),
  ]
    .filter(Boolean)
    .join('\n\n');
}

function ruleCase(result: CheckResult, id: string | null, game: Game): JunitCase {
  const failures = result.failures.filter(({ rule }) => rule === id);
  const [first] = failures;
  const name = ruleName(id, first?.verdict);
  if (first) {
    return failed(
      name,
      first.verdict,
      first.diagnosis ?? first.reason,
      failures.map((each) => detailsOf(each, game)).join('\n\n'),
    );
  }
  const score = result.rules.find((rule) => rule.id === id);
  if (score && score.earned < 1 && result.verdict !== 'accepted') {
    const message =
      score.status === 'not-reached'
        ? `not reached. ${NOT_REACHED}`
        : `earned ${percent(score.earned)} of this rule`;
    return failed(name, result.verdict, message, '');
  }
  if (score?.status === 'waived')
    return { name, problem: { kind: 'skipped', message: 'waived', details: '' } };
  if (score?.cases !== 0) return { name };
  return { name, problem: { kind: 'skipped', message: 'no case was aimed at this rule', details: '' } };
}

function casesOf(result: CheckResult, game: Game): JunitCase[] {
  const { verdict } = result;
  const whole = failed('submission', verdict, verdictName(verdict), abridged(result.messages, MOST_LINES));
  if (verdict !== 'accepted' && result.failures.length === 0) return [whole];
  const rules = new Set([...result.rules.map(({ id }) => id), ...result.failures.map(({ rule }) => rule)]);
  return rules.size === 0 ? [{ name: 'submission' }] : [...rules].map((id) => ruleCase(result, id, game));
}

/** Times are zero, so that the same results give the same file. */
function counts(cases: readonly JunitCase[]): Markup {
  const count = (kind: string): number => cases.filter(({ problem }) => problem?.kind === kind).length;
  return markup`tests="${cases.length}" failures="${count('failure')}" errors="${count('error')}" skipped="${count('skipped')}" time="0"`;
}

function caseXml({ name, problem }: JunitCase, suite: string): Markup {
  const child =
    problem &&
    markup`<${problem.kind} message="${problem.message}"${problem.type && markup` type="${problem.type}"`}>${problem.details}</${problem.kind}>`;
  return markup`<testcase name="${name}" classname="${suite}" time="0">${child}</testcase>\n`;
}

function suiteXml(name: string, result: CheckResult, cases: readonly JunitCase[]): Content {
  const { game, seed, verdict } = result;
  const properties = Object.entries({
    game,
    seed,
    cases: result.cases,
    ...(result.guided ? { guided: result.guided } : {}),
    verdict,
    score: percent(result.score),
  });
  return markup`<testsuite name="${name}" ${counts(cases)}>
    <properties>${properties.map(([key, value]) => markup`<property name="${key}" value="${String(value)}"/>`)}</properties>
    ${cases.map((each) => caseXml(each, name))}${result.notes.length > 0 && markup`<system-out>${result.notes.join('\n')}</system-out>\n`}</testsuite>\n`;
}

export function junitXml(
  game: Game,
  suites: readonly { readonly name: string; readonly result: CheckResult }[],
): string {
  const all = suites.map((suite) => ({ ...suite, cases: casesOf(suite.result, game) }));
  return markup`<?xml version="1.0" encoding="UTF-8"?>
    <testsuites name="antlion" ${counts(all.flatMap(({ cases }) => cases))}>
    ${all.map(({ name, result, cases }) => suiteXml(name, result, cases))}</testsuites>\n`.source;
}
