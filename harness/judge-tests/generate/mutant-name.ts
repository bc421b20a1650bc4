import type { Edit } from '../../source/edit.ts';
import type { Source } from '../../source/source.ts';
import type { SuspectName } from './candidate.ts';

const quoted = (code: string): string =>
  `\`${code
    .trim()
    .replace(/\s+/g, ' ')
    .replace(/^(.{70}).{2,}/u, '$1…')}\``;

/** Its sentence shows the edit within its line, since an operator alone could be any of several. */
export function mutantName({ start, ...edit }: Edit, number: number, { text }: Source): SuspectName {
  const { kind, file, line, before, after } = edit;
  const isDropped = kind === 'dropped' && !/break|continue/.test(after);
  // A long edit may begin with what it leaves alone, and would be cut off before its point.
  const differsAt = `${before} `.split('').findIndex((_, at) => before[at] !== after[at]);
  const same = differsAt > 30 && !before.slice(0, differsAt).includes('\n') ? differsAt : 0;
  const head = text
    .slice(0, start + same)
    .split('\n')
    .at(-1)
    ?.trimStart()
    .slice(-99)
    .replace(/.{2,}(.{30})/u, '…$1');
  const [tail] = text.slice(start + before.length).split('\n', 1);
  const shown = (code: string): string => quoted(head + code.slice(same) + tail);
  const change = isDropped ? `without ${quoted(before)}` : `${shown(before)} becomes ${shown(after)}`;
  return { kind: 'mutant', id: `mutant-${number}`, rule: null, sentence: `${file}:${line}: ${change}`, edit };
}
