// Loaded before a traced script that has a process of its own.
const { Tracer } = require('./tracer.cjs');

const { exit } = process;
const tracer = new Tracer(() => {
  process.removeAllListeners('exit');
  tracer.save();
  exit(1);
}).install(globalThis);
process.on('exit', () => tracer.save());
