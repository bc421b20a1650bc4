// Serves the inputs of a series, and reports what each run wrote. See sandbox/assets/series.cjs.
const { Memory } = require('./memory.cjs');

const MAX_TRACE_BYTES = 1 << 17;
const MAX_SILENCE_SECONDS = 0.02;

class Series {
  /** `hear` gives so many bytes of the order, and `say` sends lines. */
  constructor(hear, say) {
    const number = () => hear(4).readUInt32BE();
    this.most = number();
    this.paths = hear(number()).toString().split('\n');
    this.inputs = hear(number());
    this.say = say;
    this.unsent = [];
    this.sentAt = process.uptime();
  }

  /** The next case's streams and files. Undefined after the last case, and after one that was given up. */
  serveNext(giveUp) {
    const { inputs } = this;
    if (this.memory || inputs.length === 0) return undefined;
    const end = 4 + inputs.readUInt32BE();
    this.inputs = inputs.subarray(end);
    this.memory = new Memory(inputs.subarray(4, end), this, giveUp);
    return this.memory;
  }

  report(code, trace = Buffer.alloc(0)) {
    const left = this.memory.left();
    if (!left || trace.length > MAX_TRACE_BYTES) return;
    this.memory = undefined;
    const words = left.toSpliced(2, 0, trace).map((bytes) => bytes.toString('base64'));
    this.unsent.push(`ran exit ${code} 0 ${words.join(' ')}`);
    if (process.uptime() - this.sentAt > MAX_SILENCE_SECONDS) this.flush();
  }

  flush() {
    this.say(...this.unsent.splice(0));
    this.sentAt = process.uptime();
  }
}

module.exports = { Series };
