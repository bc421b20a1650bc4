/** Judges one student on the frozen terms. */

import { VERSION } from '../../base/package.ts';
import type { TestCase } from '../../cases/suite.ts';
import { checkSubmission, unrunResult } from '../../check/check.ts';
import type { Game } from '../../model/game.ts';
import type { Runner } from '../../model/program.ts';
import type { Checked } from '../../model/result.ts';
import { type HandedIn, withHandedIn } from '../download/download.ts';
import type { StudentEntry } from '../download/students.ts';
import { applyRubric, unearnedRubric } from '../rubric/rubric.ts';
import { rubricFolder, type Terms } from './frozen.ts';
import type { RubricCheck } from './results.ts';
import { type Recall, savedCheckSchema, savedRubricSchema } from './saved.ts';
import { keysOf } from './terms.ts';

export interface Grading {
  /** The results folder. */
  readonly results: string;
  readonly game: Game;
  readonly terms: Terms;
  readonly suite: readonly TestCase[];
  readonly runner: Runner;
  readonly recall: Recall;
}

export interface Judged extends Checked {
  readonly content: string | null;
  readonly rubric: readonly RubricCheck[];
  readonly versions: Readonly<Record<string, string>>;
  /** True when nothing had to be run. */
  readonly reused: boolean;
}

function nothingToRun({ game, terms: { seed, settings }, runner }: Grading, reason: string): Judged {
  const result = unrunResult({ game, seed, settings, sandbox: runner.sandbox }, 'no-submission', reason);
  const rubric = unearnedRubric(settings.rubric);
  return { result, failedCases: [], content: null, rubric, versions: {}, reused: true };
}

async function judgeFiles(grading: Grading, handedIn: HandedIn & { status: 'unpacked' }): Promise<Judged> {
  const { results, game, terms, suite, runner, recall } = grading;
  const { folder, files, content, notes } = handedIn;
  const { seed, settings } = terms;
  const keys = keysOf(terms);
  const check = await recall(`${content}-${keys.check}`, savedCheckSchema, async () => ({
    version: 1,
    ...(await checkSubmission({ game, suite, seed, settings, runner, path: folder })),
    versions: { antlion: VERSION, node: process.versions.node, ...runner.versions() },
  }));
  const { result, failedCases, versions } = check.value;
  const unearned = unearnedRubric(settings.rubric);
  const rubric =
    unearned.length === 0 || result.verdict === 'no-submission'
      ? undefined
      : await recall(`${content}-rubric-${keys.rubric}`, savedRubricSchema, async () => ({
          version: 1,
          checks: await applyRubric(settings.rubric, {
            folder,
            files,
            runner,
            tools: rubricFolder(results, terms),
          }),
        }));
  return {
    result: { ...result, notes: [...notes, ...result.notes] },
    failedCases,
    content,
    rubric: rubric?.value.checks ?? unearned,
    versions,
    reused: check.reused && rubric?.reused !== false,
  };
}

/** Without an entry, the student is only on the roster. Throws for a fault of the harness. */
export async function judgeEntry(grading: Grading, entry: StudentEntry | undefined): Promise<Judged> {
  if (!entry) return nothingToRun(grading, 'Nothing was handed in.');
  return withHandedIn(entry, async (handedIn) => {
    if (handedIn.status === 'refused') return nothingToRun(grading, handedIn.reason);
    if (handedIn.files.length > 0) return judgeFiles(grading, handedIn);
    return nothingToRun(grading, ['The submission holds no files.', ...handedIn.notes].join(' '));
  });
}
