// The streams and files of a case that runs by itself: the real ones, which the supervisor serves and takes.
const fs = require('node:fs');

const STREAM_NAMES = ['/dev/stdin', '/dev/stdout', '/dev/stderr'];

/** From a standard stream to the present case's file. */
let redirect;

/** `fs` or `fs/promises`, with `wrap(original)` in place of each function. */
function wrapped(module, wrap) {
  const members = Object.entries(module).map(([name, original]) => [
    name,
    typeof original === 'function' ? wrap(original, name) : original,
  ]);
  return Object.fromEntries(members);
}

const redirected = (original, name) =>
  /^[a-z]/.test(name) ? (first, ...rest) => original(redirect(first), ...rest) : original;
const [FS, PROMISES] = [fs, fs.promises].map((module) => wrapped(module, redirected));

class Disk {
  constructor(streamPaths) {
    this.streamPaths = streamPaths;
    this.streams = streamPaths.map((path, fd) => fs.openSync(path, fd === 0 ? 'r' : 'a'));
    this.open = new Set(this.streams);
    redirect = (target) =>
      (typeof target === 'number' ? this.streams[target] : streamPaths[STREAM_NAMES.indexOf(target)]) ??
      target;
  }

  args() {
    const path = this.streamPaths[0].replace(/stdin$/, 'args');
    return fs.existsSync(path) ? fs.readFileSync(path, 'utf8').split('\0').slice(0, -1) : [];
  }

  fsModule() {
    const files = { ...FS };
    files.promises = { ...PROMISES };
    files.openSync = (path, ...rest) => {
      const fd = fs.openSync(redirect(path), ...rest);
      this.open.add(fd);
      return fd;
    };
    files.closeSync = (fd) => {
      this.open.delete(redirect(fd));
      fs.closeSync(redirect(fd));
    };
    return files;
  }

  /** The stream keeps its real descriptor to itself: `process.stdin.fd` stands for the same file. */
  stdin() {
    return fs.createReadStream(this.streamPaths[0], { fd: this.streams[0], autoClose: false });
  }

  write(fd, bytes) {
    fs.writeSync(this.streams[fd], bytes);
  }

  close() {
    for (const fd of this.open) fs.closeSync(fd);
  }
}

module.exports = { Disk, STREAM_NAMES, wrapped };
