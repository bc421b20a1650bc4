/** Who was late, what it costs, and which files count. Whatever had to be assumed is said. */
import { plural } from '../../base/text.ts';
import {
  DAY,
  endOf,
  instantOf,
  instantText,
  type Moment,
  offsetOf,
  readMoment,
  readSpan,
  spanText,
} from '../../base/time.ts';
import type { LatePolicy } from '../../model/late.ts';
import { rounded } from '../../model/points.ts';
import type { Listed } from '../../programs/archives/listed.ts';
import { historyIn, withHistory } from '../download/history.ts';
import type { Member } from '../gradebook/members.ts';
import type { Arrival } from '../gradebook/worksheet-times.ts';
import { type Adjustment, byId } from '../student.ts';
import type { Extension } from './extensions.ts';

export interface LateTerms {
  readonly policy: LatePolicy;
  readonly fullMarks: number;
  readonly extensions: ReadonlyMap<string, Extension>;
  /** From Moodle's worksheet. */
  readonly arrivals: ReadonlyMap<string, Arrival>;
}

/** A student's work as it counts. */
export interface Received {
  /** Absent when they handed in nothing. */
  readonly items?: readonly Listed[];
  readonly late: boolean;
  readonly penalties: readonly Adjustment[];
  /** Of a clone: the commit that the items are from, and a word on it for the student. */
  readonly commit?: string;
  readonly notes: readonly string[];
}

const DOUBTS = {
  untimed:
    'nothing says when these handed in, so they count as on time; give --worksheet for Moodle, unpacked clones for git, or a column "submitted" in --extensions',
  unread: "the worksheet's status and date cannot be read, so these count as on time; download it in English",
  oneDay:
    'marked late by the site, which does not say by how much, so one day is charged; a column "submitted" in --extensions gives the time',
  excused:
    'marked late by the site, which does not say by how much, so their grace or extension may cover it and nothing is charged; a column "submitted" in --extensions gives the time',
  unmarked:
    'late by your deadline, and on time by Moodle; if they have an override there, give them a row in --extensions',
  undated: 'the site gives their time and no due date, so these count as on time; give --deadline',
  leftOut:
    'these have commits after their deadline, which were not graded; a row in --extensions lets a later one count',
  free: 'late, which costs nothing without --late-per-day',
} as const;

export class Lateness {
  private readonly doubts = new Map<keyof typeof DOUBTS, Member[]>();
  private readonly deadline: Moment | undefined;
  private readonly zone: number | undefined;
  private readonly grace: number;

  constructor(private readonly terms: LateTerms) {
    const { deadline = '', grace = '' } = terms.policy;
    this.deadline = readMoment(deadline);
    this.zone = this.deadline && offsetOf(this.deadline);
    this.grace = readSpan(grace) ?? 0;
  }

  warnings(): string[] {
    return Object.entries(DOUBTS).flatMap(([kind, text]) => {
      const members = this.doubts.get(kind as keyof typeof DOUBTS)?.toSorted(byId);
      return members ? `${text}: ${members.map(({ id }) => id).join(', ')}` : [];
    });
  }

  /** A commit's files last for as long as `use` runs. */
  receive<Result>(member: Member, use: (received: Received) => Promise<Result>): Promise<Result> {
    const { items } = member.handIn ?? {};
    if (!items) return use({ late: false, penalties: [], notes: [] });
    const { until, by } = this.terms.extensions.get(member.id) ?? {};
    const granted = until
      ? `until ${instantText(instantOf(until, this.zone), this.zone ?? 0)}`
      : by && `of ${spanText(by)}`;
    const notes = granted ? [`An extension ${granted} was counted.`] : [];
    const [due, place] = [this.dueOf(member), historyIn(items)];
    if (due === undefined || place === undefined) return use({ items, notes, ...this.charged(member) });
    return withHistory(place, async ({ commits, filesAt }) => {
      const inTime = commits.findIndex(({ time }) => time <= due);
      const chosen = commits[inTime] ?? (this.terms.policy.perDay === undefined ? undefined : commits[0]);
      const at = (time: number): string => instantText(time, this.zone ?? 0);
      if (!chosen)
        return use({ items: [], late: true, penalties: [], notes: [`No commit was made by ${at(due)}.`] });
      if (inTime > 0) this.doubt('leftOut', member);
      const later = inTime > 0 ? ` The deadline leaves out ${plural(inTime, 'later commit')}.` : '';
      return use({
        items: await filesAt(chosen.hash),
        commit: chosen.hash,
        notes: [...notes, `Commit ${chosen.hash.slice(0, 7)} of ${at(chosen.time)} was graded.${later}`],
        ...this.penaltyFor(member, chosen.time - due),
      });
    });
  }

  private doubt(kind: keyof typeof DOUBTS, member: Member): void {
    const isAsked = Object.keys(this.terms.policy).length > 0;
    if (isAsked) this.doubts.set(kind, [...(this.doubts.get(kind) ?? []), member]);
  }

  /** The last instant that is on time. */
  private dueOf({ id }: Member): number | undefined {
    if (!this.deadline) return undefined;
    const { until, by = 0 } = this.terms.extensions.get(id) ?? {};
    const granted = this.terms.arrivals.get(id)?.until;
    const dates = [until, granted && endOf(granted)].flatMap((each) =>
      each ? instantOf(each, this.zone) : [],
    );
    return Math.max(instantOf(this.deadline) + by, ...dates) + this.grace;
  }

  private charged(member: Member): Pick<Received, 'late' | 'penalties'> {
    const { id, handIn } = member;
    const [extension, arrival] = [this.terms.extensions.get(id), this.terms.arrivals.get(id)];
    const [due, at] = [this.dueOf(member), extension?.submitted ?? arrival?.at ?? handIn?.at];
    if (due !== undefined && at) {
      const lateBy = instantOf(at, this.zone) - due;
      if (lateBy > 0 && arrival?.lateBy === 0 && !extension) this.doubt('unmarked', member);
      return this.penaltyFor(member, lateBy);
    }
    if (arrival?.lateBy !== undefined) {
      const allowed =
        due === undefined ? (extension?.by ?? 0) + this.grace : due - instantOf(this.deadline as Moment);
      return this.penaltyFor(member, arrival.lateBy - allowed);
    }
    if (!handIn?.late) {
      if (!handIn?.site?.marksLate && !(at && !arrival)) this.doubt(arrival ? 'unread' : 'untimed', member);
      else if (at) this.doubt('undated', member);
      return { late: false, penalties: [] };
    }
    const isExcused = this.grace > 0 || extension !== undefined;
    if (this.terms.policy.perDay) this.doubt(isExcused ? 'excused' : 'oneDay', member);
    return isExcused
      ? { late: !extension, penalties: [] }
      : this.penaltyFor(member, DAY, 'Marked late, and counted as one day');
  }

  private penaltyFor(
    member: Member,
    lateBy: number,
    what = `${spanText(lateBy)} late`,
  ): Pick<Received, 'late' | 'penalties'> {
    const { perDay, cap = 1 } = this.terms.policy;
    if (lateBy > 0 && perDay === undefined) this.doubt('free', member);
    if (lateBy <= 0 || !perDay || cap === 0) return { late: lateBy > 0, penalties: [] };
    const days = Math.ceil(lateBy / DAY);
    const shown = (share: number): string => `${rounded(100 * share)}%`;
    const capped = rounded(days * perDay) > cap ? `, and at most ${shown(cap)}` : '';
    const reason = `${what}: ${shown(perDay)} of full marks for ${days === 1 ? '1 day' : `each of ${days} days`} begun${capped}`;
    const points = -Math.round(100 * Math.min(cap, days * perDay) * this.terms.fullMarks) / 100;
    return { late: true, penalties: [{ points, reason, forLateness: true }] };
  }
}

/** For the teacher to check before publishing. */
export function policySentence({ deadline, grace, perDay, cap }: LatePolicy): string {
  const parts = [
    deadline ? `due by ${deadline}` : "due by the site's own date",
    grace && `${spanText(readSpan(grace) ?? 0)} of grace`,
    perDay !== undefined && `${rounded(100 * perDay)}% a day`,
    cap !== undefined && `at most ${rounded(100 * cap)}%`,
  ];
  return parts.filter(Boolean).join(', ');
}
