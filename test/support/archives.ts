/** Archives for tests, made with no program but Node. */
import { crc32 } from 'node:zlib';
import sevenZip from '7z-wasm';

const entriesOf = (files) =>
  (Array.isArray(files) ? files : Object.entries(files)).map(([name, value]) => ({
    name: Buffer.from(name),
    ...(value.constructor === Object ? value : {}),
    data: Buffer.from(value.constructor === Object ? (value.content ?? '') : value),
  }));

/** A content is text, bytes, or `{ type, target, size }`, where `size` may lie. */
export function tarOf(files) {
  const blocks = entriesOf(files).flatMap(({ name, data, type = '0', target = '', size = data.length }) => {
    const header = Buffer.alloc(512);
    name.copy(header);
    header.write('0000644', 100);
    header.write(size.toString(8).padStart(11, '0'), 124);
    header.write(`${'0'.repeat(11)}\0${' '.repeat(8)}${type}${target}`, 136);
    header.write('ustar  ', 257);
    const checksum = header.reduce((total, byte) => total + byte, 0);
    header.write(`${checksum.toString(8).padStart(6, '0')}\0`, 148);
    return [header, data, Buffer.alloc(-data.length & 511)];
  });
  return Buffer.concat([...blocks, Buffer.alloc(1024)]);
}

function little(value, bytes) {
  const buffer = Buffer.alloc(bytes);
  buffer.writeUIntLE(value, 0, bytes);
  return buffer;
}

/** Stored, not compressed. A content may be `{ content, flags }`. */
export function rar4Of(files) {
  const block = (type, flags, ...fields) => {
    const body = Buffer.concat(fields);
    const header = Buffer.concat([little(type, 1), little(flags, 2), little(body.length + 7, 2), body]);
    return [little(crc32(header) & 0xffff, 2), header];
  };
  const entries = entriesOf(files).flatMap(({ name, data, flags = 0 }) => {
    const size = little(data.length, 4);
    const [windows, time, method, attributes] = [
      little(2, 1),
      little(0, 4),
      little(0x3014, 2),
      little(32, 4),
    ];
    const fields = [
      size,
      size,
      windows,
      little(crc32(data), 4),
      time,
      method,
      little(name.length, 2),
      attributes,
    ];
    return [...block(0x74, 0x8000 | flags, ...fields, name), data];
  });
  return Buffer.concat([
    Buffer.from('Rar!\x1a\x07\0'),
    ...block(0x73, 0, Buffer.alloc(6)),
    ...entries,
    ...block(0x7b, 0x4000),
  ]);
}

const varint = (value) => (value < 128 ? [value] : [(value % 128) | 128, ...varint(Math.floor(value / 128))]);

/** Stored, not compressed. A content may be `{ content, size }` or `{ link, target, size }`: 1 is symbolic, 4 hard. */
export function rar5Of(files) {
  const block = (...body) => {
    const header = Buffer.from([...varint(body.length), ...body]);
    return [little(crc32(header), 4), header];
  };
  const entries = entriesOf(files).flatMap(({ name, data, link, target = '', size = data.length }) => {
    const extra = link ? [target.length + 4, 5, link, 0, target.length, ...Buffer.from(target)] : [];
    const sizes = [...(link ? [3, extra.length] : [2]), ...varint(data.length)];
    const mode = varint(link === 1 ? 0o120777 : 0o100644);
    const about = [
      4,
      ...varint(size),
      ...mode,
      ...little(crc32(data), 4),
      0,
      1,
      ...varint(name.length),
      ...name,
    ];
    return [...block(2, ...sizes, ...about, ...extra), data];
  });
  return Buffer.concat([Buffer.from('Rar!\x1a\x07\x01\0'), ...block(1, 0, 0), ...entries, ...block(5, 0, 0)]);
}

/** `format` is 7z, or bzip2 or xz for one file. */
export async function packedBy7Zip(format, files, ...switches) {
  const { FS, callMain } = await sevenZip({ print: () => {} });
  const { exitCode } = process;
  for (const { name, data } of entriesOf(files)) {
    FS.mkdirTree(`/in/${name}`.replace(/[^/]*$/, ''));
    FS.writeFile(`/in/${name}`, data);
  }
  callMain(['a', `-t${format}`, ...switches, '/out.packed', '/in/*']);
  process.exitCode = exitCode;
  return Buffer.from(FS.readFile('/out.packed'));
}
