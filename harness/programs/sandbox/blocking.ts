/** A supervisor for a caller that cannot await. A thread (assets/relay.cjs) talks to it while this one waits. */
import { MessageChannel, type MessagePort, receiveMessageOnPort, Worker } from 'node:worker_threads';
import { packagePath } from '../../base/package.ts';
import type { Batch, Report } from './protocol.ts';
import {
  cannotStart,
  type Isolation,
  MAX_LINE_LENGTH,
  makeBox,
  reportIn,
  reportsIn,
  type SupervisorPlan,
  silenceLimit,
  supervisorCommand,
} from './supervisor.ts';

interface Heard {
  readonly started: boolean;
  readonly alive: boolean;
  readonly complaint: string;
  readonly lines: readonly string[];
}

const CLOSING_MS = 5000;
const DEAD_RELAY: Heard = { started: false, alive: false, complaint: 'a thread did not answer', lines: [] };

export class BlockingSupervisor {
  alive = true;
  private readonly relay: Worker;
  private readonly port: MessagePort;
  private readonly answered = new Int32Array(new SharedArrayBuffer(4));

  constructor(isolation: Isolation, plan: SupervisorPlan) {
    const { port1, port2: port } = new MessageChannel();
    const command = supervisorCommand(isolation, plan, makeBox(isolation));
    const sandboxed = isolation.sandbox !== undefined;
    this.port = port1;
    this.relay = new Worker(packagePath('harness/programs/sandbox/assets/relay.cjs'), {
      workerData: { command, sandboxed, maxLineLength: MAX_LINE_LENGTH, port, answered: this.answered },
      transferList: [port],
      execArgv: [],
    });
    // Its failure shows as silence.
    this.relay.on('error', () => undefined).unref();
  }

  /** At least one report, and at most one per run. Throws when the supervisor cannot start. */
  run(batch: Batch): Report[] {
    const heard = this.send(`${JSON.stringify(batch)}\n`, silenceLimit(batch), batch.runs.length);
    const { reports, isSound } = reportsIn(heard.lines.map(reportIn), heard.alive, batch);
    if (!isSound) this.close();
    if (!heard.started) throw cannotStart(heard.complaint);
    return reports;
  }

  close(): void {
    if (!this.alive) return;
    this.alive = false;
    this.send(null, CLOSING_MS, 1);
    this.port.close();
    void this.relay.terminate();
  }

  /** The relay keeps the time. The limit here only catches its own death. */
  private send(line: string | null, silenceMs: number, runs: number): Heard {
    Atomics.store(this.answered, 0, 0);
    this.port.postMessage({ line, silenceMs });
    Atomics.wait(this.answered, 0, 0, silenceMs * (runs + 1));
    return receiveMessageOnPort(this.port)?.message ?? DEAD_RELAY;
  }
}
