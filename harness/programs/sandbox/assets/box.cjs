// The folder that a program may write to: filled before each run, read and emptied after it.
const fs = require('node:fs');
const { dirname, join } = require('node:path');

const { O_RDONLY, O_NOFOLLOW = 0, O_NONBLOCK = 0 } = fs.constants;
const MAX_FILES = 4000;
const MAX_MESSAGE_BYTES = 16 * 1024;
const MAX_DEPTH = 40;
const MAX_TRACE_BYTES = 1024 * 1024;
const STREAMS = ['stdin', 'stdout', 'stderr', 'trace'];
const LASTING = Object.entries({
  '': ['work', 'io', 'tmp'],
  '/io': STREAMS,
  '/tmp': [],
});

function readPart(fd, start, length) {
  const bytes = Buffer.allocUnsafe(length);
  return bytes.subarray(0, length === 0 ? 0 : fs.readSync(fd, bytes, 0, length, start));
}

const firstBytes = Buffer.allocUnsafe(MAX_MESSAGE_BYTES);

/** Most streams are short or empty, and one read then gives both the size and the content. */
function takeStream(fd, textOf) {
  const read = fs.readSync(fd, firstBytes, 0, firstBytes.length, 0);
  if (read === 0) return { size: 0, text: '' };
  const size = read < firstBytes.length ? read : fs.fstatSync(fd).size;
  const text = textOf(size, (start, length) =>
    start + length <= read ? firstBytes.subarray(start, start + length) : readPart(fd, start, length),
  );
  fs.ftruncateSync(fd);
  return { size, text };
}

function messageIn(size, part) {
  const half = MAX_MESSAGE_BYTES / 2;
  return size <= MAX_MESSAGE_BYTES
    ? part(0, size).toString()
    : `${part(0, half)}\n[...]\n${part(size - half, half)}`;
}

const traceIn = (size, part) => (size > MAX_TRACE_BYTES ? '' : part(0, size).toString('base64'));

function readPlainFile(path, length) {
  const fd = fs.openSync(path, O_RDONLY | O_NOFOLLOW | O_NONBLOCK);
  try {
    return readPart(fd, 0, length);
  } finally {
    fs.closeSync(fd);
  }
}

/** An old date shows any later write, however coarse the clock. */
function stamp(path) {
  fs.utimesSync(path, 1e9, 1e9);
  return fs.lstatSync(path);
}

const sameStamp = (old, now) =>
  old?.ino === now.ino && old.mtimeMs === now.mtimeMs && old.ctimeMs === now.ctimeMs;

/** Names are bytes, since a program may choose one that is not UTF-8. */
function removeTree(path) {
  if (!fs.lstatSync(path).isDirectory()) return fs.unlinkSync(path);
  fs.chmodSync(path, 0o700);
  for (const name of fs.readdirSync(path, 'buffer')) {
    removeTree(Buffer.concat([Buffer.from(path), Buffer.from('/'), name]));
  }
  fs.rmdirSync(path);
}

class Box {
  constructor({ box, copies, sandboxed, cwd, boxBytes }) {
    Object.assign(this, { root: box, copies, sandboxed, boxBytes });
    this.work = join(box, 'work');
    this.cwd = join(this.work, cwd);
    this.streamPaths = STREAMS.map((name) => join(box, 'io', name));
    this.streams = [];
    this.placed = new Map();
    this.emptied = new Map();
    this.folders = new Set();
    for (const name of ['work', 'io', 'tmp']) fs.mkdirSync(join(box, name));
    fs.mkdirSync(this.cwd, { recursive: true });
    this.keepFolder(cwd);
    this.stdin = '';
    this.renewStreams();
  }

  keepFolder(name) {
    for (let folder = name; folder !== '.' && folder !== ''; folder = dirname(folder))
      this.folders.add(folder);
  }

  /** The standard streams are files, held open here so that swapping them for something else gains nothing. */
  renewStreams() {
    for (const fd of this.streams) fs.closeSync(fd);
    this.streams = this.streamPaths.map((path) => {
      fs.rmSync(path, { force: true, recursive: true });
      return fs.openSync(path, 'wx+');
    });
    fs.writeSync(this.streams[0], this.stdin, 0);
  }

  place(name, write) {
    const path = `${this.work}/${name}`;
    try {
      if (name.includes('/')) fs.mkdirSync(dirname(path), { recursive: true });
      write(path);
      this.placed.set(name, stamp(path));
    } catch (error) {
      // A path guessed from the source may be one that no file can have.
      if (!['ENAMETOOLONG', 'ENOTDIR', 'EEXIST', 'EISDIR', 'EINVAL', 'ENOENT'].includes(error.code))
        throw error;
    }
  }

  serve({ stdin, args, paths = [], text = stdin, folders = [], files = {} }) {
    this.stdin = stdin;
    fs.ftruncateSync(this.streams[0], fs.writeSync(this.streams[0], stdin, 0));
    if (args) fs.writeFileSync(join(this.root, 'io', 'args'), args.map((word) => `${word}\0`).join(''));
    this.copyNames ??= new Set(this.copies ? JSON.parse(fs.readFileSync(this.copies.list, 'utf8')) : []);
    for (const name of this.copyNames) {
      if (this.placed.has(name)) continue;
      this.keepFolder(dirname(name));
      this.place(name, (path) => fs.copyFileSync(join(this.copies.folder, name), path));
    }
    for (const name of folders) this.place(`${name}/.keep`, (path) => fs.writeFileSync(path, ''));
    for (const name of paths) this.place(name, (path) => fs.writeFileSync(path, text));
    for (const [name, content] of Object.entries(files)) {
      this.place(name, (path) => fs.writeFileSync(path, content));
    }
  }

  /** A host can tell by itself that a run has left nothing only in a sandbox, and where nothing is meant to stay. */
  suitsSeries(offer) {
    if (offer === 'memory') return this.cwd === this.work;
    return this.sandboxed && !this.copies && this.folders.size === 0;
  }

  /** Whether the program has written too much so far. */
  overflows(limits) {
    if (fs.fstatSync(this.streams[1]).size > limits.streamBytes) return true;
    if (fs.fstatSync(this.streams[2]).size > limits.streamBytes) return true;
    try {
      const sizes = fs
        .readdirSync(this.cwd)
        .filter((name) => !this.copyNames.has(name) && !this.placed.has(name))
        .map((name) => fs.lstatSync(join(this.cwd, name)).size);
      return sizes.some((size) => size > limits.streamBytes) || this.usedBytes(sizes) >= this.boxBytes;
    } catch {
      return false;
    }
  }

  usedBytes(sizes) {
    if (!this.sandboxed) return sizes.reduce((sum, size) => sum + size, 0);
    const { blocks, bfree, bsize } = fs.statfsSync(this.root);
    return (blocks - bfree) * bsize;
  }

  sweep(folder, found, limits, depth) {
    const parent = `${this.work}/${folder}`;
    let entries = fs.readdirSync(parent);
    if (entries.some((entry) => entry.includes('\ufffd'))) entries = fs.readdirSync(parent, 'buffer');
    for (const entry of entries) {
      const name = folder + entry;
      const path = typeof entry === 'string' ? parent + entry : Buffer.concat([Buffer.from(parent), entry]);
      const stats = fs.lstatSync(path);
      const untouched = sameStamp(this.placed.get(name), stats);
      if (untouched && this.copyNames.has(name)) {
        found.kept.set(name, stats);
        continue;
      }
      const nameable = !name.includes('\ufffd') && depth < MAX_DEPTH;
      if (stats.isDirectory() && nameable) {
        fs.chmodSync(path, 0o700);
        this.sweep(`${name}/`, found, limits, depth + 1);
        if (this.folders.has(name)) continue;
      }
      if (!untouched && found.count++ < MAX_FILES) this.take(name, path, stats, found, limits);
      if (stats.isFile()) fs.unlinkSync(path);
      else removeTree(path);
    }
  }

  take(name, path, stats, found, limits) {
    if (!stats.isFile() || (stats.mode & 0o400) === 0) found.odd.push(name);
    else if (stats.size > limits.outputBytes || found.bytes > 4 * limits.outputBytes) found.large.push(name);
    else {
      found.bytes += stats.size;
      found.files.push([name, readPlainFile(path, stats.size).toString('base64')]);
    }
    if (stats.size > limits.streamBytes) found.flooded = true;
  }

  /** Takes what the run left, and removes it. A link, a pipe or a folder is only named. */
  collect(limits) {
    const found = { files: [], odd: [], large: [], kept: new Map(), count: 0, bytes: 0, flooded: false };
    const out = takeStream(this.streams[1], (size, part) =>
      part(0, Math.min(size, limits.outputBytes)).toString('base64'),
    );
    const err = takeStream(this.streams[2], messageIn);
    const trace = takeStream(this.streams[3], traceIn).text || undefined;
    this.emptyWork(found, limits);
    this.emptyTheRest();
    const flooded = found.flooded || Math.max(out.size, err.size) > limits.streamBytes;
    const { files, odd, large } = found;
    return { stdout: out.text, stdoutBytes: out.size, stderr: err.text, files, odd, large, flooded, trace };
  }

  /** A program that uses only its standard streams leaves the folder as it was, and then it need not be listed. */
  emptyWork(found, limits) {
    const stats = fs.lstatSync(this.work);
    if (!stats.isDirectory()) throw new Error('The working folder was replaced.');
    const isBare = this.placed.size === 0 && this.folders.size === 0;
    if (isBare && sameStamp(this.emptied.get('/work'), stats)) return;
    this.sweep('', found, limits, 0);
    this.placed = found.kept;
    if (isBare) this.markEmptied('/work', stats);
  }

  emptyTheRest() {
    for (const [folder, names] of LASTING) {
      const path = this.root + folder;
      const stats = fs.lstatSync(path);
      if (!stats.isDirectory()) throw new Error('The scratch folder was replaced.');
      if (sameStamp(this.emptied.get(folder), stats)) continue;
      for (const name of fs.readdirSync(path)) if (!names.includes(name)) removeTree(join(path, name));
      this.markEmptied(folder, stats);
    }
  }

  /** The root of the sandbox's tmpfs may belong to another user; its date then stays. */
  markEmptied(folder, { uid }) {
    if (uid === process.getuid?.()) this.emptied.set(folder, stamp(this.root + folder));
  }

  remove() {
    try {
      removeTree(this.root);
    } catch {
      // Antlion removes the folder above this one too.
    }
  }
}

module.exports = { Box };
