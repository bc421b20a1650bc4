/** All the files of a kit: the recording, a guide, and the part of Antlion that runs programs. */
import { existsSync } from 'node:fs';
import { UsageError } from '../base/errors.ts';
import { packagePath, VERSION } from '../base/package.ts';
import { jsonText, plural } from '../base/text.ts';
import { signatureText } from '../formats/calls/type.ts';
import { type Files, merged, under } from '../judge-tests/export/bundle.ts';
import { shippedFiles } from '../judge-tests/export/own-files.ts';
import { shippedText } from '../judge-tests/export/programs.ts';
import { MANIFEST } from '../judge-tests/export/write-bundle.ts';
import type { Recorded } from './record.ts';
import { KIT, packRecording, type RecordedPart } from './recording.ts';

/** Built from scripts/kit/main.ts, which imports no game. It lies as deep as base/package.ts expects. */
export const KIT_BUNDLE = 'dist/kit/bundle/check.mjs';
const RUNS_PROGRAMS =
  /^(LICENSE$|dist\/(grammars|kit)\/|harness\/programs\/(languages\/\w+|sandbox)\/assets\/)/;

function partLine({ id, file, title, cases, contract, checker }: RecordedPart): string {
  const { entry, inputFile = 'standard input', outputFile = 'standard output' } = contract;
  const task =
    entry?.kind === 'function'
      ? `Write \`${signatureText(entry.signature)}\`. A \`.in\` file holds a call, and its \`.ans\` file what the call has to do.`
      : `A \`.in\` file is what your program reads from ${inputFile}, and its \`.ans\` file what it has to write to ${outputFile}.`;
  return [
    `- ${title}${id ? ` (\`${id}\`)` : ''} has ${plural(cases.length, 'case')}.`,
    file ? `Name your file \`${file}\`${file.includes('.') ? '' : ", with your language's ending"}.` : [],
    task,
    checker ? 'Other answers than the one given may be right too.' : [],
    contract.provided ? `Your program is compiled with the files in \`${contract.provided[0]}\`.` : [],
  ]
    .flat()
    .join(' ');
}

export async function kitFiles(title: string, recorded: readonly Recorded[]): Promise<Files> {
  if (!existsSync(packagePath(KIT_BUNDLE)))
    throw new UsageError(`${packagePath()}: Antlion is not built; run "npm run build" there`);
  const parts = recorded.map(({ part }) => part);
  const guide = await shippedText('harness/kit/assets/README.md');
  const files = {
    [KIT.start]: await shippedText('harness/kit/assets/check.mjs'),
    [KIT.guide]: guide.replace(/TITLE|PARTS/g, (word) =>
      word === 'TITLE' ? title : parts.map(partLine).join('\n'),
    ),
    [KIT.recording]: packRecording({ version: 1, title, parts }),
    ...under(KIT.own, {
      ...(await shippedFiles(RUNS_PROGRAMS)),
      'package.json': jsonText({ name: 'antlion-kit', version: VERSION, private: true }),
    }),
    ...merged(recorded.map((each) => each.files)),
  };
  // Unlike that of judge tests, it names no seed and no mistake.
  const manifest = { schema: 1, generator: 'antlion', version: VERSION, files: Object.keys(files).sort() };
  return { ...files, [MANIFEST]: jsonText(manifest) };
}
