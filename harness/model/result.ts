/** What a check finds. `check --json` prints this, and `grade` stores it. */
import { RUN_FAILURES } from './program.ts';
import type { Place } from './trace.ts';

export const VERDICTS = ['accepted', 'wrong-answer', ...RUN_FAILURES, 'no-submission'] as const;
export type Verdict = (typeof VERDICTS)[number];

/** `repair`: a proven edit is there. `crash`: the program's own frame. `coverage`: a ranking, so only where to look first. */
export const EVIDENCE = ['repair', 'crash', 'coverage'] as const;

export interface FaultyLine extends Place {
  readonly evidence: (typeof EVIDENCE)[number];
}

/**
 * What an edit changes. `bound`: `<` for `<=`, or an index that is one off. `call`: another function, or a missing `max`.
 * `type`: a wider type or a cast. `text` and `format`: a string's words, spacing or decimal places. `condition`: a test that
 * is negated, dropped or joined by another. `order`: two checks or loops change places, or a statement leaves its loop.
 */
export const EDIT_KINDS = [
  'operator',
  'bound',
  'constant',
  'variable',
  'call',
  'type',
  'initial-value',
  'text',
  'format',
  'missing-statement',
  'extra-statement',
  'condition',
  'order',
] as const;
export type EditKind = (typeof EDIT_KINDS)[number];

/**
 * A proven edit. `before` starts on the line and may run over several. It is empty for an addition, as `after` is for a removal.
 * An addition follows the line and is indented like it, unless it starts with a line feed and an indentation of its own.
 */
export interface Repair extends Place {
  readonly kind: EditKind;
  readonly before: string;
  readonly after: string;
}

/** Lines of a file that was handed in, from `line` on: a faulty one, and two to either side. A long one is cut, and ends with "…". */
export interface SourceExcerpt extends Place {
  readonly text: string;
}

export interface Failure {
  readonly verdict: Verdict;
  readonly task: string;
  /** Null only where no rule of the game is at issue: a breach of the contract under `--strict`, a crash or a limit. */
  readonly rule: string | null;
  /** What the program does, in words that fit every such case. Absent where the game gives none. */
  readonly title?: string;
  /** The name of the assignment's own test, if it is one. A long one's input and outputs are then cut. */
  readonly test?: string;
  /** None of the usual cases broke its rule. Absent otherwise. */
  readonly guided?: true;
  readonly input: string;
  /** Where the input is a call: that call, as it can be pasted into the program. */
  readonly call?: string;
  readonly expected: string;
  readonly actual: string;
  /** The sentence of the known mistake that explains it. */
  readonly diagnosis: string | null;
  /** That mistake's id. */
  readonly mistake: string | null;
  /** What is wrong on this case, in one sentence. */
  readonly reason: string;
  /** The program's own messages. */
  readonly messages: string;
  /** The readings under which `expected` and `reason` hold. Absent where they are the engine's. */
  readonly readings?: Readonly<Record<string, string>>;
  /** Other cases that the failure rests on. */
  readonly related: readonly { readonly input: string; readonly actual: string }[];
  /** The line that `reason` names from a sanitized run. For a variable that was never set, `declared` is where it is declared. */
  readonly sanitizer?: Place & { readonly what: string; readonly declared?: Place };
  /** At most three, the likeliest first; none where the evidence is flat. Absent, like `repair`, in results of earlier releases. */
  readonly lines?: readonly FaultyLine[];
  /** Null when none was proven. */
  readonly repair?: Repair | null;
  /** Two or three edits that mend it only together, each placed in the source as it was handed in. `repair` is then null. */
  readonly jointRepair?: readonly Repair[];
  /** The program's own source round `lines`. Absent where there is none to show. */
  readonly source?: readonly SourceExcerpt[];
}

/** The edits that are proven to mend it, if any. */
export function repairsOf({
  repair,
  jointRepair = [],
}: Pick<Failure, 'repair' | 'jointRepair'>): readonly Repair[] {
  return repair ? [repair] : jointRepair;
}

/** Beside a proven repair, a ranking adds little: its line is named, but not shown. */
export function isOutweighed({ evidence }: FaultyLine, { lines = [] }: Failure): boolean {
  return evidence === 'coverage' && lines.some((each) => each.evidence === 'repair');
}

/** A breach of the contract is about the whole program, and its case is only an example. */
export function isBreach({ rule, verdict }: Pick<Failure, 'rule'> & Partial<Failure>): boolean {
  return rule === null && (verdict === undefined || verdict === 'wrong-answer');
}

/** `not-reached`: the program never got far enough to show it. `not-tested`: no case of the run could. */
export const RULE_STATUSES = ['kept', 'broken', 'not-reached', 'not-tested', 'waived'] as const;
export type RuleStatus = (typeof RULE_STATUSES)[number];

export interface RuleScore {
  readonly id: string;
  readonly weight: number;
  /** From 0 to 1. */
  readonly earned: number;
  /** The cases aimed at this rule, and how many of them were answered rightly. */
  readonly cases: number;
  readonly passed: number;
  /** Absent in a result of release 0.1.0. */
  readonly status?: RuleStatus;
}

/** A rule that was kept may still earn only a share, as far as the program got the cases right. */
export function isKept({ earned, status }: Pick<RuleScore, 'earned' | 'status'>): boolean {
  return earned === 1 || (status === 'kept' && earned > 0);
}

export interface ExerciseScore {
  /** It is the `task` of its failures, and begins the ids of its rules. */
  readonly id: string;
  readonly title: string;
  /** What a full score on it is worth, beside the others. */
  readonly points: number;
  readonly verdict: Verdict;
  readonly score: number;
}

export interface CheckResult {
  readonly schema: 1;
  readonly game: string;
  readonly seed: number;
  /** Distinct cases of the suite that the program ran. */
  readonly cases: number;
  /** The runs that the guided search made. Absent in a result of release 0.1.0. */
  readonly guided?: number;
  readonly verdict: Verdict;
  /** From 0 to 1. */
  readonly score: number;
  /** What crashes and limits took off the score, beside the rules. Absent when nothing. */
  readonly penalty?: number;
  /** Only of a lab. */
  readonly exercises?: readonly ExerciseScore[];
  /** One for each distinct mistake. */
  readonly failures: readonly Failure[];
  /** What the program's author should know, but that did not change the verdict. */
  readonly notes: readonly string[];
  /** The notes that whoever grades should act on, such as a module that is not installed. Absent when there are none. */
  readonly warnings?: readonly string[];
  readonly rules: readonly RuleScore[];
  /** The value that the program keeps to, for each open point on which its answers gave evidence. */
  readonly readings: Readonly<Record<string, string>>;
  readonly language: string | null;
  readonly sandbox: 'bubblewrap' | 'none';
  /** The compiler's messages, or why there was nothing to run. */
  readonly messages: string;
}

export interface Checked {
  readonly result: CheckResult;
  /** Positions in the suite of the cases that failed. */
  readonly failedCases: readonly number[];
}
