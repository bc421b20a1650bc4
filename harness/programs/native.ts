/** C and C++. A small host in the sandbox starts a new process for each case, which is both fast and final. */
import { posix } from 'node:path';
import { UsageError } from '../base/errors.ts';
import type { OpenRequest } from '../model/program.ts';
import { bareCode, extensionOf, type Source } from '../source/source.ts';
import type { Build, Language, Rejection } from './build.ts';
import { findPlaces } from './paths.ts';
import { assetText } from './site.ts';
import { type Tool, WINDOWS } from './tools.ts';
import type { Compiled, Workshop } from './workshop.ts';

const UNITS = ['c', 'cpp', 'cc', 'cxx', 'c++'];
const HEADERS = ['h', 'hpp', 'hh', 'hxx', 'inl', 'tpp'];
const BINARY = WINDOWS ? 'program.exe' : 'program';

const isUnit = ({ name }: Source): boolean => UNITS.includes(extensionOf(name));
const isC = ({ name, text }: Source): boolean =>
  extensionOf(name) === 'c' && !/#\s*include\s*<(iostream|bits\/)/.test(text);
const hasMain = (source: Source): boolean => /\bmain\s*\(/.test(bareCode(source));

/** A static program starts several times faster, but not every system has the libraries for one. */
async function link(
  workshop: Workshop,
  tool: Tool,
  args: readonly string[],
  files: Record<string, string>,
): Promise<Compiled> {
  const attempt = (...flags: string[]): Promise<Compiled> =>
    workshop.compile(
      tool,
      { argv: [tool.path, '-O2', '-w', ...flags, '-o', BINARY, ...args, '-lm'] },
      { stdin: '', files },
    );
  if (process.platform !== 'linux') return attempt();
  const compiled = await attempt('-static', '-s', '-pthread');
  return 'messages' in compiled && /cannot find -l/.test(compiled.messages) ? attempt('-pthread') : compiled;
}

function compileUnits(
  workshop: Workshop,
  tool: Tool,
  units: readonly Source[],
  all: readonly Source[],
  standard: string,
): Promise<Compiled> {
  const headerFolders = new Set(
    all.filter((source) => !isUnit(source)).map(({ name }) => posix.dirname(name)),
  );
  const language = standard.includes('++') ? 'c++' : 'c';
  const args = [`-std=${standard}`, ...[...headerFolders].flatMap((folder) => ['-idirafter', `./${folder}`])];
  const files = Object.fromEntries(all.map(({ name, text }) => [name, text]));
  return link(workshop, tool, [...args, '-x', language, ...units.map(({ name }) => `./${name}`)], files);
}

/** The file alone; if that leaves names undefined, with the files beside it; then with all that have no `main`. */
function unitSets(entry: Source, sources: readonly Source[]): Source[][] {
  const included = (name: string): boolean => entry.text.includes(`${posix.basename(name)}"`);
  const helpers = sources.filter(
    (source) => isUnit(source) && source.name !== entry.name && !hasMain(source) && !included(source.name),
  );
  const beside = helpers.filter(({ name }) => posix.dirname(name) === posix.dirname(entry.name));
  const sets = [[], beside, helpers].filter((set, at, all) => set.length !== all[at - 1]?.length);
  return sets.map((set) => [entry, ...set]);
}

async function compileProgram(
  workshop: Workshop,
  tool: Tool,
  entry: Source,
  sources: readonly Source[],
): Promise<Compiled> {
  let compiled: Compiled = { messages: '' };
  for (const units of unitSets(entry, sources)) {
    compiled = await compileUnits(workshop, tool, units, sources, isC(entry) ? 'gnu17' : 'gnu++2a');
    if ('messages' in compiled && !isC(entry) && /: error:(?! ld)/.test(compiled.messages)) {
      // C++20 took some names and library parts that older programs use.
      const older = await compileUnits(workshop, tool, units, sources, 'gnu++14');
      if ('products' in older) return older;
    }
    if ('products' in compiled || !/undefined (reference|symbol)/i.test(compiled.messages)) break;
  }
  return compiled;
}

async function compileHost(workshop: Workshop, tool: Tool): Promise<Buffer> {
  const compiled = await link(workshop, tool, ['-x', 'c', 'host.c'], {
    'host.c': assetText('native/host.c'),
  });
  if ('messages' in compiled)
    throw new UsageError(`${tool.path} cannot compile a plain C program:\n${compiled.messages}`);
  return compiled.products.get(BINARY) as Buffer;
}

async function build(
  entry: Source,
  all: readonly Source[],
  workshop: Workshop,
  request: OpenRequest,
): Promise<Build | Rejection> {
  const tool = await workshop.tool(isC(entry) ? 'gcc' : 'g++');
  const host = WINDOWS
    ? undefined
    : await workshop.once(`host for ${tool.path}`, () => compileHost(workshop, tool));
  const { sources, places } = findPlaces(
    [entry, ...all.filter((source) => source !== entry)],
    request.contract,
  );
  const compiled = await compileProgram(workshop, tool, sources[0] as Source, sources);
  if ('messages' in compiled) return compiled;
  const binary = compiled.products.get(BINARY);
  if (!binary) return { messages: 'The compiled program is larger than 64 MiB.' };
  const { memoryMib, seconds } = request.limits;
  const limits = [memoryMib, 4 * seconds + 1].map((limit) => String(Math.ceil(limit)));
  return {
    tools: [tool],
    files: new Map([
      [BINARY, binary],
      ['host', host ?? ''],
    ]),
    places,
    ways: (folder) => ({
      fresh: host
        ? { argv: [`${folder}/host`, `${folder}/${BINARY}`, ...limits], hosted: true }
        : { argv: [`${folder}/${BINARY}`] },
      warm: [],
    }),
    startsQuickly: true,
    overhead: { ms: 0, mib: 4 },
    outOfMemory: /std::bad_alloc/,
  };
}

export const NATIVE: Language = {
  extensions: [...UNITS, ...HEADERS],
  candidates(sources) {
    const units = sources.filter(isUnit);
    const entries = units.some(hasMain) ? units.filter(hasMain) : units.slice(0, 1);
    return entries.map((entry) => ({
      language: isC(entry) ? 'c' : 'c++',
      entry,
      build: (workshop, request) => build(entry, sources, workshop, request),
    }));
  },
};
