/** The thread that holds a game's module. It answers one call at a time, and is ended if one takes too long. */
import { writeSync } from 'node:fs';
import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { gameFault, placeOf, shownValue, thrownBy } from '../fault.ts';
import { definitionIn } from './definition.ts';
import { placeOfSyntaxError } from './files.ts';
import type { Outline } from './outline.ts';
import type { Call, Operation } from './script.ts';
import { Script } from './script.ts';
import { TOOLS } from './tools.ts';

export interface WorkerSetup {
  readonly entry: string;
  readonly source: string;
  readonly port: MessagePort;
  /** Set after each reply, for the main thread to wait on. */
  readonly replied: Int32Array;
}

export type Request = readonly [operation: Operation | 'define', call: Call];
export type Reply = { readonly value: unknown } | { readonly fault: string; readonly fatal?: boolean };

const { entry, source, port, replied } = workerData as WorkerSetup;
let current: Pick<Call, 'part' | 'evidence'> = { part: 'the module', evidence: {} };
let script: Script;

function reply(message: Reply): void {
  port.postMessage(message);
  Atomics.store(replied, 0, 1);
  Atomics.notify(replied, 0);
}

async function defaultExport(): Promise<unknown> {
  const module = await import(pathToFileURL(entry).href).catch((error: unknown) => {
    const place = (error instanceof SyntaxError ? placeOfSyntaxError(entry) : undefined) ?? placeOf(error);
    throw gameFault(place ?? source, `it cannot be loaded: ${error}`);
  });
  if (module.default !== undefined) return module.default;
  throw gameFault(
    source,
    'it needs a default export, such as: export default ({ fc }) => ({ input, solution })',
  );
}

async function define(exported: unknown): Promise<Outline> {
  const definition = definitionIn(await (typeof exported === 'function' ? exported(TOOLS) : exported));
  if (typeof definition !== 'object' || definition === null)
    throw gameFault(
      source,
      `the default export gave ${shownValue(definition)}, but must give an object with input and solution`,
    );
  script = new Script(definition, dirname(entry), source);
  return script.outline;
}

const faultOf = (error: unknown): string => thrownBy(current.part, error, source, current.evidence).message;

// Standard output may hold a document, and the main thread is too busy waiting to pass anything on.
for (const stream of [process.stdout, process.stderr])
  stream.write = (text: string | Uint8Array): boolean => writeSync(2, Buffer.from(text)) >= 0;
process.on('uncaughtException', (error) => reply({ fault: faultOf(error), fatal: true }));
process.on('exit', () => {
  const what = `${current.part} did not finish: it called process.exit, or waits for something that never comes`;
  reply({ fault: gameFault(placeOf(new Error()) ?? source, what, current.evidence).message, fatal: true });
});

const exported = defaultExport();
await exported.catch(() => undefined);
port.on('message', async ([operation, call]: Request) => {
  current = call;
  try {
    reply({ value: await (operation === 'define' ? define(await exported) : script[operation](call)) });
  } catch (error) {
    reply({ fault: faultOf(error) });
  }
});
parentPort?.postMessage('imported');
