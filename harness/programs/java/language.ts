/** Finds and compiles the Java programs in a submission. */

import type { OpenRequest } from '../../model/program.ts';
import type { Build, Language, Rejection } from '../build.ts';
import { findPlaces } from '../paths.ts';
import type { Workshop } from '../workshop.ts';
import { hasClassicMain, javaBuild, wholeProgram } from './build.ts';
import { type ClassFile, parseClass } from './class-file.ts';
import { compileJava } from './compiler.ts';
import { installedRelease, laterReleaseNeeded, releaseAdvice } from './releases.ts';
import { type JavaSource, neededBy, parseJava } from './sources.ts';

/** From this release on, `main` may be an instance method and take no arguments. */
const RELAXED_MAIN = 25;

function needsRelease(release: number, installed: number, messages: string): Rejection {
  const text = releaseAdvice(release, installed);
  return { messages: `${messages}\n${text}`, notes: [{ text, breaksContract: false }] };
}

/** Of the entry's own classes that pass the test: `Main`, or else the one that names the file, or else the first. */
function mainClassOf(
  entry: JavaSource,
  classes: readonly ClassFile[],
  test: (file: ClassFile) => boolean,
): ClassFile | undefined {
  const prefix = entry.packageName === '' ? '' : `${entry.packageName.replaceAll('.', '/')}/`;
  const own = [entry.fileName.replace(/\.java$/, ''), ...entry.topLevel];
  const names = [...(own.includes('Main') ? ['Main'] : []), ...own].map((name) => prefix + name);
  const runnable = classes.filter(test);
  return [
    ...names.flatMap((name) => runnable.filter((file) => file.name === name)),
    ...names.flatMap((name) => runnable.filter((file) => file.name.startsWith(`${name}$`))),
  ][0];
}

async function buildFrom(
  needed: readonly JavaSource[],
  workshop: Workshop,
  request: OpenRequest,
): Promise<Build | Rejection> {
  const entry = needed[0] as JavaSource;
  const installed = await installedRelease(workshop);
  const { sources, places } = findPlaces(needed, request.contract);
  const compiled = await compileJava(
    workshop,
    needed.map((source, at) => ({ ...source, ...sources[at] })),
  );
  if ('messages' in compiled) {
    const release = laterReleaseNeeded(compiled.messages, entry.code, installed);
    return release ? needsRelease(release, installed, compiled.messages) : compiled;
  }
  const classes = [...compiled.products.values()].map(parseClass);
  const classic = mainClassOf(entry, classes, hasClassicMain);
  const main =
    classic ??
    mainClassOf(entry, classes, ({ methods }) =>
      methods.some(({ name, type }) => name === 'main' && /^\((\[Ljava\/lang\/String;)?\)V$/.test(type)),
    );
  const noMain = `${entry.name}: no class has a method \`public static void main(String[] args)\`.`;
  if (!main) return { messages: noMain };
  if (!classic && installed < RELAXED_MAIN) return needsRelease(RELAXED_MAIN, installed, noMain);
  return javaBuild(workshop, wholeProgram(classes, main), places, request.limits);
}

async function build(
  entry: JavaSource,
  all: readonly JavaSource[],
  workshop: Workshop,
  request: OpenRequest,
): Promise<Build | Rejection> {
  const [near, wide] = [neededBy(entry, all, false), neededBy(entry, all, true)];
  const built = await buildFrom(near, workshop, request);
  return 'messages' in built && wide.length > near.length ? buildFrom(wide, workshop, request) : built;
}

export const JAVA: Language = {
  extensions: ['java'],
  candidates(sources) {
    const all = sources.map(parseJava);
    // Without any main method, compiling the longest file still tells the author the most.
    const entries = all.some(({ hasMain }) => hasMain)
      ? all.filter(({ hasMain }) => hasMain)
      : all.toSorted((a, b) => b.text.length - a.text.length).slice(0, 1);
    return entries.map((entry) => ({
      language: 'java',
      entry,
      build: (workshop, request) => build(entry, all, workshop, request),
    }));
  },
};
