// A thread that breaks an endless loop in the main thread, once one call has been under way for too long.
const { Session } = require('node:inspector');
const { workerData } = require('node:worker_threads');

const { call, milliseconds } = workerData;
let late = 0;
while (late === 0) {
  const current = Atomics.load(call, 0);
  if (Atomics.wait(call, 0, current, milliseconds) === 'timed-out') late = current;
}
const session = new Session();
session.connectToMainThread();
session.post('Runtime.terminateExecution');
// Until the main thread has come back, and says so.
Atomics.wait(call, 0, late);
session.disconnect();
