// Runs a script once for each case, each time in a clean V8 context. See sandbox/assets/host.cjs for what it says and hears.
// Arguments: SCRIPT STDIN STDOUT STDERR
const fs = require('node:fs');
const { resolve } = require('node:path');
const { runModules } = require('./modules.cjs');
const { Tracer } = require('./tracer.cjs');
const { createWorld } = require('./world.cjs');

const [script, ...streamPaths] = process.argv.slice(2);
const entry = resolve(script);
const EXIT = Symbol('exit');

/** Blocks, so that the event loop holds only the program's work, and runs dry when the program would end. */
function nextByte() {
  const byte = Buffer.alloc(1);
  if (fs.readSync(0, byte) === 0) process.exit(0);
  return byte.toString();
}

let secret = '';
for (let next = nextByte(); next !== '\n'; next = nextByte()) secret += next;
const say = (text) => fs.writeSync(1, `${secret}${text}\n`);

let world;
let tracer;
let exited = false;

function unfit(reason) {
  say(`unfit ${reason}`);
  process.exit(0);
}

/** Waits until the output has been taken, so that whatever the program does afterwards is lost. */
function end(code) {
  if (exited) return;
  exited = true;
  world.cancelTimers();
  tracer?.save();
  say(`paused ${code & 0xff}`);
  nextByte();
}

function exit(code) {
  end(Number(code ?? world.process.exitCode ?? 0));
  throw EXIT;
}

function crash(error) {
  if (exited) return;
  world.console.error(error);
  world.console.error(`\nNode.js ${process.version}`);
  end(1);
}

function startCase() {
  exited = false;
  world = createWorld({ entry, streamPaths, exit, unfit });
  if (process.env.ANTLION_TRACE) tracer = new Tracer(() => exit(1)).install(world.context.global);
  try {
    runModules(entry, world)?.catch(crash);
  } catch (error) {
    crash(error);
  }
}

process.on('uncaughtException', crash).on('unhandledRejection', crash);
process.on('beforeExit', () => {
  world?.cancelTimers();
  world?.close();
  if (!exited) tracer?.save();
  say(world && !exited ? `exit ${Number(world.process.exitCode ?? 0) & 0xff}` : 'ready');
  nextByte();
  setImmediate(startCase);
});
