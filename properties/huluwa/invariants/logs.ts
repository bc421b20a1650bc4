/** Laws of whole logs. */
import { drawDeaths } from '../../../engine/huluwa/battle.ts';
import { startOf } from '../../../engine/huluwa/field.ts';
import { actionOf, lineText, parse, parseLog, print, printLog } from '../../../engine/huluwa/format.ts';
import { lineOf, playLine, replay } from '../../../engine/huluwa/replay.ts';
import { reportOf } from '../../../engine/huluwa/solve.ts';
import {
  type Case,
  isGarbled,
  LEVELS,
  type LegalLog,
  type Log,
  sideOf,
} from '../../../engine/huluwa/vocabulary.ts';
import { Random } from '../../../engine/random.ts';
import type { Invariant, Solver } from '../../../harness/game.ts';
import { linesOf } from '../../shared/answer.ts';
import { product } from '../../shared/lists.ts';
import { lineRefused } from '../common/answer.ts';
import { Fights } from '../judge/chance.ts';
import type { RuleId } from '../rules.ts';

/** What is wrong. `log` is the legal part of the case's log. */
type Law = (log: LegalLog, solve: Solver<Case>, subject: Case) => Promise<string | false> | string | false;

const DRAWS = 200;
/** `verify` may test millions of cases, so each gets a far higher bar than a whole run of a program. */
const ALARM = 1e15;

const LAST_LEVEL = startOf(LEVELS.length - 1).living;
const ONE_OF_EACH = LAST_LEVEL.filter((unit) => unit === LAST_LEVEL.find(({ kind }) => kind === unit.kind));
const ENEMIES = product(ONE_OF_EACH, ONE_OF_EACH).filter(([one, other]) => sideOf(one) !== sideOf(other));

/** A field of a line, and a word that it cannot hold. */
const MISFITS: readonly [field: number, word: string][] = [
  [1, '16'],
  [2, '-2'],
  [3, '2'],
  [4, '-2'],
  [5, 'no'],
  [6, 'false false'],
];

function replayed(log: Log): Case {
  return { task: 'replay', log };
}

function prefix(log: LegalLog, length: number): LegalLog {
  return { header: log.header, actions: log.actions.slice(0, length) };
}

const writeAndReplay: Law = (log, _, subject) => {
  const { turns, state } = replay(log);
  const text = printLog({ header: log.header, actions: turns.map(({ action }) => action) });
  if (text !== printLog(log) || print(parse(print(subject))) !== print(subject))
    return 'The log changed on its way through text.';
  return (
    JSON.stringify(replay(parseLog(text)).state) !== JSON.stringify(state) &&
    'The written log ends elsewhere.'
  );
};

const prefixesLegal: Law = async (log, solve) => {
  const { length } = log.actions;
  const lengths = [...new Set([0, length >> 1, Math.max(0, length - 1), length])];
  const answers = await Promise.all(lengths.map((each) => solve(replayed(prefix(log, each)))));
  return (
    answers.some((answer) => lineRefused(linesOf(answer)) !== undefined) &&
    'A prefix of the legal lines is refused.'
  );
};

const delaysIdle: Law = async (log, solve) => {
  const actions = log.actions.map((action, index) => ({ ...action, delay: (index % 3) * 500 - 500 }));
  const [plain, retimed] = await Promise.all(
    [log, { header: { ...log.header, delay: 9 }, actions }].map((each) => solve(replayed(each))),
  );
  return plain !== retimed && 'Other delays give another answer.';
};

const continuing: Law = async (log, solve, subject) => {
  const half = log.actions.length >> 1;
  let { state } = replay(parseLog(printLog(prefix(log, half))));
  for (const action of log.actions.slice(half)) {
    const turn = state && playLine(state, action);
    state = turn && 'after' in turn ? turn.after : undefined;
  }
  if (!state || `${reportOf({ turns: [], state }).join('\n')}\n` !== (await solve(replayed(log)))) {
    return 'Going on from half of the log ends elsewhere than the whole log.';
  }
  return (
    subject.task === 'battle' &&
    !(await solve(subject)).startsWith(printLog(log)) &&
    'The battle changed the given lines.'
  );
};

const sidesDecide: Law = async (log, solve) => {
  const [result, ...units] = linesOf(await solve(replayed(log)));
  const good = units.filter((line) => /^[cg]/.test(line)).length;
  const evil = units.length - good;
  const ending = good === 0 ? 'evil wins' : evil === 0 ? 'good wins' : 'unfinished';
  return result !== `${ending} ${good} ${evil}` && `"${result}" does not fit the units listed.`;
};

const malformedRefused: Law = async (log, solve) => {
  const at = log.actions.length >> 1;
  const words = lineText(log.actions[at] ?? log.header).split(' ');
  const logs: Log[] = log.actions[at]
    ? MISFITS.map(([field, word]) => ({
        header: log.header,
        actions: [...log.actions.slice(0, at), actionOf(words.with(field, word).join(' ').split(' '))],
      }))
    : [-1, LEVELS.length].map((level) => ({ header: { delay: 0, level }, actions: [] }));
  const answers = await Promise.all(logs.map((each) => solve(replayed(each))));
  const missed = logs.find(
    (each, index) => answers[index] !== `illegal line ${lineOf(each, each.actions.length)}\n`,
  );
  return (
    missed !== undefined &&
    `"${lineText(missed.actions.at(-1) ?? missed.header)}" is not refused at its line.`
  );
};

const ratesTrue: Law = (_log, _solve, subject) => {
  if (subject.task !== 'battle') return false;
  const [random, fights] = [new Random(subject.seed), new Fights()];
  for (const [actor, enemy] of ENEMIES) {
    for (let left = DRAWS; left > 0; left--) fights.add(actor, enemy, drawDeaths(random, actor, enemy));
  }
  return (
    Math.max(...fights.tests([])) >= Math.log(ALARM) && 'Fights drawn from this seed do not fit the table.'
  );
};

function invariant(id: string, rule: RuleId, law: Law, sentence: string): Invariant<Case> {
  const check = async (subject: Case, solve: Solver<Case>): Promise<string | undefined> => {
    const { header, actions } = subject.log;
    const { turns, state } = replay(subject.log);
    if (!state || isGarbled(header)) return undefined;
    return (await law(prefix({ header, actions } as LegalLog, turns.length), solve, subject)) || undefined;
  };
  return { id, rule, sentence, check };
}

export const logInvariants: readonly Invariant<Case>[] = [
  invariant(
    'write-and-replay',
    'log-format',
    writeAndReplay,
    'Writing the turns of a log gives its own bytes, which replay to the same state.',
  ),
  invariant('prefixes-legal', 'report', prefixesLegal, 'Every prefix of a legal log is legal.'),
  invariant('delays-idle', 'log-format', delaysIdle, 'Changing the delays changes nothing.'),
  invariant(
    'continuing',
    'whole-battle',
    continuing,
    'Replaying a prefix and going on equals replaying the whole, and a battle keeps its given lines.',
  ),
  invariant(
    'sides-decide',
    'ending',
    sidesDecide,
    'The result follows from the living units, and evil wins when there are none.',
  ),
  invariant(
    'malformed-refused',
    'log-format',
    malformedRefused,
    'A field that is out of range, unreadable or one too many is refused at its line.',
  ),
  invariant(
    'rates-true',
    'death-chances',
    ratesTrue,
    "The four results of a fight come at the products of the table's chances, whoever attacks.",
  ),
];
