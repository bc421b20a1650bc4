/** Compiles a whole Java program. */
import type { OpenRequest } from '../../../model/program.ts';
import type { Tool } from '../../sandbox/executables.ts';
import type { Builder } from '../../toolchain/builder.ts';
import type { Build, CompileError } from '../../toolchain/language.ts';
import { findPlaces } from '../../toolchain/places.ts';
import { checkedFlags, compileJava } from './javac/compiler.ts';
import { laterReleaseNeeded, RELAXED_MAIN } from './javac/releases.ts';
import { type JavaSource, neededBy } from './javac/sources.ts';
import { type ClassFile, parseClass } from './jvm/class-file.ts';
import { hasClassicMain, wholeProgram } from './jvm/program.ts';
import { javaBuild } from './launch/launch.ts';
import { JDK } from './tool.ts';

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

function hasRelaxedMain({ methods }: ClassFile): boolean {
  return methods.some(({ name, type }) => name === 'main' && /^\((\[Ljava\/lang\/String;)?\)V$/.test(type));
}

async function buildFrom(
  needed: readonly JavaSource[],
  builder: Builder,
  java: Tool,
  request: OpenRequest,
): Promise<Build | CompileError> {
  const entry = needed[0] as JavaSource;
  const { sources, places } = findPlaces(needed, request.contract);
  const compiled = await compileJava(builder, java, sources, await checkedFlags(builder, java, request));
  if ('messages' in compiled) return { ...compiled, needs: laterReleaseNeeded(compiled.messages, needed) };
  const classes = [...compiled.products.values()].map(parseClass);
  const classic = mainClassOf(entry, classes, hasClassicMain);
  const main = classic ?? mainClassOf(entry, classes, hasRelaxedMain);
  const messages = `${entry.name}: no class has a method \`public static void main(String[] args)\`.`;
  if (!main) return { messages };
  if (!classic && JDK.releaseOf(java) < RELAXED_MAIN) return { messages, needs: RELAXED_MAIN };
  return javaBuild(builder, java, wholeProgram(sources, classes, main), places, request);
}

export async function build(
  entry: JavaSource,
  all: readonly JavaSource[],
  builder: Builder,
  java: Tool,
  request: OpenRequest,
): Promise<Build | CompileError> {
  const [near, wide] = [neededBy(entry, all, false), neededBy(entry, all, true)];
  const built = await buildFrom(near, builder, java, request);
  return 'messages' in built && wide.length > near.length ? buildFrom(wide, builder, java, request) : built;
}
