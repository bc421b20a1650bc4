/** Applies the parts of the rubric that the teacher has turned on. */
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { decodeText } from '../../base/encoding.ts';
import { plural } from '../../base/text.ts';
import type { Rubric } from '../../model/rubric.ts';
import { grammarOf, isSourceName } from '../../programs/languages/list.ts';
import { javaTypes } from '../../source/java-types.ts';
import type { Source } from '../../source/source.ts';
import { parseSources } from '../../source/tokens.ts';
import { type CommandRequest, runCommand } from './command.ts';
import { findForbidden } from './forbidden.ts';
import type { RubricCheck, RubricFinding } from './result.ts';
import { checkStructure } from './structure.ts';

const MAX_FINDINGS = 50;

/** The rubric of a student who handed in no program. */
export function unearnedRubric({ structure, forbidden, command }: Rubric): RubricCheck[] {
  const parts = [
    structure && ({ id: 'structure', title: 'Required classes', weight: structure.weight } as const),
    forbidden && ({ id: 'forbidden', title: 'Forbidden text', weight: forbidden.weight } as const),
    command && ({ id: 'command', title: command.title, weight: command.weight } as const),
  ];
  return parts.flatMap((part) => (part ? { ...part, earned: 0, findings: [] } : []));
}

async function readSources({ folder, files }: CommandRequest): Promise<Source[]> {
  const sources: Source[] = [];
  for (const file of files.filter((name) => isSourceName(name) && !name.includes('node_modules/'))) {
    sources.push({ name: file, text: decodeText(await readFile(join(folder, file))) });
  }
  return sources;
}

function shortened(findings: readonly RubricFinding[]): readonly RubricFinding[] {
  if (findings.length <= MAX_FINDINGS) return findings;
  const message = `And ${plural(findings.length - MAX_FINDINGS, 'more', 'more')}.`;
  return [...findings.slice(0, MAX_FINDINGS), { file: null, line: null, message }];
}

export async function applyRubric(rubric: Rubric, request: CommandRequest): Promise<RubricCheck[]> {
  const { structure, forbidden, command } = rubric;
  const sources = await parseSources(structure || forbidden ? await readSources(request) : [], grammarOf);
  const java = sources.filter(({ name }) => grammarOf(name)?.name === 'java');
  const uses =
    forbidden && sources.flatMap((each) => findForbidden(each, forbidden.text, forbidden.inComments));
  const outcomes = {
    structure: structure && checkStructure(java.flatMap(javaTypes), structure.classes),
    forbidden: uses && { earned: Number(uses.length === 0), findings: uses },
    command: command && (await runCommand(command, request)),
  };
  return unearnedRubric(rubric).map((part) => {
    const { earned, findings } = outcomes[part.id] as Pick<RubricCheck, 'earned' | 'findings'>;
    return { ...part, earned, findings: shortened(findings) };
  });
}
