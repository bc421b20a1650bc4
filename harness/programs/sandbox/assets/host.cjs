// Talks to a host: a process that runs the program once for each byte on its standard input.
// The host gets the paths of the three standard streams as its last arguments, and a secret as its first line.
// Where a run has arguments, the file `args` beside the streams holds them, each ended by a zero byte.
// Each of its own lines starts with that secret:
//   ready              it has started, or has finished unwinding
//   child PID          the run has a process group of its own. After the byte `s`, which says that a sandbox keeps every
//                      process in sight, this line may wait for the next, so that the supervisor is woken only once
//   exit CODE KIB      the run is over (KIB is its peak memory, or 0); likewise `signal NUMBER KIB`
//   paused CODE        the program asked to exit; the next byte lets the host unwind it, once the output is taken
//   unfit REASON       the program did something that this host cannot reproduce
// A host may also offer to make many runs for one order, as series.cjs describes.
const { randomUUID } = require('node:crypto');
const { constants } = require('node:os');
const { groups, killGroup, start, watch } = require('./processes.cjs');

const START_MS = 60_000;
const UNWIND_MS = 1000;
const MAX_LINE_LENGTH = 1 << 19;

function endingOf(kind, number, peakKib = 0) {
  const names = kind === 'signal' && Object.keys(constants.signals);
  return names
    ? { signal: names.find((name) => constants.signals[name] === Number(number)), peakKib: Number(peakKib) }
    : { code: Number(number), peakKib: Number(peakKib) };
}

class Host {
  /** A record counts a launch's runs and its series that broke off, in this host and those before it. */
  constructor(launch, box, records) {
    this.key = launch.argv.join('\0');
    this.record = records.get(this.key) ?? { runs: 0, breaks: 0 };
    records.set(this.key, this.record);
    this.box = box;
    this.runsLeft = launch.runsPerHost ?? Number.POSITIVE_INFINITY;
    this.noise = '';
    box.renewStreams();
    this.child = start(launch, box, 'pipe', box.streamPaths.slice(0, 3));
    this.pid = this.child.pid;
    this.listen(`${randomUUID()} `);
  }

  listen(secret) {
    let pending = '';
    this.child.stdout.setEncoding('utf8').on('data', (text) => {
      const lines = (pending + text).split('\n');
      pending = lines.pop().slice(-MAX_LINE_LENGTH);
      for (const line of lines) {
        const at = line.indexOf(secret);
        if (at < 0) continue;
        const words = line.slice(at + secret.length, line.endsWith('\r') ? -1 : undefined).split(' ');
        if (words[0] === 'child') groups.add(Number(words[1]));
        else this.hear?.(words);
      }
    });
    this.child.stderr.on('data', (text) => {
      this.noise = (this.noise + text).slice(-2000);
    });
    const gone = () => {
      this.stop();
      this.hear?.(['gone']);
    };
    this.child.on('error', gone).on('exit', gone);
    this.child.stdin.on('error', () => {}).write(`${secret}\n`);
  }

  serves(launch) {
    return this.pid !== undefined && this.key === launch.argv.join('\0');
  }

  /** The host's next line that `takes` does not, or `stopped` and the limit that was passed first. Each line starts the time anew. */
  ask(order, limits, takes) {
    return new Promise((resolve) => {
      const { pid, box } = this;
      if (pid === undefined) return resolve(['gone']);
      const watchAnew = () => watch({ pid, limits, box }, (limit) => this.hear(['stopped', limit]));
      const unwatch = watchAnew();
      this.hear = (words) => {
        if (takes?.(words)) return watchAnew();
        unwatch();
        this.hear = undefined;
        resolve(words);
      };
      if (order) this.child.stdin.write(order);
    });
  }

  async run(limits) {
    if (this.ready === undefined) {
      const [first, offer] = await this.ask('', { ...limits, ms: START_MS });
      Object.assign(this, { ready: first === 'ready', offer });
    }
    if (!this.ready) {
      this.stop();
      return { unstarted: this.noise.trim() || 'it gave no sign of life' };
    }
    this.runsLeft--;
    this.record.runs++;
    const [kind, ...rest] = await this.ask(this.box.sandboxed ? 's' : 'r', limits);
    this.paused = kind === 'paused' && limits;
    if (['exit', 'paused', 'signal'].includes(kind)) return endingOf(kind, ...rest);
    this.stop();
    if (kind === 'stopped') return { stopped: rest[0] };
    return { lost: kind === 'unfit' ? rest.join(' ') : 'it ends the process that hosts it' };
  }

  /** Readies the host for another run. True when more of the program may have run meanwhile. */
  async settle() {
    const limits = this.paused;
    this.paused = false;
    if (limits && (await this.ask('u', { ...limits, ms: UNWIND_MS }))[0] !== 'ready') this.stuck = true;
    if (this.stuck || this.runsLeft <= 0) this.stop();
    return Boolean(limits);
  }

  stop() {
    killGroup(this.pid);
    this.child.kill('SIGKILL');
    this.pid = undefined;
  }
}

module.exports = { endingOf, Host };
