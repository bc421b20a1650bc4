// A series is many runs for one order, which spares this process all its work between two of them. The host serves
// each input, takes what the run wrote, and goes on only while the box is otherwise as it was. It decides nothing: a
// run that leaves more, writes much or takes long is made again by itself.
//
// A host offers it with `ready streams`, or with `ready files` if it can also serve and take files in the working folder.
// With `ready memory` it only makes the runs believe in those files, and leaves the box as it is.
// The order is the byte `b`, the most bytes to take from a stream or a file, the files to serve (a line each), and the
// inputs. Numbers take four bytes, the highest first, and each of the last two parts and each input follows its length.
// The host then says, at least every 20 ms unless a run is under way:
//   ran exit CODE KIB STDOUT STDERR TRACE [NAME CONTENT]...   in base64; likewise `ran signal NUMBER KIB ...`
//   ready                                                     the series is over, or the next run was of another kind
const { endingOf } = require('./host.cjs');
const { endStrays } = require('./processes.cjs');

/** The hosts have room for these. */
const [MAX_ORDER_BYTES, MAX_TAKEN_BYTES] = [1 << 18, 1 << 14];
/** A program that hangs mostly does so on its first cases, and in a series that would cost a new host. */
const RUNS_BEFORE = 16;
const SHORTEST = 4;
/** A slower run gains nothing from a series. */
const MAX_SILENCE_MS = 400;
/** A series that breaks off wastes a run. */
const RUNS_PER_BREAK = 25;
const BASE64 = /^[\w+/=]*$/;

function number(value) {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

const withLength = (bytes) => Buffer.concat([number(bytes.length), bytes]);
const textOf = (base64) => Buffer.from(base64, 'base64').toString();

/** Given files lie in the working folder throughout, and a host that takes files would remove them. */
function isPlain({ args, paths = [], text, folders = [], files }, offer) {
  const takesPaths = offer === 'memory' || (offer === 'files' && !files);
  const isServable = takesPaths
    ? paths.every((path) => /^\w[\w.-]*$/.test(path))
    : offer === 'streams' && paths.length === 0;
  return isServable && !args && text === undefined && folders.length === 0;
}

const placedBy = ({ paths, files }) => (files ? JSON.stringify(files) : String(paths));

const packed = Buffer.allocUnsafe(MAX_ORDER_BYTES);

/** Of the runs from `first` on that fit one order. The bytes last until the next call. */
function inputsOf(runs, first, { offer, runsLeft }) {
  const placed = placedBy(runs[first]);
  let [at, end] = [first, 0];
  const last = Math.min(runs.length, first + runsLeft);
  for (; at < last && isPlain(runs[at], offer) && placedBy(runs[at]) === placed; at++) {
    const { stdin } = runs[at];
    if (end + 4 + Buffer.byteLength(stdin) > packed.length) break;
    const length = packed.write(stdin, end + 4);
    end = packed.writeUInt32BE(length, end) + length;
  }
  return { count: at - first, bytes: packed.subarray(0, end) };
}

function reportOf([, kind, code, peakKib, stdout, stderr, trace, ...made]) {
  const files = [];
  for (let at = 0; at + 1 < made.length; at += 2) files.push([textOf(made[at]), made[at + 1]]);
  const stdoutBytes = Buffer.byteLength(stdout, 'base64');
  return { ...endingOf(kind, code, peakKib), stdout, stdoutBytes, stderr: textOf(stderr), trace, files };
}

/** Sends reports for some of the runs from `first` on, and gives their number. It is 0 where a series does not suit. */
async function runSeries(host, runs, first, limits, send) {
  const { box, offer, record } = host;
  const isWorthIt = record.runs >= RUNS_BEFORE + RUNS_PER_BREAK * record.breaks;
  if (!offer || !isWorthIt || !box.suitsSeries(offer)) return 0;
  const inputs = inputsOf(runs, first, host);
  if (inputs.count < SHORTEST) return 0;
  const { paths = [], files } = runs[first];
  const order = [
    Buffer.from('b'),
    number(Math.min(MAX_TAKEN_BYTES, Math.floor(limits.outputBytes))),
    withLength(Buffer.from(paths.join('\n'))),
    withLength(inputs.bytes),
  ];
  const brief = { ...limits, ms: Math.min(limits.ms, MAX_SILENCE_MS) };
  // The host would not see a run write to a given file, so these wait until that is ruled out.
  const held = [];
  let done = 0;
  box.serve({ stdin: '', files });
  const [last] = await host.ask(Buffer.concat(order), brief, (words) => {
    const isRun = words[0] === 'ran' && words.length >= 7 && words.every((word) => BASE64.test(word));
    if (!isRun || done === inputs.count) return false;
    if (files) held.push(reportOf(words));
    else send(reportOf(words));
    return ++done;
  });
  record.runs += done;
  host.runsLeft -= done;
  if (done < inputs.count) record.breaks++;
  if (last !== 'ready') {
    record.breaks = Number.POSITIVE_INFINITY;
    host.stop();
  }
  endStrays(box, host.pid, false);
  const left = box.collect(limits);
  if (files && left.files.length + left.odd.length + left.large.length > 0) {
    record.breaks = Number.POSITIVE_INFINITY;
    return 0;
  }
  held.forEach(send);
  return done;
}

module.exports = { runSeries };
