import { reads, replaceTokens } from '../../../../source/code.ts';
import type { ParsedSource } from '../../../../source/tokens.ts';
import { STAND_INS, withSeededChance } from '../jvm/chance.ts';
import type { ClassFile } from '../jvm/class-file.ts';
import { redirected } from '../jvm/patch.ts';

const SLEEP = /^java\/lang\/Thread\.sleep$/;
const TIME_UNIT = /^((NANO|MICRO|MILLI)?SECONDS|MINUTES)$/;
const QUALIFIERS = ['java . util . concurrent . TimeUnit .', 'TimeUnit .', ''].map((text) =>
  text.split(' ').filter(Boolean),
);

/** `TimeUnit.sleep` is not static, so a class file cannot be pointed away from it. */
export function withPlainPauses(source: ParsedSource): ParsedSource {
  const { tokens } = source;
  const edits = new Map<number, string>();
  for (const [at, { text }] of tokens.entries()) {
    if (!TIME_UNIT.test(text) || !reads(tokens, at + 1, '.', 'sleep', '(')) continue;
    const { length } = QUALIFIERS.find((words) => reads(tokens, at - words.length, ...words)) as string[];
    if (tokens[at - length - 1]?.text === '.') continue;
    for (let before = at - length; before < at; before++) edits.set(before, '');
    edits.set(at, 'Thread');
  }
  return replaceTokens(source, (_, at) => edits.get(at));
}

export function withStandIns(file: ClassFile): ClassFile {
  return withSeededChance(redirected(file, SLEEP, STAND_INS));
}
