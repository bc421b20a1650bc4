/** Prepares a program's classes for the warm JVM (assets/WarmHost.java), or says why it cannot run there. */
import { type ClassFile, FINAL, STATIC } from './class-file.ts';
import { integer, redirected, textConstant, withConstants, withLength } from './patch.ts';
import { initialiserOf } from './reuse.ts';

const HOST = 'antlion/WarmHost';
const INITIALISER = 'antlion$initialise';
const REDIRECTED = /^java\/(lang\/System\.exit|io\/FileDescriptor\.(in|out|err))$/;

const UNFIT: readonly (readonly [reason: string, use: RegExp])[] = [
  ['it adds a shutdown hook', /^java\/lang\/Runtime\.addShutdownHook$|\.deleteOnExit$/],
  ['it calls Runtime.halt or Runtime.exit', /^java\/lang\/Runtime\.(halt|exit)$/],
  [
    'it starts threads',
    /^java\/lang\/Thread(Group|\$\w+)?\.(?!(sleep|currentThread|interrupt|getStackTrace|getName)$)/,
  ],
  [
    'it starts threads',
    /^java\/util\/(Timer|concurrent\/(\w*Executor\w*|ForkJoin\w*|Recursive\w*|CompletableFuture))\.|^java\/.*\.parallel\w*$/,
  ],
  ['it starts other processes', /^java\/lang\/(Process\w*\.|Runtime\.exec$)/],
  [
    'it reaches into the JVM',
    // AWT's points, boxes and colours are plain values, and common in grid games.
    /^(sun|jdk|javax?\/(awt|swing))\/(?!(Point|Rectangle|Dimension|Color)\.|geom\/)|^java\/lang\/(\w*ClassLoader\.|reflect\/Method\.invoke$|invoke\/MethodHandles\.|(System|Runtime)\.(load\w*|setSecurityManager|inheritedChannel)$)/,
  ],
  ['it sets up logging, which outlasts a case', /^java\/util\/logging\/\w*\.(addHandler|setLevel)$/],
];

function usesOf(files: readonly ClassFile[]): string[] {
  return files.flatMap((file) => [...file.references.values()].map(({ owner, name }) => `${owner}.${name}`));
}

export function whyUnfit(files: readonly ClassFile[]): string | undefined {
  const uses = usesOf(files);
  const opensStream = files.some((file) => file.strings.some((text) => /^\/dev\/(std|fd)/.test(text)));
  const reason = UNFIT.find(([, sign]) => uses.some((use) => sign.test(use)))?.[0];
  return reason ?? (opensStream ? 'it opens a standard stream by its path' : undefined);
}

/** The host stands in for nothing of theirs: they neither exit nor reach a standard stream past `System`. */
export function needNoStandIn(files: readonly ClassFile[]): boolean {
  return !usesOf(files).some((use) => REDIRECTED.test(use));
}

function patched(file: ClassFile, resettable: boolean): Buffer {
  const hosted = redirected(file, REDIRECTED, HOST);
  if (!resettable) return hosted.bytes;
  const { bytes, fields, methods } = withConstants(hosted, [textConstant(INITIALISER)]);
  const initialiser = initialiserOf({ methods });
  if (initialiser) bytes.writeUInt16BE(hosted.poolCount, initialiser.offset + 2);
  for (const { flags, offset, isConstant } of fields) {
    if (flags & STATIC && !isConstant) bytes.writeUInt16BE(flags & ~FINAL, offset);
  }
  return bytes;
}

export const binaryName = (file: ClassFile): string => file.name.replaceAll('/', '.');

/** All the classes in one file, as assets/Classes.java reads it. */
export function bundle(files: readonly ClassFile[], reset: readonly ClassFile[]): Buffer {
  return Buffer.concat(
    [...files.filter((file) => !reset.includes(file)), ...reset].flatMap((file) => {
      const bytes = patched(file, reset.includes(file));
      return [
        withLength(binaryName(file)),
        integer(Number(reset.includes(file)), 1),
        integer(bytes.length, 4),
        bytes,
      ];
    }),
  );
}
