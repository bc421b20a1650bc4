/** Judges one student on the frozen terms. */

import { VERSION } from '../../base/package.ts';
import { checkSubmission, unrunResult } from '../../check/check.ts';
import type { TestCase } from '../../model/case.ts';
import type { Game } from '../../model/game.ts';
import type { Runner } from '../../model/program.ts';
import type { Checked } from '../../model/result.ts';
import type { Listed } from '../../programs/archives/listed.ts';
import { type HandedIn, withHandedIn } from '../download/files.ts';
import type { RubricCheck } from '../rubric/result.ts';
import { applyRubric, unearnedRubric } from '../rubric/rubric.ts';
import type { Terms } from './frozen.ts';
import { type Recall, savedCheckSchema, savedRubricSchema } from './saved.ts';

export interface Grading {
  /** The folder of the rubric command's files. */
  readonly tools: string;
  readonly game: Game;
  readonly terms: Pick<Terms, 'seed' | 'settings'>;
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
  const { tools, game, terms, suite, runner, recall } = grading;
  const { folder, files, content, notes } = handedIn;
  const { seed, settings } = terms;
  const check = await recall('check', content, savedCheckSchema, async () => ({
    version: 1,
    ...(await checkSubmission({ game, suite, seed, settings, runner, path: folder })),
    versions: { antlion: VERSION, node: process.versions.node, ...runner.versions() },
  }));
  const { result, failedCases, versions } = check.value;
  const unearned = unearnedRubric(settings.rubric);
  const rubric =
    unearned.length === 0 || result.verdict === 'no-submission'
      ? undefined
      : await recall('rubric', content, savedRubricSchema, async () => ({
          version: 1,
          checks: await applyRubric(settings.rubric, {
            folder,
            files,
            runner,
            tools,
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

/** Without files, the student is only on the roster. `inspect` is shown their folder. Throws for a fault of the harness. */
export async function judgeStudent(
  grading: Grading,
  items: readonly Listed[] | undefined,
  inspect?: (folder: string) => Promise<void>,
): Promise<Judged> {
  if (!items) return nothingToRun(grading, 'Nothing was handed in.');
  return withHandedIn(items, async (handedIn) => {
    if (handedIn.status === 'refused') return nothingToRun(grading, handedIn.reason);
    await inspect?.(handedIn.folder);
    if (handedIn.files.length > 0) return judgeFiles(grading, handedIn);
    return nothingToRun(grading, ['The submission holds no files.', ...handedIn.notes].join(' '));
  });
}
