import { InputError, quoted } from '../input-error.ts';
import { printLines } from '../print.ts';
import { SEEDS } from '../vocabulary.ts';
import { WordReader } from '../word-reader.ts';
import { replay } from './replay.ts';
import {
  type Action,
  type Case,
  type Garbled,
  type Header,
  isGarbled,
  type LegalLog,
  type Log,
} from './vocabulary.ts';

/** Fifteen digits are always exact. */
const WHOLE_NUMBER = /^[+-]?\d{1,15}$/;
const HEADER_NUMBERS = ['the delay', 'the level'];
const ACTION_NUMBERS = ['the delay', 'a', 'b', 'dx', 'dy'];
const ACTION_FLAGS = ['a-died', 'b-died'];

function whyGarbled(words: string[], numbers: string[], flags: string[]): string | undefined {
  const count = numbers.length + flags.length;
  if (words.length !== count)
    return `expected ${count} fields, found ${words.length}: ${quoted(words.join(' '))}`;
  for (const [index, word] of words.entries()) {
    if (index < numbers.length) {
      if (!WHOLE_NUMBER.test(word))
        return `${numbers[index]} must be a whole number of at most 15 digits, not ${quoted(word)}`;
    } else if (word !== 'true' && word !== 'false') {
      return `${flags[index - numbers.length]} must be true or false, not ${quoted(word)}`;
    }
  }
  return undefined;
}

/** Adding zero turns -0 into 0. */
function numberIn(word: string | undefined): number {
  return Number(word) + 0;
}

export function headerOf(words: string[]): Header | Garbled {
  const cause = whyGarbled(words, HEADER_NUMBERS, []);
  return cause ? { text: words.join(' '), cause } : { delay: numberIn(words[0]), level: numberIn(words[1]) };
}

export function actionOf(words: string[]): Action | Garbled {
  const cause = whyGarbled(words, ACTION_NUMBERS, ACTION_FLAGS);
  if (cause) return { text: words.join(' '), cause };
  return {
    delay: numberIn(words[0]),
    actor: numberIn(words[1]),
    other: numberIn(words[2]),
    dx: numberIn(words[3]),
    dy: numberIn(words[4]),
    actorDied: words[5] === 'true',
    otherDied: words[6] === 'true',
  };
}

function toHeader(reader: WordReader): WordReader {
  if (!reader.advance()) reader.fail('the file ends where the header of a log (delay and level) should be');
  return reader;
}

/** The reader stands on the header. */
function readLog(reader: WordReader): Log {
  const header = headerOf(reader.words());
  const actions: (Action | Garbled)[] = [];
  const lines = [reader.line];
  while (reader.advance()) {
    actions.push(actionOf(reader.words()));
    lines.push(reader.line);
  }
  return lines.at(-1) === lines.length ? { header, actions } : { header, actions, lines };
}

/** Throws `InputError` only for an empty text. Whether the lines are legal is for `replay` to say. */
export function parseLog(text: string): Log {
  return readLog(toHeader(new WordReader(text)));
}

/** A log to go on from. Throws `InputError` at its first illegal line. */
export function legalLog(log: Log): LegalLog {
  const { illegal } = replay(log);
  if (illegal) throw new InputError(illegal.line, `an illegal log cannot be continued: ${illegal.reason}`);
  return { header: log.header, actions: log.actions } as LegalLog;
}

/** Throws `InputError` for text outside the rules. An illegal log is within them, if it is only to be replayed. */
export function parse(text: string): Case {
  const reader = toHeader(new WordReader(text));
  if (reader.word(0) !== 'battle') return { task: 'replay', log: readLog(reader) };
  if (reader.count !== 2) reader.fail(`expected "battle SEED", found ${quoted(reader.words().join(' '))}`);
  const seed = reader.within(1, 'SEED', SEEDS);
  return { task: 'battle', seed, log: legalLog(readLog(toHeader(reader))) };
}

export function lineText(line: Header | Action | Garbled): string {
  if (isGarbled(line)) return line.text;
  if ('level' in line) return `${line.delay} ${line.level}`;
  return `${line.delay} ${line.actor} ${line.other} ${line.dx} ${line.dy} ${line.actorDied} ${line.otherDied}`;
}

/** As the game writes it. */
export function printLog({ header, actions }: Log): string {
  return printLines([header, ...actions].map(lineText));
}

/** Blank lines are kept, because the answer may be the number of a line. */
function printInPlace({ header, actions }: Log, lines: readonly number[]): string {
  const gap = (index: number): string => '\n'.repeat((lines[index] as number) - (lines[index - 1] ?? 0) - 1);
  return [header, ...actions].map((line, index) => `${gap(index)}${lineText(line)}\n`).join('');
}

export function print(instance: Case): string {
  const { log } = instance;
  if (instance.task === 'battle') return `battle ${instance.seed}\n${printLog(log)}`;
  return log.lines && replay(log).illegal ? printInPlace(log, log.lines) : printLog(log);
}
