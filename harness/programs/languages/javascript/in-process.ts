/** Traces ES modules of Antlion's own in this process. Never give it a submission: nothing here is sandboxed. */
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { packagePath } from '../../../base/package.ts';
import { withScratch } from '../../../base/scratch.ts';
import type { Trace } from '../../../model/trace.ts';
import type { Source } from '../../../source/source.ts';
import { readTrace } from '../../running/trace.ts';
import { readableFolder } from '../../sandbox/folders.ts';
import { GLOBAL, instrument } from './instrument.ts';

export interface TracedModules<Exports> {
  /** Of copies with probes in them. The modules that the process has loaded stay as fast as they are. */
  readonly exports: Exports;
  /** What `use` executes and compares in them, whether it returns or throws. */
  trace(use: () => unknown): Trace | undefined;
}

const STEPS = 2_000_000;

function stop(): never {
  throw new Error('The steps have run out.');
}

/** Gives what the `entries` export, which are among the sources. */
export async function traceModules<Exports>(
  sources: readonly Source[],
  entries: readonly string[],
): Promise<TracedModules<Exports> | undefined> {
  const files = new Map(sources.map(({ name, text }) => [name, text]));
  const probed = await instrument([...files.keys()], files);
  if (!probed) return undefined;
  const require = createRequire(import.meta.url);
  const { Tracer } = require(packagePath('harness/programs/languages/javascript/assets/tracer.cjs'));
  const tracer: { reset(): void; bytes(): Buffer } = new Tracer(stop, STEPS);
  const exports = await withScratch(async (scratch) => {
    const folder = readableFolder(
      scratch,
      new Map([...probed.copies, ['package.json', '{"type":"module"}']]),
    );
    // Each module takes the tracer as it is loaded, and `require` lets nothing else run meanwhile.
    Reflect.set(globalThis, GLOBAL, tracer);
    try {
      return Object.assign({}, ...entries.map((name) => require(join(folder, name))));
    } finally {
      Reflect.deleteProperty(globalThis, GLOBAL);
    }
  });
  function trace(use: () => unknown): Trace | undefined {
    tracer.reset();
    try {
      use();
    } catch {
      // The way to the error is as much a trace as any.
    }
    return readTrace(tracer.bytes());
  }
  return { exports, trace };
}
