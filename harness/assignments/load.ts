/** Loads a game from its author's description, or from their module, which runs in a worker. */

import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { MessageChannel, receiveMessageOnPort, SHARE_ENV, Worker } from 'node:worker_threads';
import { GameError } from '../base/errors.ts';
import { packagePath } from '../base/package.ts';
import type { Game } from '../model/game.ts';
import type { LoadOptions } from '../model/program.ts';
import { loadDescription } from './description/game.ts';
import { descriptionAt } from './description/read.ts';
import { hungIn, shownPath } from './fault.ts';
import { labAt, loadLab } from './lab.ts';
import { entryOf, moduleIn, modulesOf } from './module/files.ts';
import { gameOf } from './module/game.ts';
import type { Outline } from './module/outline.ts';
import { HANGS_AFTER } from './module/outline.ts';
import type { Host } from './module/script.ts';
import { callOf } from './module/script.ts';
import type { Reply, Request, WorkerSetup } from './module/worker.ts';

const WORKER = pathToFileURL(packagePath('dist/harness/assignments/module/worker.js')).href;
/** A game has no `close`, so its worker goes when the game does. */
const workers = new FinalizationRegistry((worker: Worker) => void worker.terminate());

async function inWorker(entry: string): Promise<Host> {
  const { port1: port, port2 } = new MessageChannel();
  const source = shownPath(entry);
  const replied = new Int32Array(new SharedArrayBuffer(4));
  const workerData: WorkerSetup = { entry, source, port: port2, replied };
  // As text, since a worker from a file refuses to inherit `--input-type`.
  const worker = new Worker(`import(${JSON.stringify(WORKER)})`, {
    eval: true,
    workerData,
    transferList: [port2],
    env: SHARE_ENV,
  });
  await new Promise((resolve, reject) =>
    worker.on('message', resolve).on('exit', resolve).on('error', reject),
  );
  worker.unref();

  let ended: GameError | undefined;
  function end(fault: GameError): GameError {
    void worker.terminate();
    ended = fault;
    return fault;
  }

  /** Blocks, because the harness asks a game synchronously. */
  function send(request: Request, seconds: number): unknown {
    if (ended) throw ended;
    port.postMessage(request);
    for (;;) {
      const reply: Reply | undefined = receiveMessageOnPort(port)?.message;
      if (reply && 'value' in reply) return reply.value;
      if (reply) throw reply.fatal ? end(new GameError(reply.fault)) : new GameError(reply.fault);
      if (Atomics.wait(replied, 0, 0, seconds * 1000) === 'timed-out')
        throw end(hungIn(request[1].part, seconds, source, request[1].evidence));
      Atomics.store(replied, 0, 0);
    }
  }

  try {
    const outline = send(['define', callOf('the default export')], HANGS_AFTER) as Outline;
    const host = {
      outline,
      source,
      run: (operation, call) => send([operation, call], outline.hangsAfter ?? HANGS_AFTER),
    } as Host;
    workers.register(host, worker);
    return host;
  } catch (error) {
    throw end(error as GameError);
  }
}

/**
 * `path` is a description, a lab or a module, or a folder that holds one. A description's programs run as the options say.
 * A module's code runs with the caller's rights.
 */
export async function loadGame(path: string, options?: LoadOptions): Promise<Game<string>> {
  const lab = labAt(path);
  if (lab) return { ...(await loadLab(lab, options)), path: resolve(path) };
  const description = moduleIn(path) ? undefined : descriptionAt(path);
  if (description) return { ...(await loadDescription(description, options)), path: resolve(path) };
  const entry = entryOf(path);
  const host = await inWorker(entry);
  const { solution } = host.outline;
  if (typeof solution === 'string' && !existsSync(resolve(dirname(entry), solution)))
    throw new GameError(`${host.source}: solution: there is no ${solution} beside it`);
  return { ...gameOf(host, dirname(entry), modulesOf(entry)), path: resolve(path) };
}
