// What one case of a script sees of Node: its own globals, `process` and copies of the usual built-in modules.
// Anything beyond that makes the host give up, and the script then runs in a real process.
const { Console } = require('node:console');
const fs = require('node:fs');
const { Writable } = require('node:stream');
const { cleanContext } = require('./realm.cjs');

const PLAIN_MODULES =
  /^(path(\/posix)?|readline(\/promises)?|util|os|assert(\/strict)?|events|url|buffer|string_decoder|perf_hooks)$/;
const SHARED_GLOBALS =
  'Buffer URL URLSearchParams TextDecoder TextEncoder performance queueMicrotask structuredClone';
const SHARED_FACTS = 'platform arch version versions execPath pid cwd hrtime nextTick uptime memoryUsage';
const ENVIRONMENT = { ...process.env };
const STREAM_NAMES = ['/dev/stdin', '/dev/stdout', '/dev/stderr'];

function argumentsBeside(stdinPath) {
  const path = stdinPath.replace(/stdin$/, 'args');
  return fs.existsSync(path) ? fs.readFileSync(path, 'utf8').split('\0').slice(0, -1) : [];
}

/** Hands out `known`, and gives up on a member that only `real` has. */
function guarded(known, real, label, unfit) {
  return new Proxy(known, {
    get: (target, name) =>
      name in target || !(name in real) ? target[name] : unfit(`it uses ${label}.${String(name)}`),
  });
}

/** The rest of `crypto` has callbacks, which could outlast the case. */
function hashes(unfit) {
  const real = require('node:crypto');
  const some = { createHash: real.createHash, createHmac: real.createHmac };
  for (const name of Object.keys(real).filter((each) => !(each in some)))
    Object.defineProperty(some, name, { enumerable: true, get: () => unfit('it uses the module crypto') });
  return some;
}

/** From a standard stream to the present case's file. */
let redirect;

/** `fs` or `fs/promises`, in which the standard streams are the case's own. */
function redirected(module) {
  const members = Object.entries(module).map(([name, original]) => {
    const isCall = typeof original === 'function' && /^[a-z]/.test(name);
    return [name, isCall ? (first, ...rest) => original(redirect(first), ...rest) : original];
  });
  return Object.fromEntries(members);
}

const [FS, PROMISES] = [fs, fs.promises].map(redirected);

function createFiles(streamPaths) {
  const streams = streamPaths.map((path, fd) => fs.openSync(path, fd === 0 ? 'r' : 'a'));
  const open = new Set(streams);
  redirect = (target) =>
    (typeof target === 'number' ? streams[target] : streamPaths[STREAM_NAMES.indexOf(target)]) ?? target;
  const files = { ...FS };
  files.promises = { ...PROMISES };
  files.openSync = (path, ...rest) => {
    const fd = fs.openSync(redirect(path), ...rest);
    open.add(fd);
    return fd;
  };
  files.closeSync = (fd) => {
    open.delete(redirect(fd));
    fs.closeSync(redirect(fd));
  };
  const close = () => {
    for (const fd of open) fs.closeSync(fd);
  };
  return { streams, files, close };
}

function createTimers() {
  const cancels = [];
  const timers = {};
  for (const kind of ['Timeout', 'Interval', 'Immediate']) {
    const clear = globalThis[`clear${kind}`];
    timers[`clear${kind}`] = clear;
    timers[`set${kind}`] = (...args) => {
      const timer = globalThis[`set${kind}`](...args);
      cancels.push(() => clear(timer));
      return timer;
    };
  }
  const cancelTimers = () => {
    for (const cancel of cancels) cancel();
  };
  return { timers, cancelTimers };
}

function writerTo(fd, shownFd) {
  const write = (chunk, _encoding, done) => {
    fs.writeSync(fd, chunk);
    done();
  };
  return Object.assign(new Writable({ write }), { fd: shownFd });
}

function createProcess({ entry, streamPaths, exit, unfit }, streams) {
  let stdin;
  const known = {
    ...Object.fromEntries(SHARED_FACTS.split(' ').map((name) => [name, process[name]])),
    argv: [process.execPath, entry, ...argumentsBeside(streamPaths[0])],
    env: { ...ENVIRONMENT },
    exitCode: undefined,
    exit,
    stdout: writerTo(streams[1], 1),
    stderr: writerTo(streams[2], 2),
    get stdin() {
      // The stream keeps its real descriptor to itself: `process.stdin.fd` stands for the same file.
      stdin ??= fs.createReadStream(streamPaths[0], { fd: streams[0], autoClose: false });
      return stdin;
    },
  };
  return guarded(known, process, 'process', unfit);
}

function createWorld(host) {
  const { streams, files, close } = createFiles(host.streamPaths);
  const { timers, cancelTimers } = createTimers();
  const ownProcess = createProcess(host, streams);
  const console = new Console(ownProcess.stdout, ownProcess.stderr);
  const shared = Object.fromEntries(SHARED_GLOBALS.split(' ').map((name) => [name, globalThis[name]]));
  const context = cleanContext();
  Object.assign(context, shared, timers, { process: ownProcess, console });
  context.global = context.globalThis;
  const modules = { fs: files, 'fs/promises': files.promises, process: ownProcess, console, timers };
  const builtIn = (name) => {
    if (Object.hasOwn(modules, name)) return modules[name];
    if (name === 'crypto') return hashes(host.unfit);
    if (!PLAIN_MODULES.test(name)) host.unfit(`it uses the module ${name}`);
    const real = require(`node:${name}`);
    modules[name] = typeof real === 'function' ? real : { ...real };
    return modules[name];
  };
  return { context, process: ownProcess, console, builtIn, unfit: host.unfit, cancelTimers, close };
}

module.exports = { createWorld };
