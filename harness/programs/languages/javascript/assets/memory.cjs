// The streams and files of a case in a series, which are never written to the box. Only the usual ways to read an input
// and write an answer work here. At any other the case is given up, and is run again with the real files of disk.cjs.
const fs = require('node:fs');
const { STREAM_NAMES, wrapped } = require('./disk.cjs');

const FOLDER = `${process.cwd()}/`;
const PLAIN_NAME = /^\w[\w.-]{0,99}$/;
const MAX_FILES = 8;
const NOTHING = Buffer.alloc(0);

/** Of the case under way. */
let memory;

function nameOf(path) {
  if (typeof path !== 'string') memory.giveUp();
  const name = path.startsWith(FOLDER) ? path.slice(FOLDER.length) : path.replace(/^\.\//, '');
  return PLAIN_NAME.test(name) ? name : memory.giveUp();
}

function encodingIn(options) {
  const { encoding, ...others } = Object(options) === options ? options : { encoding: options };
  const isPlain = typeof options !== 'function' && Object.keys(others).length === 0;
  return isPlain && (encoding === undefined || Buffer.isEncoding(encoding)) ? encoding : memory.giveUp();
}

function bytesOf(data, options) {
  const encoding = encodingIn(options);
  return typeof data === 'string' || Buffer.isBuffer(data) ? Buffer.from(data, encoding) : memory.giveUp();
}

const CALLS = {
  existsSync: (path) => memory.file(nameOf(path)) !== undefined || fs.existsSync(path),
  readFileSync(path, options) {
    const encoding = encodingIn(options);
    const bytes =
      path === 0 ? memory.read() : path === STREAM_NAMES[0] ? memory.input : memory.file(nameOf(path));
    if (!bytes) return fs.readFileSync(path, options);
    return encoding ? bytes.toString(encoding) : Buffer.from(bytes);
  },
  writeFileSync(path, data, options) {
    if (path === 1 || path === 2) memory.write(path, bytesOf(data, options));
    else memory.writeFile(nameOf(path), bytesOf(data, options));
  },
  writeSync(fd, data, ...rest) {
    if ((fd !== 1 && fd !== 2) || rest.length > 0) memory.giveUp();
    const bytes = bytesOf(data);
    memory.write(fd, bytes);
    return bytes.length;
  },
};
const [FS, PROMISES] = [fs, fs.promises].map((module) =>
  wrapped(module, (_, name) => CALLS[name] ?? (() => memory.giveUp())),
);

/** Stands for the descriptor in a stream that reads standard input. */
const READER = {
  read(_fd, into, offset, length, _position, done) {
    const count = memory.read(length).copy(into, offset);
    setImmediate(done, null, count, into);
  },
};

class Memory {
  /** `paths` hold the input too. `most` bytes fit into a stream or a file. `giveUp` throws. */
  constructor(input, { paths, most }, giveUp) {
    Object.assign(this, { input, unread: input, paths, most, giveUp });
    this.streams = [undefined, NOTHING, NOTHING];
    this.written = new Map();
    memory = this;
  }

  args() {
    return [];
  }

  fsModule() {
    const files = { ...FS };
    files.promises = { ...PROMISES };
    return files;
  }

  stdin() {
    return fs.createReadStream(null, { fd: 0, autoClose: false, fs: READER });
  }

  read(length = this.unread.length) {
    const bytes = this.unread.subarray(0, length);
    this.unread = this.unread.subarray(length);
    return bytes;
  }

  /** Never throws, since a stream would take that for its own failure. */
  write(fd, bytes) {
    if (this.streams[fd].length <= this.most) this.streams[fd] = Buffer.concat([this.streams[fd], bytes]);
  }

  file(name) {
    return this.written.get(name) ?? (this.paths.includes(name) ? this.input : undefined);
  }

  writeFile(name, bytes) {
    if (this.written.size === MAX_FILES || fs.existsSync(name)) this.giveUp();
    this.written.set(name, bytes);
  }

  /** Standard output and error, and then each file's name and content. Undefined if one is too long. */
  left() {
    const files = [...this.written.keys()]
      .sort()
      .flatMap((name) => [Buffer.from(name), this.written.get(name)]);
    const all = [...this.streams.slice(1), ...files];
    return all.every(({ length }) => length <= this.most) ? all : undefined;
  }

  close() {}
}

module.exports = { Memory };
