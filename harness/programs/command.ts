/** Any other language: the user's shell command, run in a scratch copy of the submission. */

import { existsSync, realpathSync } from 'node:fs';
import { isAbsolute, posix } from 'node:path';
import { UsageError } from '../base/errors.ts';
import { sum } from '../base/lists.ts';
import type { OpenRequest } from '../model/program.ts';
import type { Build, Candidate } from './build.ts';
import { findPlaces } from './paths.ts';
import { MIB } from './protocol.ts';
import {
  listSubmission,
  MAX_ENTRIES,
  MAX_SUBMISSION_BYTES,
  readEntry,
  type SubmittedFile,
} from './submitted-files.ts';
import { installationOf, onPath, type Tool, type ToolName, WINDOWS } from './tools.ts';
import type { Workshop } from './workshop.ts';

const KNOWN_TOOLS = new Map<string, ToolName>([
  ['java', 'java'],
  ['javac', 'java'],
  ['python3', 'python'],
  ['node', 'node'],
  ['gcc', 'gcc'],
  ['g++', 'g++'],
]);

function notFound(word: string, sandboxed: boolean): UsageError {
  const hint = sandboxed
    ? ' The sandbox shows only the submission, the system and the tools that the command names.'
    : '';
  return new UsageError(`--cmd: ${word} was not found. Install it, or correct the command.${hint}`);
}

/** The first word of each simple command. */
function programsNamed(command: string): string[] {
  return command
    .split(/[;&|(]+/)
    .flatMap((part) => /^\s*(?:\w+=\S*\s+|exec\s+)*["']?([^\s"']+)/.exec(part)?.[1] ?? []);
}

async function toolFor(word: string, workshop: Workshop): Promise<Tool[]> {
  const known = KNOWN_TOOLS.get(word);
  if (known) return [await workshop.tool(known)];
  if (word === 'python' && onPath(word)) return [await workshop.tool('python')];
  const path = isAbsolute(word) ? word : word.includes('/') ? undefined : onPath(word);
  if (!path || !existsSync(path)) return [];
  return [{ path, version: '', folders: [...installationOf(path), path, realpathSync(path)] }];
}

async function build(
  workshop: Workshop,
  { command = '', contract }: OpenRequest,
  copies: Map<string, Buffer>,
): Promise<Build> {
  const words = programsNamed(command);
  const [first] = words;
  if (first === undefined) throw new UsageError('--cmd: the command is empty');
  if (/^\.\/[\w./-]+$/.test(first) && !copies.has(posix.normalize(first))) throw notFound(first, false);
  const texts = [...copies]
    .filter(
      ([name, bytes]) =>
        bytes.length < MIB && !bytes.includes(0) && !/node_modules\/|\.(md|json|xml)$/.test(name),
    )
    .map(([name, bytes]) => ({ name, text: bytes.toString() }));
  const { inputs, outputs } = findPlaces(texts, contract).places;
  // The submission's own data files stay as they are, unless they are old inputs.
  const served = [...inputs].filter(([path]) => !copies.has(path) || /input/i.test(path));
  for (const path of [contract.inputFile, contract.outputFile, ...served.map(([path]) => path)])
    copies.delete(path ?? '');
  return {
    tools: (await Promise.all(words.map((word) => toolFor(word, workshop)))).flat(),
    copies,
    places: { inputs: new Map(served), outputs },
    ways: () => ({
      fresh: WINDOWS ? { argv: [command], shell: true } : { argv: ['/bin/sh', '-c', command] },
      warm: [],
    }),
    overhead: { ms: 500, mib: 128 },
    outOfMemory: /OutOfMemoryError|MemoryError|bad_alloc|out of memory/i,
    vet: (messages) => {
      const missing = /^\/bin\/sh: (?:line )?(?:\d+: )?(?:exec: )?(\S+): (?:command )?not found$/m.exec(
        messages,
      )?.[1];
      if (missing && words.includes(missing) && !missing.startsWith('.')) {
        throw notFound(missing, workshop.site.sandbox !== undefined);
      }
    },
  };
}

function isTooLarge(entries: readonly SubmittedFile[]): boolean {
  return entries.length > MAX_ENTRIES || sum(entries.map(({ bytes }) => bytes)) > MAX_SUBMISSION_BYTES;
}

/** The one candidate, or why there is none. */
export async function commandCandidates({ path }: OpenRequest): Promise<Candidate[] | string> {
  const everything = await listSubmission(path, true);
  // Installed packages come along only while they fit.
  const entries = isTooLarge(everything) ? await listSubmission(path, false) : everything;
  if (isTooLarge(entries)) {
    return `The submission is too large to copy: more than ${MAX_ENTRIES} files or ${MAX_SUBMISSION_BYTES / MIB} MiB.`;
  }
  const copies = new Map<string, Buffer>();
  for (const entry of entries) copies.set(entry.name, await readEntry(entry));
  return [
    {
      language: 'command',
      entry: { name: path, text: '' },
      build: (workshop, request) => build(workshop, request, copies),
    },
  ];
}
