/** The text of a new `assignment.yaml`, with a comment on each guess. */
import { Document, isMap, isScalar, type Node, type Scalar, type YAMLMap } from 'yaml';
import { type Description, descriptionSchema, SCHEMA_FILE } from '../../assignments/description/schema.ts';
import { printable } from '../../base/text.ts';
import type { Inferred } from '../../formats/infer/infer.ts';

export interface Remarks {
  readonly inferred?: Inferred;
  readonly output?: string;
}

/** What to start from where nothing was understood. */
export const BLANK_FORMAT = { input: 'n\nx[n]\n', values: { n: '1..10', x: '1..100' } };

const comment = (...lines: string[]): string =>
  lines.map((line) => ` ${printable(line).replaceAll('\n', ' ')}`).join('\n');

export function descriptionText(fields: Partial<Description>, { inferred, output }: Remarks = {}): string {
  const all: Record<string, unknown> = { version: 1, ...fields };
  const keys = Object.keys(descriptionSchema.shape).filter((key) => all[key] !== undefined);
  const document = new Document(Object.fromEntries(keys.map((key) => [key, all[key]])), {
    aliasDuplicateObjects: false,
  });
  document.commentBefore = comment(`yaml-language-server: $schema=${SCHEMA_FILE}`);
  function above(key: string, ...lines: string[]): void {
    const pair = (document.contents as YAMLMap<Scalar>).items.find((each) => each.key.value === key);
    if (pair) Object.assign(pair.key, { spaceBefore: true, commentBefore: comment(...lines) });
  }
  function beside(path: readonly (string | number)[], note: string): void {
    const node = document.getIn(path, true) as Node;
    if (isScalar(node) && note !== '') node.comment = comment(note);
  }
  if (output)
    above(
      fields.function && !fields.output ? 'function' : 'output',
      `${output.replace(/^./, (first) => first.toUpperCase())}.`,
    );
  const tolerance = document.getIn(['output', 'tolerance'], true);
  if (isMap(tolerance)) tolerance.flow = true;
  if (inferred) {
    const { defeat, notes, conditions, wider } = inferred;
    const unfinished = defeat && [`TO FINISH: ${defeat.sample}:${defeat.line}: ${defeat.cause}.`];
    above(
      'input',
      ...(unfinished ?? []),
      'Each line stands for a line of an input, and each name for a value.',
      ...(fields.input?.includes('one of:')
        ? ['Commands are generated in any order. If some orders are not allowed, add a validator.']
        : []),
    );
    const isGuessed = fields.function !== undefined && fields.samples === undefined;
    above(
      'values',
      isGuessed
        ? 'There were no samples. Make these what your statement allows.'
        : 'These stay within what the samples show. Widen them to what your statement allows.',
      ...(Object.values(notes).some((note) => note.includes('in every sample'))
        ? ['Delete a word such as distinct or sorted, unless your statement promises it.']
        : []),
    );
    above('conditions', 'Remove those that your statement does not promise.');
    above('ending', 'Not every sample ends with a line break.');
    for (const name of Object.keys(fields.values ?? {})) {
      const wide = wider.find((each) => each.name === name);
      const note = Object.hasOwn(notes, name) ? notes[name] : '';
      beside(['values', name], [note, wide && `wider: ${wide.value}`].filter(Boolean).join('; '));
    }
    for (const [at, { note }] of conditions.entries()) beside(['conditions', at], note);
  }
  return document.toString({ lineWidth: 0, singleQuote: true });
}
