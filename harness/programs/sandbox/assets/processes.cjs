// Starts, watches and ends the program's processes. Where there is no /proc, only wall time and output are watched.
const { spawn, spawnSync } = require('node:child_process');
const fs = require('node:fs');

const WINDOWS = process.platform === 'win32';
const POLL_MS = 25;
const MS_PER_TICK = 10;
/** How many time limits a program may wait for a processor on a busy machine. */
const PATIENCE = 8;

const groups = new Set();

/** Loading `performance` would add a tenth to the start of a supervisor. */
const nowMs = () => 1000 * process.uptime();

function kill(pid) {
  try {
    process.kill(pid, 'SIGKILL');
  } catch {
    // It has ended already.
  }
}

function killGroup(pid) {
  if (!groups.delete(pid)) return;
  if (WINDOWS) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
  else kill(-pid);
}

function killGroups() {
  for (const pid of groups) killGroup(pid);
}

function readProc(path) {
  try {
    return fs.readFileSync(`/proc/${path}`, 'latin1');
  } catch {
    return '';
  }
}

function listProc(path) {
  try {
    return fs.readdirSync(`/proc/${path}`).map(Number).filter(Boolean);
  } catch {
    return [];
  }
}

/** The fields of /proc/PID/stat from the state on. */
function statOf(path) {
  const text = readProc(`${path}/stat`);
  return text === '' ? [] : text.slice(text.lastIndexOf(')') + 2).split(' ');
}

const othersInSandbox = (spared) => listProc('').filter((pid) => ![1, process.pid, spared].includes(pid));

function family(pid) {
  const children = readProc(`${pid}/task/${pid}/children`).split(' ').map(Number).filter(Boolean);
  return [pid, ...children.flatMap(family)];
}

let loadFile;
let newestPid = Number.NaN;

/** NaN where the kernel does not tell. */
function readNewestPid() {
  const bytes = Buffer.allocUnsafe(100);
  loadFile ??= fs.openSync('/proc/loadavg', 'r');
  return (
    Number(bytes.toString('latin1', 0, fs.readSync(loadFile, bytes, 0, 100, 0)).split(' ')[4]) || Number.NaN
  );
}

/** In the sandbox every process is in sight, even one that has left its group. */
function endStrays(box, spared, endedByItself) {
  const known = [...groups].filter((pid) => pid !== spared);
  const before = newestPid;
  if (box.sandboxed) newestPid = readNewestPid();
  // The usual case, and far quicker to see: nothing was started but the program itself, which has ended.
  if (newestPid - before === known.length && known.every((pid) => pid === newestPid) && endedByItself) {
    for (const pid of known) groups.delete(pid);
    return;
  }
  for (const pid of known) killGroup(pid);
  if (!box.sandboxed) return;
  for (let round = 0; round < 2000; round++) {
    const alive = othersInSandbox(spared).filter(
      (pid) => statOf(pid)[0] !== 'Z' || listProc(`${pid}/task`)[1],
    );
    if (alive.length === 0) return;
    for (const pid of alive) kill(pid);
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
  }
  throw new Error('Its processes could not be ended.');
}

const isRunnable = (pid) =>
  listProc(`${pid}/task`).some((task) => /[RD]/.test(statOf(`${pid}/task/${task}`)[0]));

/** One timer serves every run, since most are over long before it would be worth setting one. */
let [clock, look] = [];

function tick() {
  if (look) return look();
  clock = clearInterval(clock);
}

/** Calls `stop` with the limit that was passed. It replaces any earlier watch, and gives a function that ends it. */
function watch({ pid, spared, limits, box }, stop) {
  const started = nowMs();
  let cpuAtFirst;
  clock ??= setInterval(tick, POLL_MS);
  look = () => {
    const wall = nowMs() - started;
    if (wall < POLL_MS / 2) return;
    const pids = box.sandboxed ? othersInSandbox(spared) : family(pid);
    const stats = pids.map(statOf).filter((fields) => fields.length > 0);
    const sum = (...columns) =>
      stats.reduce((total, fields) => columns.reduce((part, at) => part + Number(fields[at]), total), 0);
    const cpu = sum(11, 12, 13, 14) * MS_PER_TICK;
    cpuAtFirst ??= cpu;
    const starved = () =>
      cpu - cpuAtFirst < limits.ms && wall < PATIENCE * limits.ms && pids.some(isRunnable);
    if (sum(21) * 4096 > limits.residentBytes) stop('memory');
    else if (box.overflows(limits)) stop('output');
    else if (wall > limits.ms && !starved()) stop('time');
  };
  return () => {
    look = undefined;
  };
}

function start(launch, box, stdio, extraArgs = []) {
  const [command, ...args] = launch.argv.map((word) => word.replace('{tmp}', () => `${box.root}/tmp`));
  const tmp = `${box.root}/tmp`;
  const child = spawn(command, [...args, ...extraArgs], {
    cwd: box.cwd,
    env: {
      ...process.env,
      ...launch.env,
      ...(launch.traced && { ANTLION_TRACE: box.streamPaths[3] }),
      HOME: tmp,
      TMPDIR: tmp,
      TEMP: tmp,
      TMP: tmp,
    },
    stdio,
    detached: !WINDOWS,
    shell: launch.shell,
    windowsHide: true,
  });
  if (child.pid) groups.add(child.pid);
  return child;
}

function runProcess(launch, limits, box, spared, args) {
  return new Promise((resolve) => {
    const stdio = box.streamPaths.slice(0, 3).map((path, fd) => fs.openSync(path, fd === 0 ? 'r' : 'a'));
    const child = start(launch, box, stdio, args);
    for (const fd of stdio) fs.closeSync(fd);
    let stopped;
    const unwatch = watch({ pid: child.pid, spared, limits, box }, (limit) => {
      stopped ??= limit;
      killGroup(child.pid);
      child.kill('SIGKILL');
    });
    const finish = (ending) => {
      unwatch();
      resolve(ending);
    };
    child.on('error', (error) => finish({ unstarted: error.message }));
    child.on('exit', (code, signal) =>
      finish({ code: code ?? undefined, signal: signal ?? undefined, stopped }),
    );
  });
}

module.exports = { endStrays, groups, killGroup, killGroups, nowMs, runProcess, start, watch };
