/** Gives each failure of a result its likeliest lines, and the edit that mends it where one is proven. */
import { debuglog } from 'node:util';
import type { Program } from '../../model/program.ts';
import { type Failure, type FaultyLine, isBreach, repairsOf } from '../../model/result.ts';
import { grammarOf } from '../../programs/languages/list.ts';
import { type Code, readCode } from '../../source/repairs/code.ts';
import { asRepair } from '../../source/repairs/proposals.ts';
import type { Charge } from '../charges.ts';
import { chanceScores } from './chance.ts';
import { leading, MOST_LINES } from './rank.ts';
import { search } from './search.ts';
import { type Checking, Session } from './session.ts';
import { keyOf } from './spectrum.ts';
import { Target } from './target.ts';

type Located = Required<Pick<Failure, 'lines' | 'repair'>> & Pick<Failure, 'jointRepair'>;

const NOWHERE: Located = { lines: [], repair: null };
/** Edits are tried for so many failures, and traces read for so many. */
const [MOST_MENDED, MOST_RANKED] = [6, 12];
/** Parsing more than this would cost more than the check. */
const MAX_CHARACTERS = 300_000;

class Locator {
  readonly found = new Map<Failure, Located>();

  constructor(private readonly session: Session) {}

  async locate(charges: readonly Charge[]): Promise<void> {
    const { session, found } = this;
    const placed = charges.filter(({ failure }) => !isBreach(failure) && failure.verdict !== 'compile-error');
    let open = placed.flatMap(({ failure, run, choice, fault }) =>
      run && choice && fault ? new Target(session, { failure, run, choice, fault }) : [],
    );
    // A task that is never right may not be written at all, and gets what is left of the budget.
    const isBegun = (target: Target): number =>
      Number(
        session.checking.tally
          .runs(target.run.test.task)
          .some((run) => run.outcome.output.trim() !== '' && target.isRight(run)),
      );
    open.sort((one, other) => isBegun(other) - isBegun(one));
    for (const { run } of open) session.runs.set(run.test.input, run);
    for (let searched = 0; searched < MOST_RANKED; searched++) {
      const waiting = open.filter(({ failure }) => !found.has(failure));
      const [target] = waiting;
      if (!target) break;
      target.others = open.filter((other) => other !== target);
      const located = await this.search(
        target,
        searched < MOST_MENDED ? 1 / Math.min(waiting.length, MOST_MENDED - searched) : 0,
      );
      // One mistake may show as several failures.
      const mended =
        repairsOf(located).length > 0 ? open.filter((each) => each === target || each.isGone) : [];
      for (const { failure } of [target, ...mended]) found.set(failure, located);
      open = open.filter((each) => !mended.includes(each));
    }
    for (const { failure } of placed.filter(({ run }) => !run)) {
      const keys = leading(await chanceScores(session, failure, await session.built('traced')));
      found.set(failure, { lines: keys.map((key) => this.lineAt(key, 'coverage')), repair: null });
    }
  }

  private lineAt(key: string, evidence: FaultyLine['evidence']): FaultyLine {
    const name = key.slice(key.indexOf(' ') + 1);
    const file = this.session.codes.find((each) => each.name === name)?.givenName ?? name;
    return { file, line: Number.parseInt(key, 10), evidence };
  }

  private async search(target: Target, share: number): Promise<Located> {
    const { session } = this;
    const { ranked, crash, proven } = await search(session, target, share);
    if (proven) await session.adopt(proven);
    const edits = proven?.edits ?? [];
    const mended = edits.map(keyOf);
    const lines = [...new Set([...mended, ...ranked])]
      .slice(0, MOST_LINES)
      .map((key) => this.lineAt(key, mended.includes(key) ? 'repair' : key === crash ? 'crash' : 'coverage'));
    const repairs = edits.map((edit) => {
      const code = session.codeOf(edit);
      return { ...asRepair(edit, code), file: code.givenName ?? code.name };
    });
    return repairs.length > 1
      ? { lines, repair: null, jointRepair: repairs }
      : { lines, repair: repairs[0] ?? null };
  }
}

async function codesOf({ sources = [], builtAs }: Program): Promise<Code[]> {
  const codes: Code[] = [];
  let left = builtAs ? MAX_CHARACTERS : -1;
  for (const source of sources) {
    const grammar = grammarOf(source.name);
    left -= source.text.length;
    const code = grammar && left >= 0 && (await readCode(source, grammar));
    if (code) codes.push(code);
  }
  return codes;
}

/** Never throws: a failure that could not be located has no lines. */
export async function located(
  checking: Checking,
  charges: readonly Charge[],
  failures: readonly Failure[],
): Promise<Failure[]> {
  const isWanted = checking.settings.locate ?? process.env.ANTLION_LOCATE !== 'off';
  let found: ReadonlyMap<Failure, Located> = new Map();
  try {
    const codes = charges.length > 0 && isWanted ? await codesOf(checking.judged.program) : [];
    if (codes.length > 0) {
      const session = new Session(checking, codes);
      const locator = new Locator(session);
      found = locator.found;
      await locator.locate(charges).finally(() => session.close());
    }
  } catch (error) {
    // The verdict is settled, and is worth more than a line.
    debuglog('antlion')('locating failed: %O', error);
  }
  return failures.map((failure) => ({ ...failure, ...(found.get(failure) ?? NOWHERE) }));
}
