/** Compiles Java in a JVM that stays warm for the whole runner. */
import { UsageError } from '../../../../base/errors.ts';
import type { Source } from '../../../../source/source.ts';
import type { Tool } from '../../../sandbox/executables.ts';
import type { Builder, Compiled } from '../../../toolchain/builder.ts';
import { assetText } from '../../../toolchain/builder.ts';
import type { Products } from '../../../toolchain/cache.ts';

export type JavaFile = Source & { readonly fileName: string };

/** Flags for a quick start. None of them changes what a program does. */
export const QUICK_START: readonly string[] = [
  '-XX:+UseSerialGC',
  '-XX:-UsePerfData',
  '-Xshare:auto',
  '-Xlog:disable',
];
export const QUICK_JIT = '-XX:TieredStopAtLevel=1';
export const SAME_EVERYWHERE: readonly string[] = [
  ...['file', 'stdout', 'stderr', 'sun.stdout', 'sun.stderr'].map((stream) => `-D${stream}.encoding=UTF-8`),
  '-Duser.language=en',
  '-Duser.country=US',
  '-Djava.io.tmpdir={tmp}',
];

const OPTIONS = ['-d', 'out', '-cp', 'out', '-encoding', 'UTF-8', '-proc:none', '-nowarn', '-Xmaxerrs', '20'];
/** Joining strings through invokedynamic costs a new JVM tens of milliseconds. */
const PLAIN_CONCATENATION = '-XDstringConcat=inline';

/** The products are class files, named by their path in the class folder. Messages use the sources' own names. */
export async function compileJava(
  builder: Builder,
  java: Tool,
  sources: readonly JavaFile[],
): Promise<Compiled> {
  const files = Object.fromEntries(sources.map(({ fileName, text }, at) => [`s${at}/${fileName}`, text]));
  const flags = [...QUICK_START, QUICK_JIT, ...SAME_EVERYWHERE, '-Xmx768m', '-Xms64m', '-Xss16m'];
  const host = { argv: [java.path, ...flags, builder.asset('java', 'CompilerHost.java')], hosted: true };
  const stdin = [...OPTIONS, PLAIN_CONCATENATION, ...Object.keys(files)].join('\n');
  const compiled = await builder.compile(java, host, { stdin, files });
  if ('messages' in compiled) {
    const named = (whole: string, at: string): string => sources[Number(at)]?.name ?? whole;
    return { messages: compiled.messages.replace(/^s(\d+)[/\\][^:\n]*\.java/gm, named) };
  }
  const classes: Products = new Map();
  for (const [name, bytes] of compiled.products) classes.set(name.replace(/^out\//, ''), bytes);
  return { products: classes };
}

export function javaAsset(name: string): JavaFile {
  return { name, fileName: name, text: assetText('java', name) };
}

/** Antlion's own Java, once for each JDK. */
export async function compileOwn(
  builder: Builder,
  java: Tool,
  name: string,
  sources: () => JavaFile[],
): Promise<Products> {
  const compiled = await builder.once(`${name} for ${java.path}`, () =>
    compileJava(builder, java, sources()),
  );
  if ('messages' in compiled)
    throw new UsageError(`This JDK cannot compile Antlion's own Java:\n${compiled.messages}`);
  return compiled.products;
}
