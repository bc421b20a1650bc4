// Runs a script once for each case, each time in a clean V8 context. See sandbox/assets/host.cjs for what it says and hears.
// Arguments: SCRIPT STDIN STDOUT STDERR
const fs = require('node:fs');
const { resolve } = require('node:path');
const { Disk } = require('./disk.cjs');
const { runModules } = require('./modules.cjs');
const { cancelTimers, createWorld } = require('./world.cjs');

const [script, ...streamPaths] = process.argv.slice(2);
const entry = resolve(script);
const EXIT = Symbol('exit');
const tracer = process.env.ANTLION_TRACE ? new (require('./tracer.cjs').Tracer)(() => exit(1)) : undefined;
/** Elsewhere two names may be one file, which memory.cjs would not know. */
const READY = process.platform === 'linux' ? 'ready memory' : 'ready';

/** Blocks, so that the event loop holds only the program's work, and runs dry when the program would end. */
function hear(length) {
  const bytes = Buffer.allocUnsafe(length);
  for (let at = 0; at < length; ) at += fs.readSync(0, bytes, at, length - at) || process.exit(0);
  return bytes;
}

const nextByte = () => hear(1).toString();

let secret = '';
for (let next = nextByte(); next !== '\n'; next = nextByte()) secret += next;
const say = (...lines) => fs.writeFileSync(1, lines.map((line) => `${secret}${line}\n`).join(''));

let series;
let world;
let exited = true;

function unfit(reason) {
  say(`unfit ${reason}`);
  process.exit(0);
}

/** Whatever the program does from here on is lost. */
function halt() {
  exited = true;
  cancelTimers();
}

/** A run that is `paused` has more to unwind, and so its output is taken first. */
function end(how, code) {
  if (exited) return;
  halt();
  if (series) return series.report(code & 0xff, tracer?.bytes());
  if (how === 'exit') world.io.close();
  tracer?.save();
  say(`${how} ${code & 0xff}`);
  if (how === 'paused') nextByte();
}

function exit(code) {
  end('paused', Number(code ?? world.process.exitCode ?? 0));
  throw EXIT;
}

function giveUp() {
  halt();
  throw EXIT;
}

function crash(error) {
  if (exited) return;
  world.console.error(error);
  world.console.error(`\nNode.js ${process.version}`);
  end('paused', 1);
}

function startCase(io) {
  exited = false;
  world = createWorld({ entry, io, exit, unfit, tracer });
  tracer?.reset();
  try {
    runModules(entry, world)?.catch(crash);
  } catch (error) {
    crash(error);
  }
}

/** The streams and files of the next case. Where the supervisor waits for no word, `isAwaited` is false. */
function nextCase(isAwaited) {
  const next = series?.serveNext(giveUp);
  if (next) return next;
  series?.flush();
  if (series || isAwaited) say(READY);
  series = nextByte() === 'b' ? new (require('./series.cjs').Series)(hear, say) : undefined;
  return series ? nextCase(false) : new Disk(streamPaths);
}

process.on('uncaughtException', crash).on('unhandledRejection', crash);
process.on('beforeExit', () => {
  const wasPaused = exited;
  cancelTimers();
  if (wasPaused) world?.io.close();
  else end('exit', Number(world.process.exitCode ?? 0));
  setImmediate(startCase, nextCase(wasPaused));
});
