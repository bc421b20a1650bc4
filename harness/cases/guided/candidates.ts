/** Turns proposals into cases that a program may be given, each with the reference's answer. */
import { mapInTurns } from '../../base/meanwhile.ts';
import type { Draw, TestCase } from '../../model/case.ts';
import type { Choice, Family, Game } from '../../model/game.ts';
import { taskOf } from '../../model/parts.ts';
import { HANGS, whyUnfair } from '../../model/readings.ts';
import { redraw } from '../draw-cases.ts';
import { tryCase } from '../read-case.ts';
import { firstSightings } from '../suite.ts';
import type { Proposal, Version } from './proposal.ts';

export interface Candidate<Case> {
  readonly test: TestCase;
  readonly instance: Case;
}

export interface Proposed<Case> extends Candidate<Case> {
  readonly proposal: Proposal;
}

interface Unsolved<Case> {
  readonly instance: Case;
  readonly origin: Omit<TestCase, 'expected'>;
}

/** Of one proposal: the versions that are read, and those that the reference is asked about. */
const [MAX_VERSIONS, MAX_ROUNDS] = [24, 3];
const MAX_HANGS = 2;
/** To read for each proposal, on average. Long inputs would otherwise take all the time. */
const CHARACTERS = 700;

export class Candidates<Case> {
  private readonly isNew = firstSightings();
  private readonly answers = new Map<string, number>();
  private hangs = 0;
  private allowance = 100 * CHARACTERS;

  constructor(
    private readonly game: Game<Case>,
    private readonly pins: Choice,
    private readonly tasks: readonly string[],
  ) {}

  /** The reference keeps hanging on what the search makes, and each time costs a time limit. */
  get areCostly(): boolean {
    return this.hangs >= MAX_HANGS;
  }

  /** Tells it of a case that has been run already. */
  know({ input, expected, task }: TestCase): void {
    this.isNew(input);
    const key = `${task} ${expected}`;
    if (expected.length < 100 && !/\d/.test(expected))
      this.answers.set(key, (this.answers.get(key) ?? 0) + 1);
  }

  isStock({ task, expected }: TestCase): boolean {
    return expected.length < 100 && (this.answers.get(`${task} ${expected}`) ?? 0) >= 3;
  }

  familyOf({ source, draw }: TestCase): Family<Case> | undefined {
    return draw ? this.game.families.find(({ id }) => id === source) : undefined;
  }

  /** In the order of the proposals. One without a legal and new version gives none. */
  async from(proposals: readonly Proposal[]): Promise<Proposed<Case>[]> {
    const made: (Proposed<Case> | undefined)[] = [];
    let waiting = proposals.map((proposal, at) => ({ proposal, at, legal: this.legal(proposal) }));
    for (let round = 0; round < MAX_ROUNDS && waiting.length > 0 && !this.areCostly; round++) {
      const firsts = await mapInTurns(waiting, ({ legal }) => legal.next().value);
      const solved = await Promise.all(firsts.map((first) => first && this.solved(first)));
      waiting = waiting.filter(({ proposal, at }, index) => {
        const candidate = solved[index];
        const isPlain = candidate && (proposal.parent.isStock || !this.isStock(candidate.test));
        if (candidate && (isPlain || (proposal.insists && !made[at]))) made[at] = { ...candidate, proposal };
        return firsts[index] !== undefined && !isPlain;
      });
    }
    return made.filter((each): each is Proposed<Case> => each !== undefined && this.isNew(each.test.input));
  }

  private async solved({ instance, origin }: Unsolved<Case>): Promise<Candidate<Case> | undefined> {
    const reason = await this.game.screen?.(instance, 'roughly');
    if (reason?.includes(HANGS)) this.hangs++;
    if (reason !== undefined) return undefined;
    return { instance, test: { ...origin, expected: await this.game.solve(instance, this.pins) } };
  }

  private *legal({ parent, versions }: Proposal): Generator<Unsolved<Case>, undefined> {
    const { game } = this;
    const { source, rule, input: old } = parent.test;
    let read = 0;
    this.allowance += CHARACTERS;
    for (const version of versions) {
      if (++read > MAX_VERSIONS || !this.paysFor(version, old)) return;
      const found = version === old ? undefined : this.read(version, parent.test);
      if (!found) continue;
      const { instance } = found;
      const task = taskOf(game, instance);
      if (!this.tasks.includes(task) || whyUnfair(game, instance, this.pins) !== undefined) continue;
      if (typeof version === 'string' && !game.admits?.(instance)) continue;
      const input = game.print(instance);
      if (input === old) continue;
      const draw: Draw | null = typeof version === 'string' ? null : version;
      yield {
        instance,
        origin: { input, task, source, draw, rule: game.ruleOf?.(instance) ?? rule },
      };
    }
  }

  affords(length: number): boolean {
    return length <= CHARACTERS || length <= this.allowance;
  }

  private paysFor(version: Version, parent: string): boolean {
    const { length } = typeof version === 'string' ? version : parent;
    if (!this.affords(length)) return false;
    this.allowance -= length > CHARACTERS ? length : 0;
    return true;
  }

  private read(version: Version, parent: TestCase): { instance: Case } | undefined {
    if (typeof version !== 'string')
      return { instance: redraw(this.familyOf(parent) as Family<Case>, version).value };
    return tryCase(this.game, version, this.game.lines?.read);
  }
}
