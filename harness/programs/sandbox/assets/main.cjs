// Lives in the sandbox, beside the untrusted program, so that Antlion itself never opens a file which that
// program could have tampered with. Reads one JSON batch per line, and writes one JSON report per run.
// The shapes are those of harness/programs/sandbox/protocol.ts.
const { createInterface } = require('node:readline');
const { setFlagsFromString } = require('node:v8');
const { Box } = require('./box.cjs');
const { Host } = require('./host.cjs');
const { endStrays, killGroups, nowMs, runProcess } = require('./processes.cjs');
const { runSeries } = require('./series.cjs');

const setup = JSON.parse(process.argv[2]);
if (setup.becomeId) {
  process.setgroups([]);
  process.setgid(setup.becomeId);
  process.setuid(setup.becomeId);
}
process.umask(0o077);
// Without a listener this signal would open Node's debugger to the program.
if (process.platform !== 'win32') process.on('SIGUSR1', () => {});

const box = new Box(setup);
const records = new Map();
let host;

function runOnce(launch, limits, args) {
  if (!launch.hosted) {
    box.renewStreams();
    return runProcess(launch, limits, box, host?.pid, args);
  }
  if (!host?.serves(launch)) {
    host?.stop();
    host = new Host(launch, box, records);
  }
  return host.run(limits);
}

/** Base64 needs no escapes, and looking for them would cost a traced run a fifth of its time here. */
function lineOf({ stdout, trace, ...rest }) {
  return `{"stdout":"${stdout}",${trace ? `"trace":"${trace}",` : ''}${JSON.stringify(rest).slice(1)}\n`;
}

async function runAlone(launch, limits, run) {
  box.serve(run);
  const ending = await runOnce(launch, limits, run.args);
  endStrays(box, host?.pid, (ending.code ?? ending.signal) !== undefined && !ending.stopped);
  const report = { ...ending, ...box.collect(limits) };
  if (await host?.settle()) {
    if (host.stuck) report.lost = 'it goes on running after it asks to exit';
    endStrays(box, host.pid, !host.stuck);
    box.collect(limits);
  }
  return report;
}

async function obey({ launch, limits, runs, provisional }) {
  let unsent = '';
  let sentAt = nowMs();
  const flush = () => {
    process.stdout.write(unsent);
    unsent = '';
    sentAt = nowMs();
  };
  const send = (report) => {
    unsent += lineOf(report);
    if (unsent.length > 16_384 || nowMs() - sentAt > 500) flush();
  };
  for (let at = 0; at < runs.length; at++) {
    if (host?.serves(launch)) at += await runSeries(host, runs, at, limits, send);
    if (at === runs.length) break;
    // Should this run end the supervisor, the loss is blamed on the first without a report.
    if (!provisional && unsent !== '') flush();
    const report = await runAlone(launch, limits, runs[at]);
    send(report);
    if (report.stopped === 'time' || report.lost !== undefined || report.unstarted !== undefined) break;
  }
  process.stdout.write(`${unsent}"done"\n`);
}

function leave() {
  killGroups();
  if (!setup.sandboxed) box.remove();
  process.exit(0);
}

// Antlion may be killed outright; the end of its pipe is then the only sign.
createInterface({ input: process.stdin })
  .on('line', (line) => obey(JSON.parse(line)))
  .on('close', leave);
process.stdout.on('error', leave);
process.on('exit', killGroups);
process.stdout.write('"done"\n');
// It mostly calls the kernel, and seldom lives long enough to repay the optimising compiler or a larger heap.
// Set last, since Node's own modules load slowly from then on.
setFlagsFromString('--no-opt --semi-space-growth-factor=1');
