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
  const head = text
    .slice(0, start)
    .split('\n')
    .at(-1)
    ?.trimStart()
    .slice(-99)
    .replace(/.{2,}(.{30})/u, '…$1');
  const [tail] = text.slice(start + before.length).split('\n', 1);
  const change =
    kind === 'dropped' && !/break|continue/.test(after)
      ? `without ${quoted(before)}`
      : `${quoted(head + before + tail)} becomes ${quoted(head + after + tail)}`;
  return { kind: 'mutant', id: `mutant-${number}`, rule: null, sentence: `${file}:${line}: ${change}`, edit };
}
