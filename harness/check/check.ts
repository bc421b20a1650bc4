/** Checks one submission: search, confirm, diagnose, shrink, score. It prints nothing and saves nothing. */

import { together } from '../base/lists.ts';
import type { Suite } from '../cases/suite.ts';
import type { Choice, Game } from '../model/game.ts';
import { settingsFor } from '../model/lab.ts';
import { chosenTasks, rulesFor } from '../model/parts.ts';
import type { Program } from '../model/program.ts';
import { type Checked, type CheckResult, isBreach } from '../model/result.ts';
import type { Settings } from '../model/settings.ts';
import type { Charge } from './charges.ts';
import { isUnplaced, withoutWaived } from './charges.ts';
import { commonGround } from './common-ground.ts';
import { contractFailure, failureOf, runFailures } from './failures.ts';
import type { Findings } from './findings.ts';
import { findingsFor } from './findings.ts';
import { chargedToRest, groupFindings } from './groups.ts';
import { searchGuided } from './guided.ts';
import { JudgedProgram } from './judged-program.ts';
import { checkLab, labResult } from './lab.ts';
import { runNotes, warningsAmong } from './notes.ts';
import { openSubmission, type Submitted } from './open.ts';
import { readingsKept } from './readings-kept.ts';
import { sanitize } from './sanitize/sanitize.ts';
import { Sanitizers } from './sanitize/sanitizers.ts';
import { scoreRules, totalScore } from './score.ts';
import { confirmSample, searchSuite } from './search.ts';
import { scaledBy, shareOf } from './share.ts';
import { withSource } from './source-excerpts.ts';
import { standingsOf } from './standing.ts';

const VARIES =
  'The output varies between runs of one case. Look for the order of a hash table, a random choice, the time, or memory that is never set.';

interface CheckTerms {
  readonly game: Game;
  readonly seed: number;
  readonly settings: Settings;
  readonly sandbox: CheckResult['sandbox'];
}

export interface CheckRequest extends Submitted {
  readonly seed: number;
}

export function unrunResult(
  { game, seed, settings, sandbox }: CheckTerms,
  verdict: 'no-submission' | 'compile-error',
  messages: string,
): CheckResult {
  const exercises = game.exercises?.filter(({ id }) => chosenTasks(game, settings.tasks).includes(id));
  const parts = exercises?.map((exercise) => {
    const terms = { game: exercise.game, seed, settings: settingsFor(exercise, settings), sandbox };
    return { exercise, result: unrunResult(terms, verdict, '') };
  });
  if (parts) return { ...labResult(game, parts), messages };
  const rules = scoreRules(game, settings, {
    casesByRule: new Map(),
    failed: [],
    failures: [],
    standingOf: () => ({ status: 'not-reached', earned: 0 }),
  });
  const nothing = { cases: 0, guided: 0, score: 0, failures: [], notes: [], readings: {}, language: null };
  return { schema: 1, game: game.name, seed, verdict, ...nothing, rules, sandbox, messages };
}

async function examine(
  terms: CheckTerms,
  suite: Suite,
  judged: JudgedProgram<unknown>,
  sanitizers: Sanitizers | undefined,
): Promise<Checked | undefined> {
  const { game, seed, settings, sandbox } = terms;
  const { ruleset, program } = judged;
  const tally = await searchSuite(judged, suite, settings.slowCases);
  const [guided] = await together(searchGuided(judged, tally, terms), confirmSample(judged, tally));
  tally.extra.push(...judged.uncovered);

  const ranking = tally.rankedChoices();
  const best = ranking[0] as Choice;
  const tasks: Findings<unknown>[] = [];
  const found: Charge[] = [];
  for (const task of chosenTasks(game, settings.tasks)) {
    if (judged.outdated) return undefined;
    const findings = await findingsFor(
      { judged, tally, suite, seed, ranking },
      task,
      tasks.flatMap((each) => each.found),
    );
    tasks.push(findings);
    const grouped = await groupFindings(judged, tally.runs(task), findings.choice);
    for (const finding of [...grouped, ...findings.found.map((each) => chargedToRest(game, each))])
      found.push({ ...finding, failure: await failureOf(ruleset, tally, finding, settings) });
    found.push(...runFailures(ruleset, tally, task, best).map((failure) => ({ failure })));
  }
  const standingOf = standingsOf(judged.ground, tally, tasks, settings.waive);
  const { charges: counted, waived } = withoutWaived(game, settings, found, standingOf);
  const evidence = { judged, tally, choice: best, telling: guided.telling };
  const { charges, breach } = sanitizers
    ? await sanitize(sanitizers, evidence, counted)
    : { charges: counted };
  const failures = charges.map(({ failure }) => failure);
  const notes = [...program.notes(), ...judged.habits.notes(), ...(breach ? [breach.note] : [])];
  const breaches = notes.filter((note) => note.breaksContract && settings.strict);
  const first = breach?.run ?? tally.runs()[0];
  if (first && breaches.length > 0)
    failures.push(contractFailure(game, first, breaches.map(({ text }) => text).join(' ')));

  const failed = failures.length > 0 ? tally.failed(best) : [];
  const { casesByRule } = tally;
  const record = { casesByRule, failed: failed.map(({ test }) => test), failures, standingOf };
  const share = failures.some(isBreach) ? undefined : shareOf(game, tally, best);
  const rules = scaledBy(share, scoreRules(game, settings, record));
  const unplaced = charges.filter((charge) => isUnplaced(game, charge)).map(({ failure }) => failure);
  // An empty answer is right now and then, under any reading.
  const showsAny = (task: string): boolean =>
    rulesFor(game, [task]).some((rule) => standingOf(rule).earned > 0);
  const result: CheckResult = {
    schema: 1,
    game: game.name,
    seed,
    cases: tally.ran,
    guided: guided.runs,
    verdict: failures[0]?.verdict ?? 'accepted',
    ...totalScore(game, rules, failures, unplaced),
    failures,
    notes: [
      ...notes.map(({ text }) => text),
      ...(judged.varied ? [VARIES] : []),
      ...waived,
      ...(share ? [share.note] : []),
      ...runNotes(game, tally, best),
    ],
    ...(failures.length > 0 && warningsAmong(notes)),
    rules,
    readings: readingsKept(
      ruleset,
      tally,
      best,
      tasks.filter(({ task }) => showsAny(task)),
    ),
    language: program.language,
    sandbox,
    messages: '',
  };
  if (judged.outdated) return undefined;
  // A right program does not wait for that code to load.
  const locating = failures.length > 0 ? await import('./locate/locate.ts') : undefined;
  const withLines =
    (await locating?.located({ judged, tally, suite, seed, settings }, charges, failures)) ?? [];
  const withCalls = withLines.map((each) =>
    program.callOf && !isBreach(each) && (each.test === undefined || game.tests?.has(each.input))
      ? { ...each, call: program.callOf(each.input) }
      : each,
  );
  return { result: { ...result, failures: withCalls }, failedCases: failed.map(({ position }) => position) };
}

/** Checks a program that is already open, whatever gives its answers. */
export async function checkProgram(terms: CheckTerms, suite: Suite, program: Program): Promise<Checked> {
  const judged = new JudgedProgram(commonGround(terms.game, terms.settings, suite), program);
  const sanitizers = terms.settings.guided ? new Sanitizers(program) : undefined;
  return judged
    .untilSettled(() => examine(terms, suite, judged, sanitizers))
    .finally(() => sanitizers?.close());
}

/** Throws only for a fault of the harness or a missing tool. */
export async function checkSubmission(request: CheckRequest): Promise<Checked> {
  const { game, seed, settings, suite, runner } = request;
  if (game.exercises) return checkLab(request, (own) => checkSubmission({ ...request, ...own }));
  const terms = { game, seed, settings, sandbox: runner.sandbox };
  const opened = await openSubmission(request);
  if (opened.status === 'ready') {
    const { program } = opened;
    const checked = await checkProgram(terms, suite, program).finally(() => program.close());
    return withSource(checked, program.sources);
  }
  const { status, messages, language, notes } = opened;
  const result = {
    ...unrunResult(terms, status, messages),
    language,
    notes: notes.map(({ text }) => text),
    ...warningsAmong(notes),
  };
  return { result, failedCases: [] };
}
