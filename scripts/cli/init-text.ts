/** What `init` says of a described assignment that it has written. */

import { join } from 'node:path';
import { stringify } from 'yaml';
import type { Initialized } from '../../harness/app/init/write.ts';
import { DESCRIPTION_FILE } from '../../harness/assignments/description/schema.ts';
import { abridged, plural, printable, shellWord } from '../../harness/base/text.ts';
import { linesText } from '../../harness/cases/guided/solution.ts';

const indented = (text: string): string => text.trimEnd().replace(/^/gm, '  ');
const section = (title: string, lines: readonly string[]): string[] =>
  lines.length > 0 ? [[title, ...lines.map(indented)].join('\n')] : [];
const valueLine = (name: string, value: unknown): string =>
  stringify({ [name]: value }, { lineWidth: 0, singleQuote: true }).trimEnd();
const remarked = (line: string, note?: string): string => (note ? `${line}  # ${note}` : line);

function signatureOf({ function: name, arguments: types = {}, returns }: Initialized['description']): string {
  const all = Object.entries(types).map((each) => each.join(': '));
  return `${name}(${all.join(', ')})${returns ? ` -> ${returns}` : ''}`;
}

function guessesOf({ description, remarks }: Initialized): string[] {
  const { values = {}, conditions = [], ending, files } = description;
  const notes = new Map(Object.entries(remarks.inferred?.notes ?? {}));
  return [
    ...Object.entries(values).map(([name, value]) => remarked(valueLine(name, value), notes.get(name))),
    ...conditions.map((text) => remarked(text, 'so in every sample')),
    ...(ending ? [remarked(`ending: ${ending}`, 'not every sample ends with a line break')] : []),
    ...(files?.input ? [`Programs read ${files.input}.`] : []),
    ...(files?.output ? [`Programs write ${files.output}.`] : []),
    ...(remarks.output
      ? [`${description.function ? 'Of a call' : 'In the output'}, ${remarks.output}.`]
      : []),
  ];
}

function importedSection({ imported, files, description }: Initialized): string[] {
  if (!imported) return [];
  const { solution, groups = [], accepted = [], wrong = [] } = description;
  const inputsIn = (folder: string): number =>
    files.filter((name) => name.startsWith(`${folder}/`) && name.endsWith('.in')).length;
  const counts = [
    plural(inputsIn('samples'), 'sample'),
    plural(inputsIn('tests'), 'test'),
    plural(groups.length, 'group'),
    plural(accepted.length + Number(solution !== undefined), 'accepted solution'),
    plural(wrong.length, 'wrong solution'),
  ];
  return section(`Imported ${imported.format}:`, [`${counts.join(', ')}.`, ...imported.notes]);
}

export function initDocument(made: Initialized): object {
  const { folder, files, ready, problem = null, description, remarks, inputs, imported } = made;
  const { defeat = null, notes = {}, wider = [] } = remarks.inferred ?? {};
  return {
    schema: 1,
    folder,
    files,
    ready,
    problem,
    defeat,
    description,
    notes,
    wider,
    inputs,
    unreached: made.unreached ?? [],
    imported,
  };
}

/** `path` is the folder, as `--game` takes it. */
export function initText(made: Initialized, path: string): string {
  const { folder, files, ready, problem, description, remarks, inputs } = made;
  const file = join(folder, DESCRIPTION_FILE);
  const game = `--game ${shellWord(path)}`;
  if (!ready)
    return printable(`Wrote ${file}, but it is not ready. Finish it, then run:\n  antlion verify ${game}\n`);
  const wider = [
    ...(remarks.inferred?.wider ?? []).map(({ name, value, adds }) => remarked(valueLine(name, value), adds)),
    ...(description.conditions ?? []).map((text) => `Remove the condition ${text}`),
  ];
  const sections = [
    `Wrote ${file}, and ${plural(files.length - 1, 'file')} beside it.`,
    ...importedSection(made),
    ...section(
      'Programs are judged on the tests alone. No new inputs are generated, because:',
      problem ? [problem] : [],
    ),
    ...section('An input is:', description.input ? [description.input] : []),
    ...section('The function is:', description.function === undefined ? [] : [signatureOf(description)]),
    ...section(
      description.function && !description.samples
        ? 'Guessed without samples, so hold these against your statement:'
        : 'Guessed from the samples:',
      guessesOf(made),
    ),
    ...inputs.flatMap((input, at) => section(`Generated input ${at + 1}:`, [abridged(input, 12, 100)])),
    ...section(
      'No such input was found that reaches these lines of the solution, so what they do goes untested:',
      linesText(made.unreached ?? []),
    ),
    ...section('If your statement allows it, this would test more:', wider),
    ...section('Next:', [`antlion check PROGRAM ${game}`, `antlion grade CLASS --out results ${game}`]),
  ];
  return printable(`${sections.join('\n\n')}\n`);
}
