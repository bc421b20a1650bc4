/** Compiles Java in a JVM that stays warm while any runner is open. */
import { UsageError } from '../../../../base/errors.ts';
import type { OpenRequest } from '../../../../model/program.ts';
import type { Source } from '../../../../source/source.ts';
import type { Tool } from '../../../sandbox/executables.ts';
import type { Builder, Compiled } from '../../../toolchain/builder.ts';
import { assetText } from '../../../toolchain/builder.ts';
import type { Products } from '../../../toolchain/cache.ts';
import { badFlags } from '../../../toolchain/tools.ts';

export type JavaFile = Source & { readonly fileName: string };

/** Flags for a quick start. None of them changes what a program does. */
export const QUICK_START: readonly string[] = [
  '-XX:+UseSerialGC',
  '-XX:-UsePerfData',
  '-Xshare:auto',
  '-XX:+UnlockDiagnosticVMOptions',
  '-XX:ArchiveRelocationMode=0',
  '-Xlog:disable',
];
export const QUICK_JIT = '-XX:TieredStopAtLevel=1';
/** For classes that javac has made, which always pass. */
export const UNVERIFIED: readonly string[] = ['-XX:-BytecodeVerificationRemote'];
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
  given: readonly string[] = [],
): Promise<Compiled> {
  const files = Object.fromEntries(sources.map(({ fileName, text }, at) => [`s${at}/${fileName}`, text]));
  const flags = [
    ...QUICK_START,
    QUICK_JIT,
    ...UNVERIFIED,
    ...SAME_EVERYWHERE,
    '-Xmx768m',
    '-Xms96m',
    '-Xmn48m',
    '-Xss16m',
  ];
  const host = { argv: [java.path, ...flags, builder.asset('java', 'CompilerHost.java')], hosted: true };
  const options = given.includes('-Werror') ? OPTIONS.filter((word) => word !== '-nowarn') : OPTIONS;
  const stdin = [...options, PLAIN_CONCATENATION, ...given, ...Object.keys(files)].join('\n');
  // Without its folder, the class path is worth a warning.
  const compiled = await builder.compile(java, host, {
    stdin,
    files,
    ...(given.length > 0 && { folders: ['out'] }),
  });
  if ('messages' in compiled) {
    const named = (whole: string, at: string): string => sources[Number(at)]?.name ?? whole;
    return { messages: compiled.messages.replace(/^s(\d+)[/\\][^:\n]*\.java/gm, named) };
  }
  const classes: Products = new Map();
  for (const [name, bytes] of compiled.products) classes.set(name.replace(/^out\//, ''), bytes);
  return { products: classes };
}

const PROBE = {
  name: 'Probe.java',
  fileName: 'Probe.java',
  text: 'package probe;\n/** Empty. */\nfinal class Probe {}\n',
};

/** The teacher's flags. Throws `UsageError` unless they compile these sources, which are no student's. */
export async function checkedFlags(
  builder: Builder,
  java: Tool,
  { build }: OpenRequest,
  library: readonly JavaFile[] = [],
): Promise<readonly string[]> {
  const flags = build?.flags?.java ?? [];
  if (flags.length === 0) return flags;
  if (flags.includes('--enable-preview'))
    throw badFlags('java', flags, 'Programs are not run with preview features.');
  const compiled = await compileJava(builder, java, [PROBE, ...library], flags);
  if ('messages' in compiled) throw badFlags('java', flags, compiled.messages);
  if (!compiled.products.has('probe/Probe.class')) throw badFlags('java', flags);
  return flags;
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
