/** The launches that run compiled Java classes. */
import { delimiter } from 'node:path';
import type { OpenRequest } from '../../../../model/program.ts';
import type { Tool } from '../../../sandbox/executables.ts';
import type { Builder } from '../../../toolchain/builder.ts';
import type { Products } from '../../../toolchain/cache.ts';
import type { Build } from '../../../toolchain/language.ts';
import type { Places } from '../../../toolchain/places.ts';
import {
  compileOwn,
  javaAsset,
  QUICK_JIT,
  QUICK_START,
  SAME_EVERYWHERE,
  UNVERIFIED,
} from '../javac/compiler.ts';
import type { JavaProgram } from '../jvm/program.ts';
import { binaryName, bundle, needNoStandIn } from '../jvm/warm.ts';
import { traced } from '../trace/program.ts';
import { crashReader } from './crash.ts';

const HOST_SOURCES = ['WarmHost.java', 'Classes.java', 'Series.java'];
const TRACING_SOURCES = [...HOST_SOURCES, 'Trace.java', 'Compared.java', 'StandIns.java'];
/** The host clears what the JDK remembers of an enum, and need not verify javac's output for every case. */
const HOST_FLAGS = ['--add-opens=java.base/java.lang=ALL-UNNAMED', ...UNVERIFIED];
/** Whatever a host runs, it will run again. */
const EAGER_JIT = '-XX:CompileThresholdScaling=0.2';
/** Most of what a new process would compile, it has no more use for. */
const LATE_JIT = '-XX:CompileThresholdScaling=10';

export function compileHost(builder: Builder, java: Tool, traces: boolean = false): Promise<Products> {
  const sources = traces ? TRACING_SOURCES : HOST_SOURCES;
  return compileOwn(builder, java, traces ? 'tracing host' : 'host', () => sources.map(javaAsset));
}

export async function javaBuild(
  builder: Builder,
  java: Tool,
  program: JavaProgram,
  places: Places,
  { limits, build, contract }: OpenRequest,
): Promise<Build> {
  const { sources, main, coldBecause, support = new Map(), freshArguments = [] } = program;
  const tracing = build?.kind === 'traced' ? traced(program, limits) : undefined;
  const { classes, reset } = tracing ?? program;
  const files = new Map(classes.map(({ name, bytes }) => [`classes/${name}.class`, bytes]));
  for (const [name, bytes] of support) files.set(`support/${name}`, bytes);
  const modes: string[] = [];
  if (!coldBecause || tracing)
    for (const [name, bytes] of await compileHost(builder, java, tracing !== undefined))
      files.set(`support/${name}`, bytes);
  if (!coldBecause) {
    if (reset) files.set('reuse', bundle(classes, reset));
    files.set('reload', bundle(classes, []));
    modes.push(...(reset ? ['reuse'] : []), 'reload');
  }
  const heap = Math.max(8, Math.ceil(limits.memoryMib));
  // Endless recursion is a usual slip in a function, and takes long to fill a large stack.
  const stack = contract.entry?.kind === 'function' ? 8 : 64;
  // Fixed sizes, so that the machine's memory decides nothing. A small young generation leaves large arrays room.
  const memory = [`-Xmx${heap}m`, `-Xms${heap}m`, `-Xmn${Math.ceil(heap / 16)}m`, `-Xss${stack}m`];
  const jvm = [java.path, ...QUICK_START, ...SAME_EVERYWHERE, ...memory, ...(tracing?.flags ?? [])];
  const marks = tracing && { traced: true };
  const launch = (folder: string): string[] => [
    '-cp',
    `${folder}/classes${delimiter}${folder}/support`,
    binaryName(main),
    ...freshArguments,
  ];
  return {
    ...(tracing && { kind: 'traced', sites: async () => tracing.sites }),
    tools: [java],
    sources: sources.map(({ name }) => name),
    files,
    places,
    coldBecause,
    endsPlainly: !coldBecause && needNoStandIn(program.classes),
    launches: (folder) => ({
      fresh: { argv: [...jvm, QUICK_JIT, LATE_JIT, ...launch(folder)], ...marks },
      patient: { argv: [...jvm, '-XX:CICompilerCount=2', ...launch(folder)], ...marks },
      warm: modes.map((mode) => ({
        argv: [
          ...jvm,
          QUICK_JIT,
          EAGER_JIT,
          ...HOST_FLAGS,
          '-cp',
          `${folder}/support`,
          'antlion.WarmHost',
          `${folder}/${mode}`,
          binaryName(main),
          mode,
        ],
        hosted: true,
        ...marks,
      })),
    }),
    crashOf: crashReader(sources),
    overhead: { ms: 300 + (tracing?.extraMs ?? 0), mib: 384 },
    outOfMemory: /java\.lang\.OutOfMemoryError(?!: unable to create)/,
  };
}
