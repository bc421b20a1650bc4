/** A submission that is a class for each task, with no `main`: the game's driver calls them. */
import { readdirSync, readFileSync } from 'node:fs';
import { UsageError } from '../../../base/errors.ts';
import { packagePath } from '../../../base/package.ts';
import type { JavaClasses, JavaPart, Limits } from '../../../model/program.ts';
import type { Source } from '../../../source/source.ts';
import type { Build, Candidate, Rejection } from '../../build.ts';
import type { Workshop } from '../../workshop.ts';
import { javaBuild } from '../build.ts';
import { type ClassFile, mayLoop, parseClass } from '../class-file.ts';
import { compileOwn, javaAsset } from '../compiler.ts';
import { installedRelease, laterReleaseNeeded, releaseAdvice } from '../releases.ts';
import { classesToReset, initialiserOf } from '../reuse.ts';
import { type JavaSource, parseJava } from '../sources.ts';
import { whyUnfit } from '../warm.ts';
import { type CompiledParts, compileParts } from './compile.ts';
import { type Found, findPart, qualified } from './find.ts';
import { relayTo, type Standing } from './relay.ts';
import { withPlainPauses, withStandIns } from './stand-ins.ts';

const LAUNCHER_SOURCES = ['Launcher.java', 'Chatter.java', 'StandIns.java'];
const LAUNCHER = 'antlion/Launcher.class';
const NO_PLACES = { inputs: new Map(), outputs: new Map() };

interface Inventory {
  readonly assignment: JavaClasses;
  readonly library: readonly JavaSource[];
  /** The submission's sources, without its copies of the library's. */
  readonly own: readonly JavaSource[];
  readonly found: ReadonlyMap<JavaPart, Found>;
  readonly remarks: readonly string[];
}

function shippedSources(folder: string): JavaSource[] {
  return readdirSync(packagePath(folder), { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.java'))
    .sort()
    .map((name) => parseJava({ name, text: readFileSync(packagePath(folder, name), 'utf8') }));
}

function standingOf(
  part: JavaPart,
  found: Found | undefined,
  { errors }: CompiledParts,
  installed: number,
): Standing {
  if (!found) {
    const messages = `No source declares ${part.className}, or another class that implements ${part.implements}.`;
    return { kind: 'broken', messages };
  }
  const messages = errors.get(found.source);
  if (messages === undefined) return { kind: 'ready', className: found.className };
  const release = laterReleaseNeeded(messages, '', installed);
  if (release === undefined) return { kind: 'broken', messages };
  return {
    kind: 'too-new',
    messages: `${found.source.name}: ${releaseAdvice(release, installed)}\n${messages}`,
  };
}

/** Reuse runs every task's initialisers before each case, so none of them may be able to hang. */
function sharedReset(classes: readonly ClassFile[]): ClassFile[] | undefined {
  const initialisers = classes.flatMap((file) => initialiserOf(file)?.code ?? []);
  return initialisers.some(mayLoop) ? undefined : classesToReset(classes);
}

async function build(
  { assignment, library, own, found, remarks }: Inventory,
  workshop: Workshop,
  limits: Limits,
): Promise<Build | Rejection> {
  const support = await workshop.once(`driver ${assignment.driverClass}`, () =>
    compileOwn(workshop, [
      ...library,
      ...shippedSources(assignment.driver),
      ...LAUNCHER_SOURCES.map(javaAsset),
    ]),
  );
  const entries = [...found.values()].map(({ source }) => source);
  const compiled = await compileParts(workshop, entries, own, library);
  const installed = await installedRelease(workshop);
  const standings = new Map(
    assignment.parts.map((part) => [part.task, standingOf(part, found.get(part), compiled, installed)]),
  );
  const unready = [...standings.values()].filter((standing) => standing.kind !== 'ready');
  if (unready.length === standings.size) {
    const tooNew = unready.find(({ kind }) => kind === 'too-new');
    if (tooNew) throw new UsageError(tooNew.messages);
    return { messages: [...new Set(unready.map(({ messages }) => messages))].join('\n') };
  }
  const classes = [...compiled.products]
    .filter(([name]) => !support.has(name))
    .map(([, bytes]) => withStandIns(parseClass(bytes)));
  // The launcher is loaded with the submission's classes, so that it can find them.
  const main = parseClass(support.get(LAUNCHER) as Buffer);
  const program = {
    classes: [...classes, main],
    main,
    coldBecause: whyUnfit(classes),
    reset: sharedReset(classes),
    support,
    freshArguments: ['alone'],
  };
  const built = await javaBuild(workshop, program, NO_PLACES, limits);
  return { ...built, remarks, relay: (launcher) => relayTo(launcher, assignment, standings) };
}

function takeInventory(sources: readonly Source[], assignment: JavaClasses): Inventory {
  const library = shippedSources(assignment.library);
  const typesIn = (source: JavaSource): string[] => source.topLevel.map((name) => qualified(source, name));
  const provided = new Set(library.flatMap(typesIn));
  const all = sources.map(withPlainPauses).map(parseJava);
  const own = all.filter((source) => !typesIn(source).some((type) => provided.has(type)));
  const found = new Map<JavaPart, Found>();
  const remarks =
    own.length < all.length ? ["Holds sources of the course's library; Antlion's were used instead."] : [];
  for (const part of assignment.parts) {
    const match = findPart(part, own);
    if (!match) continue;
    found.set(part, match);
    if (match.hasRivals || match.className.split('.').at(-1) !== part.className)
      remarks.push(`${match.className} in ${match.source.name} was taken as the class for ${part.task}.`);
  }
  return { assignment, library, own, found, remarks };
}

/** Nothing for a program that only borrows the classes' names, and makes no use of the library. */
export function partsCandidate(sources: readonly Source[], assignment: JavaClasses): Candidate | undefined {
  const inventory = takeInventory(sources, assignment);
  const entry = [...inventory.found.values()]
    .map(({ source }) => source)
    .find(({ code }) => inventory.library.some(({ packageName }) => code.includes(packageName)));
  return (
    entry && { language: 'java', entry, build: (workshop, { limits }) => build(inventory, workshop, limits) }
  );
}
