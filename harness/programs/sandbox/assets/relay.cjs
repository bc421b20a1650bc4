// A thread of Antlion's own, outside the sandbox. It holds the pipes to one supervisor, so that the main thread can
// block until a batch is done. Each message is a batch as a line, or null to end the supervisor, and gets one answer.
const { spawn } = require('node:child_process');
const { workerData } = require('node:worker_threads');

const { command, sandboxed, maxLineLength, port, answered } = workerData;
const child = spawn(...command);
const heard = { started: false, alive: true, complaint: '', lines: [] };
let pending = '';
let waiting = false;
let silence;

function answer() {
  if (!waiting) return;
  waiting = false;
  clearTimeout(silence);
  port.postMessage(heard);
  heard.lines = [];
  Atomics.store(answered, 0, 1);
  Atomics.notify(answered, 0);
}

function hear(line) {
  if (line !== '"done"') heard.lines.push(line);
  else if (heard.started) answer();
  else heard.started = true;
}

const complain = (text) => {
  heard.complaint = (heard.complaint + text).slice(-2000);
};

child.on('error', (error) => complain(error.message));
child.on('close', () => {
  heard.alive = false;
  answer();
});
child.stdin.on('error', () => {});
child.stderr.on('data', complain);
child.stdout.setEncoding('utf8').on('data', (text) => {
  if (waiting) silence.refresh();
  const [first, ...rest] = text.split('\n');
  pending += first;
  for (const part of rest) {
    hear(pending);
    pending = part;
  }
  if (pending.length > maxLineLength) child.kill('SIGKILL');
});

port.on('message', ({ line, silenceMs }) => {
  waiting = true;
  silence = setTimeout(() => child.kill('SIGKILL'), silenceMs);
  if (!heard.alive) answer();
  else if (line !== null) child.stdin.write(line);
  else if (sandboxed) child.kill('SIGKILL');
  else child.stdin.destroy();
});
