// What one case of a script sees of Node: its own globals, `process` and copies of the usual built-in modules.
// Anything beyond that makes the host give up, and the script then runs in a real process.
const { Console } = require('node:console');
const { Writable } = require('node:stream');
const { cleanContext } = require('./realm.cjs');

const PLAIN_MODULES =
  /^(path(\/posix)?|readline(\/promises)?|util|os|assert(\/strict)?|events|url|buffer|string_decoder|perf_hooks)$/;
const SHARED_GLOBALS =
  'Buffer URL URLSearchParams TextDecoder TextEncoder performance queueMicrotask structuredClone';
const SHARED_FACTS = 'platform arch version versions execPath pid cwd hrtime nextTick uptime memoryUsage';
const ENVIRONMENT = { ...process.env };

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

/** Of the case under way. */
let world;
const cancels = [];

const TIMERS = {};
for (const kind of ['Timeout', 'Interval', 'Immediate']) {
  const clear = globalThis[`clear${kind}`];
  TIMERS[`clear${kind}`] = clear;
  TIMERS[`set${kind}`] = (...args) => {
    const timer = globalThis[`set${kind}`](...args);
    cancels.push(() => clear(timer));
    return timer;
  };
}

function cancelTimers() {
  for (const cancel of cancels.splice(0)) cancel();
}

const ordinary = (value) => ({ value, writable: true, enumerable: true, configurable: true });

/** A member that a script may replace like any other. */
const computed = (name, get) => ({
  get,
  set(value) {
    Object.defineProperty(this, name, ordinary(value));
  },
  enumerable: true,
  configurable: true,
});

/** The same for every case, since V8 drops the code that it has optimised whenever a global changes. */
function addGlobals(context, tracer) {
  tracer?.install(context.globalThis);
  const shared = SHARED_GLOBALS.split(' ').map((name) => [name, globalThis[name]]);
  Object.assign(context, Object.fromEntries(shared), TIMERS, { global: context.globalThis });
  for (const name of ['process', 'console'])
    Object.defineProperty(
      context,
      name,
      computed(name, () => world[name]),
    );
}

function writerTo(io, fd) {
  const write = (chunk, _encoding, done) => {
    io.write(fd, chunk);
    done();
  };
  return Object.assign(new Writable({ write }), { fd });
}

const FACTS = Object.fromEntries(SHARED_FACTS.split(' ').map((name) => [name, process[name]]));

function createProcess({ entry, io, exit, unfit }, stdout, stderr) {
  let stdin;
  const known = {
    get stdin() {
      stdin ??= io.stdin();
      return stdin;
    },
    argv: [process.execPath, entry, ...io.args()],
    env: { ...ENVIRONMENT },
    exitCode: undefined,
    exit,
    stdout,
    stderr,
  };
  return guarded(Object.assign(known, FACTS), process, 'process', unfit);
}

/** What takes long to make is made when the script first asks for it. */
class World {
  #console;
  #modules = new Map();

  constructor(host) {
    this.io = host.io;
    this.unfit = host.unfit;
    this.streams = [writerTo(host.io, 1), writerTo(host.io, 2)];
    this.process = createProcess(host, ...this.streams);
    this.context = cleanContext((context) => addGlobals(context, host.tracer));
  }

  get console() {
    this.#console ??= new Console(...this.streams);
    return this.#console;
  }

  builtIn(name) {
    if (!this.#modules.has(name)) this.#modules.set(name, this.#load(name));
    return this.#modules.get(name);
  }

  #load(name) {
    if (name === 'fs') return this.io.fsModule();
    if (name === 'fs/promises') return this.builtIn('fs').promises;
    if (name === 'process' || name === 'console') return this[name];
    if (name === 'timers') return { ...TIMERS };
    if (name === 'crypto') return hashes(this.unfit);
    if (!PLAIN_MODULES.test(name)) this.unfit(`it uses the module ${name}`);
    const real = require(`node:${name}`);
    return typeof real === 'function' ? real : { ...real };
  }
}

function createWorld(host) {
  world = new World(host);
  return world;
}

module.exports = { cancelTimers, createWorld };
