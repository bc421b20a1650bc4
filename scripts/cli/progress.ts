import { SingleBar } from 'cli-progress';
import type { Terminal } from './terminal.ts';

export interface Progress {
  update(done: number, total: number): void;
  stop(): void;
}

const SECONDS_BETWEEN_LINES = 30;

/** A bar with the time left on a terminal, and a line now and then in a log. */
export function gradeProgress(terminal: Terminal): Progress {
  const stream = terminal.progress;
  if (!stream) {
    let last = Date.now();
    const update = (done: number, total: number): void => {
      if (Date.now() - last < SECONDS_BETWEEN_LINES * 1000) return;
      last = Date.now();
      terminal.err(`${done} of ${total} graded\n`);
    };
    return { update, stop: () => undefined };
  }
  const format = '[{bar}] {value}/{total}, {eta_formatted} left';
  // The estimate looks only at the latest submissions, so those that a resumed run skips soon drop out of it.
  const bar = new SingleBar({
    stream,
    format,
    etaBuffer: 20,
    clearOnComplete: true,
    linewrap: true,
    barsize: 30,
    formatTime: (seconds) => (Number.isFinite(seconds) && seconds > 0 ? timeLeft(seconds) : 'some time'),
  });
  return {
    update: (done, total) => {
      if (done === 0) bar.start(total, 0);
      else bar.update(done);
      // The warnings that follow need a line of their own.
      if (done === total) bar.stop();
    },
    stop: () => bar.stop(),
  };
}

function timeLeft(seconds: number): string {
  return seconds < 90 ? `${Math.ceil(seconds)} s` : `${Math.round(seconds / 60)} min`;
}
