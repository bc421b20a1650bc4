/** The ways to run compiled Java classes. */
import { UsageError } from '../../errors.ts';
import type { Build } from '../build.ts';
import type { Products } from '../cache.ts';
import type { Places } from '../paths.ts';
import type { Limits } from '../program.ts';
import { assetText } from '../site.ts';
import type { Workshop } from '../workshop.ts';
import { type ClassFile, PUBLIC, STATIC } from './class-file.ts';
import { compileJava, QUICK_JIT, QUICK_START, SAME_EVERYWHERE } from './compiler.ts';
import { classesToReset } from './reuse.ts';
import { binaryName, bundle, whyUnfit } from './warm.ts';

/** The host clears what the JDK remembers of an enum, and need not verify javac's output for every case. */
const HOST_FLAGS = [
  '--add-opens=java.base/java.lang=ALL-UNNAMED',
  '-XX:+UnlockDiagnosticVMOptions',
  '-XX:-BytecodeVerificationRemote',
];

export function hasClassicMain({ methods }: ClassFile): boolean {
  return methods.some(
    ({ name, type, flags }) =>
      name === 'main' && type === '([Ljava/lang/String;)V' && flags & STATIC && flags & PUBLIC,
  );
}

async function compileHost(workshop: Workshop): Promise<Products> {
  const sources = ['WarmHost.java', 'Classes.java'].map((name) => ({
    name,
    fileName: name,
    text: assetText(`java/${name}`),
  }));
  const compiled = await compileJava(workshop, sources);
  if ('messages' in compiled)
    throw new UsageError(`This JDK cannot compile Antlion's own Java:\n${compiled.messages}`);
  return compiled.products;
}

export async function javaBuild(
  workshop: Workshop,
  classes: readonly ClassFile[],
  main: ClassFile,
  places: Places,
  limits: Limits,
): Promise<Build> {
  const java = await workshop.tool('java');
  const files = new Map(classes.map(({ name, bytes }) => [`classes/${name}.class`, bytes]));
  const coldBecause = hasClassicMain(main)
    ? whyUnfit(classes)
    : 'its main method is not `public static void main(String[])`';
  const modes: string[] = [];
  if (!coldBecause) {
    for (const [name, bytes] of await workshop.once('java host', () => compileHost(workshop)))
      files.set(`host/${name}`, bytes);
    const reset = classesToReset(classes, main);
    if (reset) files.set('reuse', bundle(classes, reset));
    files.set('reload', bundle(classes, []));
    modes.push(...(reset ? ['reuse'] : []), 'reload');
  }
  const heap = Math.max(8, Math.ceil(limits.memoryMib));
  // Fixed sizes, so that the machine's memory decides nothing. A small young generation leaves large arrays room.
  const memory = [`-Xmx${heap}m`, `-Xms${heap}m`, `-Xmn${Math.ceil(heap / 16)}m`, '-Xss64m'];
  const jvm = [java.path, ...QUICK_START, ...SAME_EVERYWHERE, ...memory];
  return {
    tools: [java],
    files,
    places,
    coldBecause,
    ways: (folder) => ({
      fresh: { argv: [...jvm, QUICK_JIT, '-cp', `${folder}/classes`, binaryName(main)] },
      patient: { argv: [...jvm, '-XX:CICompilerCount=2', '-cp', `${folder}/classes`, binaryName(main)] },
      warm: modes.map((mode) => ({
        argv: [
          ...jvm,
          QUICK_JIT,
          ...HOST_FLAGS,
          '-cp',
          `${folder}/host`,
          'antlion.WarmHost',
          `${folder}/${mode}`,
          binaryName(main),
          mode,
        ],
        hosted: true,
      })),
    }),
    overhead: { ms: 300, mib: 384 },
    outOfMemory: /java\.lang\.OutOfMemoryError(?!: unable to create)/,
  };
}
