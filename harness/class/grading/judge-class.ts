/** Judges everybody, a few at a time. Only the verdicts are kept, so memory hardly grows with the class. */
import { GameError, messageOf } from '../../base/errors.ts';
import { VERSION } from '../../base/package.ts';
import type { Member } from '../gradebook/members.ts';
import type { Lateness } from '../late/lateness.ts';
import type { Adjustment } from '../student.ts';
import { byId } from '../student.ts';
import type { Copies } from './copies.ts';
import { caseTally } from './doubtful-cases.ts';
import { kindTally } from './doubtful-kinds.ts';
import { type Grading, judgeStudent } from './judge.ts';
import { toSubmission } from './points.ts';
import type { ClassResults, DoubtfulCase, DoubtfulKind, Submission, Ungraded } from './results.ts';
import { SaveError } from './saved.ts';

export interface ClassRequest {
  readonly members: readonly Member[];
  readonly adjustments: ReadonlyMap<string, readonly Adjustment[]>;
  readonly lateness: Lateness;
  readonly copies: Copies;
  readonly jobs: number;
  progress(done: number, total: number): void;
}

export interface JudgedClass {
  readonly results: ClassResults;
  readonly doubtfulCases: readonly DoubtfulCase[];
  readonly doubtfulKinds: readonly DoubtfulKind[];
  /** The submissions that had to be run this time. */
  readonly judged: number;
  readonly warnings: readonly string[];
}

/** Students wait for their turns in this process and at the solution, so a few more keep several jobs busy. */
const WAITING = 3;

/** Each once, with the students whom it concerns. */
function warningsOfChecks(all: readonly Submission[]): string[] {
  const ids = new Map<string, string[]>();
  for (const { id, warnings = [] } of all) {
    for (const warning of warnings) ids.set(warning, [...(ids.get(warning) ?? []), id]);
  }
  return [...ids].map(([warning, each]) => `${each.join(', ')}: ${warning}`);
}

function warningsAbout(versions: ReadonlyMap<string, Set<string>>, all: readonly Submission[]): string[] {
  const mixed = [...versions].flatMap(([tool, used]) => (used.size > 1 ? tool : []));
  const commands = all.flatMap(({ rubric }) => rubric.filter(({ id }) => id === 'command'));
  const ran = commands.filter(({ earned, findings }) => earned > 0 || findings.length > 0);
  const [first] = ran[0]?.findings ?? [];
  const broken = first && ran.every(({ earned, findings }) => earned === 0 && findings[0]?.file === null);
  return [
    ...(all.some(({ verdict }) => verdict !== 'no-submission')
      ? []
      : ['no program was found in any submission']),
    ...warningsOfChecks(all),
    ...mixed.map(
      (tool) => `submissions were judged with different versions of ${tool}; --regrade evens that out`,
    ),
    ...(broken
      ? [`the rubric command failed for everybody, and may itself be broken. ${first.message}`]
      : []),
  ];
}

export async function judgeClass(grading: Grading, request: ClassRequest): Promise<JudgedClass> {
  const { seed, settings } = grading.terms;
  const submissions: Submission[] = [];
  const ungraded: Ungraded[] = [];
  const tally = caseTally(grading.suite);
  const kinds = kindTally(grading.game, grading.suite);
  const versions = new Map<string, Set<string>>();
  const waiting = request.members.toReversed();
  let judged = 0;
  let stop: Error | undefined;

  async function judge(member: Member): Promise<void> {
    const inspect = request.copies.inspectorFor(member);
    const { outcome, late, penalties, commit, notes } = await request.lateness.receive(
      member,
      async (received) => ({
        ...received,
        outcome: await judgeStudent(grading, received.items, inspect),
      }),
    );
    submissions.push(
      toSubmission(
        { ...member, late, commit, handedIn: member.handIn !== undefined },
        { ...outcome, result: { ...outcome.result, notes: [...notes, ...outcome.result.notes] } },
        [...penalties, ...(request.adjustments.get(member.id) ?? [])],
        settings.points,
      ),
    );
    tally.add(outcome);
    kinds.add(outcome);
    if (!outcome.reused) judged++;
    for (const [tool, version] of Object.entries(outcome.versions)) {
      versions.set(tool, (versions.get(tool) ?? new Set<string>()).add(version));
    }
  }

  async function work(): Promise<void> {
    for (let member = waiting.pop(); member && !stop; member = waiting.pop()) {
      try {
        await judge(member);
      } catch (error) {
        if (error instanceof SaveError || error instanceof GameError) stop ??= error;
        ungraded.push({ id: member.id, name: member.name, late: member.late, fault: messageOf(error) });
      }
      request.progress(submissions.length + ungraded.length, request.members.length);
    }
  }

  request.progress(0, request.members.length);
  await Promise.all(Array.from({ length: request.jobs > 1 ? request.jobs + WAITING : 1 }, work));
  if (stop) throw stop;
  submissions.sort(byId);
  const used = [...versions].map(([tool, each]) => [tool, [...each].sort().join(', ')]).sort();
  return {
    results: {
      ...({ schema: 1, game: grading.game.name, seed, cases: grading.suite.length, settings } as const),
      versions: { antlion: VERSION, ...Object.fromEntries(used) },
      submissions,
      ungraded: ungraded.sort(byId),
      copies: request.copies.groups(),
    },
    doubtfulCases: tally.doubtful(),
    doubtfulKinds: kinds.doubtful(),
    judged,
    warnings: [
      ...warningsAbout(versions, submissions),
      ...request.lateness.warnings(),
      ...request.copies.warnings,
    ],
  };
}
