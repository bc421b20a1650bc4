/** Laws of whole logs. */

import { drawDeaths } from '../../../engine/huluwa/battle.ts';
import { startOf } from '../../../engine/huluwa/field.ts';
import { actionOf, lineText, parse, parseLog, print, printLog } from '../../../engine/huluwa/format.ts';
import { lineOf, playLine, replay } from '../../../engine/huluwa/replay.ts';
import { reportOf } from '../../../engine/huluwa/solve.ts';
import { type Case, LEVELS, type Log, sideOf } from '../../../engine/huluwa/vocabulary.ts';
import { printLines } from '../../../engine/print.ts';
import { Random } from '../../../engine/random.ts';
import { linesOf } from '../../../harness/base/text.ts';
import type { Invariant } from '../../../harness/model/game.ts';
import { product } from '../../shared/lists.ts';
import { lineRefused } from '../common/answer.ts';
import { Fights } from '../judge/chance.ts';
import { logLaw, prefix } from './observe.ts';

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

export const logInvariants: readonly Invariant<Case>[] = [
  logLaw(
    'write-and-replay',
    'log-format',
    'Writing the turns of a log gives its own bytes, which replay to the same state.',
    (log, _, instance) => {
      const { turns, state } = replay(log);
      const text = printLog({ header: log.header, actions: turns.map(({ action }) => action) });
      if (text !== printLog(log) || print(parse(print(instance))) !== print(instance))
        return 'The log changed on its way through text.';
      return (
        JSON.stringify(replay(parseLog(text)).state) === JSON.stringify(state) ||
        'The written log ends elsewhere.'
      );
    },
  ),
  logLaw('prefixes-legal', 'report', 'Every prefix of a legal log is legal.', async (log, solve) => {
    const { length } = log.actions;
    const lengths = [...new Set([0, length >> 1, Math.max(0, length - 1), length])];
    const answers = await Promise.all(lengths.map((each) => solve(replayed(prefix(log, each)))));
    return (
      answers.every((answer) => lineRefused(linesOf(answer)) === undefined) ||
      'A prefix of the legal lines is refused.'
    );
  }),
  logLaw('delays-idle', 'log-format', 'Changing the delays changes nothing.', async (log, solve) => {
    const actions = log.actions.map((action, index) => ({ ...action, delay: (index % 3) * 500 - 500 }));
    const [plain, retimed] = await Promise.all(
      [log, { header: { ...log.header, delay: 9 }, actions }].map((each) => solve(replayed(each))),
    );
    return plain === retimed || 'Other delays give another answer.';
  }),
  logLaw(
    'continuing',
    'whole-battle',
    'Replaying a prefix and going on equals replaying the whole, and a battle keeps its given lines.',
    async (log, solve, instance) => {
      const half = log.actions.length >> 1;
      let { state } = replay(parseLog(printLog(prefix(log, half))));
      for (const action of log.actions.slice(half)) {
        const turn = state && playLine(state, action);
        state = turn && 'after' in turn ? turn.after : undefined;
      }
      if (!state || printLines(reportOf({ turns: [], state })) !== (await solve(replayed(log)))) {
        return 'Going on from half of the log ends elsewhere than the whole log.';
      }
      return (
        instance.task !== 'battle' ||
        (await solve(instance)).startsWith(printLog(log)) ||
        'The battle changed the given lines.'
      );
    },
  ),
  logLaw(
    'sides-decide',
    'ending',
    'The result follows from the living units, and evil wins when there are none.',
    async (log, solve) => {
      const [result, ...units] = linesOf(await solve(replayed(log)));
      const good = units.filter((line) => /^[cg]/.test(line)).length;
      const evil = units.length - good;
      const ending = good === 0 ? 'evil wins' : evil === 0 ? 'good wins' : 'unfinished';
      return result === `${ending} ${good} ${evil}` || `"${result}" does not fit the units listed.`;
    },
  ),
  logLaw(
    'malformed-refused',
    'log-format',
    'A field that is out of range, unreadable or one too many is refused at its line.',
    async (log, solve) => {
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
      return !missed || `"${lineText(missed.actions.at(-1) ?? missed.header)}" is not refused at its line.`;
    },
  ),
  logLaw(
    'rates-true',
    'death-chances',
    "The four results of a fight come at the products of the table's chances, whoever attacks.",
    (_log, _solve, instance) => {
      if (instance.task !== 'battle') return true;
      const [random, fights] = [new Random(instance.seed), new Fights()];
      for (const [actor, enemy] of ENEMIES) {
        for (let left = DRAWS; left > 0; left--) fights.add(actor, enemy, drawDeaths(random, actor, enemy));
      }
      return (
        Math.max(...fights.tests([])) < Math.log(ALARM) || 'Fights drawn from this seed do not fit the table.'
      );
    },
  ),
];
