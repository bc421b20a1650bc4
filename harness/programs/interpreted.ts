/** Python and JavaScript. Both run from a copy in the working folder, so that paths beside the script work too. */
import { posix } from 'node:path';
import type { OpenRequest } from '../model/program.ts';
import { extensionOf, type Source } from '../source/source.ts';
import type { Build, Candidate, Language, Rejection } from './build.ts';
import { findPlaces } from './paths.ts';
import { WINDOWS } from './tools.ts';
import type { Workshop } from './workshop.ts';

type Builder = (
  entry: Source,
  sources: readonly Source[],
  workshop: Workshop,
  request: OpenRequest,
) => Promise<Build | Rejection>;

const stemOf = (name: string): string => posix.parse(name).name;
/** A name that no interpreter takes for an option. */
const scriptOf = (entry: Source): string => `./${posix.basename(entry.name)}`;

/** A file that another one imports is a library, unless it guards a part of its own for being run. */
function entriesAmong(sources: readonly Source[], imports: RegExp, guard: RegExp): Source[] {
  const imported = new Set(
    sources.flatMap(({ name, text }) =>
      [...text.matchAll(imports)]
        .flatMap(([, names = '']) => names.split(/[^\p{L}\d_-]+/u))
        .filter((stem) => stem !== stemOf(name)),
    ),
  );
  const scripts = sources.filter(({ name }) => extensionOf(name) !== 'json' && stemOf(name) !== '__init__');
  const entries = scripts.filter(({ name, text }) => !imported.has(stemOf(name)) || guard.test(text));
  return entries.length > 0 ? entries : scripts;
}

function candidatesOf(
  language: string,
  entries: readonly Source[],
  sources: readonly Source[],
  build: Builder,
): Candidate[] {
  return entries.map((entry) => ({
    language,
    entry,
    build: (workshop, request) => build(entry, sources, workshop, request),
  }));
}

function copied(
  entry: Source,
  sources: readonly Source[],
  { contract }: OpenRequest,
): Pick<Build, 'copies' | 'cwd' | 'places'> {
  const code = sources.filter(({ name }) => extensionOf(name) !== 'json');
  const found = findPlaces([entry, ...code.filter(({ name }) => name !== entry.name)], contract);
  const copies = new Map([...sources, ...found.sources].map(({ name, text }) => [name, text]));
  return { copies, cwd: posix.dirname(entry.name), places: found.places };
}

/** The copy is UTF-8, whatever its first lines claim. */
const inUtf8 = ({ name, text }: Source): Source => ({
  name,
  text: text.replace(/^((?:.*\n)?[ \t]*#.*?coding[:=][ \t]*)[-\w.]+/, '$1utf-8'),
});

const buildPython: Builder = async (entry, sources, workshop, request) => {
  const python = await workshop.tool('python');
  const script = scriptOf(entry);
  const check = { argv: [python.path, '-I', '-X', 'pycache_prefix=.', '-m', 'py_compile', script] };
  const checked = await workshop.compile(python, check, {
    stdin: '',
    files: { [script]: inUtf8(entry).text },
  });
  if ('messages' in checked) return checked;
  const host = { argv: [python.path, '-s', workshop.asset('python/host.py'), script], hosted: true };
  return {
    ...copied(inUtf8(entry), sources.map(inUtf8), request),
    tools: [python],
    ways: () => ({ fresh: { argv: [python.path, '-s', script] }, warm: WINDOWS ? [] : [host] }),
    overhead: { ms: 100, mib: 32 },
    outOfMemory: /^MemoryError/m,
  };
};

const buildJavaScript: Builder = async (entry, sources, workshop, request) => {
  const node = await workshop.tool('node');
  const script = scriptOf(entry);
  const checked = await workshop.compile(
    node,
    { argv: [node.path, '--check', script] },
    { stdin: '', files: { [script]: entry.text } },
  );
  if ('messages' in checked)
    return { messages: checked.messages.replace(/^\S*\/work\/|(?<!\n)\n+(?: +at |Node\.js v).*/g, '') };
  const start = [
    node.path,
    `--max-old-space-size=${Math.ceil(request.limits.memoryMib)}`,
    '--v8-pool-size=1',
  ];
  const host = [
    ...start,
    '--experimental-vm-modules',
    '--no-warnings',
    workshop.asset('javascript/host.cjs'),
    script,
  ];
  return {
    ...copied(entry, sources, request),
    tools: [node],
    ways: () => ({
      fresh: { argv: [...start, script] },
      warm: [{ argv: host, hosted: true, runsPerHost: 400 }],
    }),
    overhead: { ms: 200, mib: 160 },
    outOfMemory: /heap out of memory|allocation failed/i,
  };
};

export const PYTHON: Language = {
  extensions: ['py'],
  candidates: (sources) =>
    candidatesOf(
      'python',
      entriesAmong(sources, /^[ \t]*(?:from|import)[ \t]+(.*)/gm, /__name__\s*==/),
      sources,
      buildPython,
    ),
};

const JS_IMPORT = /(?:require\s*\(|from|import(?:\s*\()?)\s*["'](\.[^"'\n]*)["']/g;

export const JAVASCRIPT: Language = {
  extensions: ['js', 'mjs', 'cjs', 'json'],
  candidates: (sources) =>
    candidatesOf(
      'javascript',
      entriesAmong(sources, JS_IMPORT, /require\.main\s*==/),
      sources,
      buildJavaScript,
    ),
};
