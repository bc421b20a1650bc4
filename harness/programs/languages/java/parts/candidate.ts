/** A submission that is a method, or a class for each task, with no `main`: a driver calls them. */
import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { packagePath } from '../../../../base/package.ts';
import type { Driver, FunctionEntry, OpenRequest, Part, PartsEntry } from '../../../../model/program.ts';
import type { Value } from '../../../../model/value.ts';
import type { ParsedSource } from '../../../../source/tokens.ts';
import type { Tool } from '../../../sandbox/executables.ts';
import type { Builder } from '../../../toolchain/builder.ts';
import { orComplaint } from '../../../toolchain/compile.ts';
import { definingAmong } from '../../../toolchain/functions.ts';
import type { Build, Candidate, CompileError } from '../../../toolchain/language.ts';
import { remark } from '../../../toolchain/notes.ts';
import { joined } from '../../../toolchain/provided.ts';
import { requireRelease } from '../../../toolchain/releases.ts';
import type { ToolKind } from '../../../toolchain/tools.ts';
import type { JavaFile } from '../javac/compiler.ts';
import { checkedFlags, compileOwn, javaAsset } from '../javac/compiler.ts';
import { laterReleaseNeeded } from '../javac/releases.ts';
import {
  GRAMMAR,
  type JavaSource,
  neededBy,
  outlineJava,
  qualified,
  withoutCopies,
} from '../javac/sources.ts';
import { type ClassFile, mayLoop, parseClass } from '../jvm/class-file.ts';
import { classesToReset, initialiserOf } from '../jvm/reuse.ts';
import { whyUnfit } from '../jvm/warm.ts';
import { javaBuild } from '../launch/launch.ts';
import { callOf } from './call.ts';
import { type CompiledParts, compileParts } from './compile.ts';
import { type Found, findPart } from './find.ts';
import { type PartStatus, relayTo } from './relay.ts';
import { withPlainPauses, withStandIns } from './stand-ins.ts';

const LAUNCHER_SOURCES = ['Launcher.java', 'Chatter.java', 'StandIns.java'];
const LAUNCHER = 'antlion/Launcher.class';
const CALLER: Driver = {
  sources: 'harness/programs/languages/java/assets/call',
  name: 'antlion.call.Caller',
};
const NO_PLACES = { inputs: new Map(), outputs: new Map() };

interface Inventory {
  readonly jdk: ToolKind;
  readonly entry: Pick<PartsEntry, 'parts' | 'taskOf'>;
  readonly driver: Driver;
  /** What the driver is compiled against. */
  readonly library: readonly JavaSource[];
  /** The submission's sources, without its copies of the library's. */
  readonly own: readonly JavaSource[];
  readonly found: ReadonlyMap<Part, Found>;
  readonly remarks: readonly string[];
}

function shippedSources(folder: string): JavaFile[] {
  return readdirSync(packagePath(folder), { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.java'))
    .sort()
    .map((name) => ({
      name,
      fileName: basename(name),
      text: readFileSync(packagePath(folder, name), 'utf8'),
    }));
}

function statusOf(part: Part, found: Found | undefined, { errors }: CompiledParts): PartStatus {
  if (!found) {
    const messages = `No source declares ${part.name}, or another class that implements ${part.implements}.`;
    return { kind: 'broken', messages };
  }
  const messages = errors.get(found.source);
  if (messages === undefined) return { kind: 'ready', className: found.className };
  return { kind: 'broken', messages, needs: laterReleaseNeeded(messages, [found.source]) };
}

/** Reuse runs every task's initialisers before each case, so none of them may be able to hang. */
function sharedReset(classes: readonly ClassFile[]): ClassFile[] | undefined {
  const initialisers = classes.flatMap((file) => initialiserOf(file)?.code ?? []);
  return initialisers.some(mayLoop) ? undefined : classesToReset(classes);
}

async function build(
  { jdk, entry, driver, library, own, found, remarks }: Inventory,
  builder: Builder,
  java: Tool,
  request: OpenRequest,
): Promise<Build | CompileError> {
  const support = await compileOwn(builder, java, driver.name, () => [
    ...library,
    ...shippedSources(driver.sources),
    ...LAUNCHER_SOURCES.map(javaAsset),
  ]);
  const roots = [...found.values()].map(({ source }) => source);
  const flags = await checkedFlags(builder, java, request, library);
  const compiled = await compileParts(builder, java, roots, own, library, flags);
  const statuses = new Map(entry.parts.map((part) => [part.task, statusOf(part, found.get(part), compiled)]));
  const broken = [...statuses.values()].filter((status) => status.kind !== 'ready');
  if (broken.length === statuses.size) {
    const messages = [...new Set(broken.map((status) => status.messages))].join('\n');
    return { messages, needs: Math.max(...broken.map(({ needs = 0 }) => needs)) };
  }
  const classes = [...compiled.products]
    .filter(([name]) => !support.has(name))
    .map(([, bytes]) => withStandIns(parseClass(bytes)));
  // The launcher is loaded with the submission's classes, so that it can find them.
  const main = parseClass(support.get(LAUNCHER) as Buffer);
  const program = {
    sources: [...new Set(roots.flatMap((root) => neededBy(root, own, false)))],
    classes: [...classes, main],
    main,
    coldBecause: whyUnfit(classes),
    reset: sharedReset(classes),
    support,
    freshArguments: ['alone'],
  };
  return {
    ...(await javaBuild(builder, java, program, NO_PLACES, request)),
    notes: remarks.map(remark),
    // A part that is too new counts twice, so that a JDK which shows its real error is preferred.
    shortfalls: compiled.errors.size + broken.filter(({ needs = 0 }) => needs > jdk.releaseOf(java)).length,
    relay: (launcher) =>
      relayTo(launcher, driver.name, entry, statuses, ({ needs, messages }) =>
        requireRelease(jdk, java, needs, messages),
      ),
  };
}

/** Nothing for a program that only borrows the classes' names, and makes no use of the library. */
function partsIn(
  { own, library }: Pick<Inventory, 'own' | 'library'>,
  entry: PartsEntry,
): (Pick<Inventory, 'found' | 'remarks'> & { user: JavaSource }) | undefined {
  const found = new Map<Part, Found>();
  const remarks: string[] = [];
  for (const part of entry.parts) {
    const match = findPart(part, own);
    if (!match) continue;
    found.set(part, match);
    if (match.hasRivals || match.className.split('.').at(-1) !== part.name)
      remarks.push(`${match.className} in ${match.source.name} was taken as the class for ${part.task}.`);
  }
  const user = [...found.values()].find(({ source }) =>
    library.some(({ packageName }) => source.code.includes(packageName)),
  );
  return user && { found, remarks, user: user.source };
}

/** A function is the one part of its assignment, and Antlion's own driver calls it. */
async function functionCandidates(
  jdk: ToolKind,
  sources: readonly JavaSource[],
  provided: readonly JavaSource[],
  { signature }: FunctionEntry,
): Promise<Candidate[]> {
  const part = { task: '', name: signature.name, implements: '' };
  const entry = { parts: [part], taskOf: () => part.task };
  const defining = await definingAmong(sources, signature, { grammarOf: () => GRAMMAR, hasOwners: true });
  return defining.map(({ source, definition, complaint }) => {
    const className = qualified(
      source,
      definition?.owners.join('$') || source.fileName.replace(/\.java$/, ''),
    );
    const found = new Map([[part, { source, className, hasRivals: false }]]);
    const own = joined(sources, provided, source).all;
    const inventory = { jdk, entry, driver: CALLER, library: [], own, found, remarks: [] };
    return candidateOf(inventory, source, (built) => {
      const caller = definition && {
        callOf: (args: readonly Value[]) => callOf(signature.name, definition, args),
      };
      return orComplaint('messages' in built ? built : { ...built, caller }, complaint);
    });
  });
}

function candidateOf(
  inventory: Inventory,
  entry: JavaSource,
  finished: (built: Build | CompileError) => Build | CompileError = (built) => built,
): Candidate {
  return {
    language: 'java',
    entry,
    tool: inventory.jdk,
    kinds: ['traced'],
    build: async (builder, java, request) => finished(await build(inventory, builder, java, request)),
  };
}

export async function calledCandidates(
  jdk: ToolKind,
  sources: readonly ParsedSource[],
  provided: readonly ParsedSource[],
  entry: PartsEntry | FunctionEntry,
): Promise<Candidate[]> {
  const library = provided.map(outlineJava);
  const own = withoutCopies(sources.map(withPlainPauses).map(outlineJava), library);
  if (entry.kind === 'function') return functionCandidates(jdk, own, library, entry);
  const { java: driver } = entry.drivers;
  const parts = driver && partsIn({ own, library }, entry);
  if (!parts) return [];
  const copies =
    own.length < sources.length
      ? ["Holds sources of the course's library; Antlion's were used instead."]
      : [];
  const remarks = [...copies, ...parts.remarks];
  return [candidateOf({ jdk, entry, driver, library, own, found: parts.found, remarks }, parts.user)];
}
