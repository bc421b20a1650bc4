import { buffer } from 'node:stream/consumers';
import yazl from 'yazl';
import { listArchive } from '../../harness/programs/archives/listing.ts';

/**
 * The bytes of a zip. A name is text or raw bytes, and may be one that no honest zip holds. A content is
 * text, bytes, or `{ content, mode }`.
 */
export async function zipOf(files) {
  const entries = Array.isArray(files) ? files : Object.entries(files);
  const zip = new yazl.ZipFile();
  for (const [name, value] of entries) {
    const { content = value, mode } = value;
    zip.addBuffer(Buffer.from(content), 'placeholder', {
      mode,
      compressionLevel: content.length > 0 ? 1 : 0,
    });
    zip.entries.at(-1).utf8FileName = Buffer.from(name);
  }
  zip.end();
  const bytes = await buffer(zip.outputStream);
  // yazl marks every name as UTF-8, so the mark is taken off the raw ones in the central directory.
  let at = bytes.readUInt32LE(bytes.length - 6);
  for (const [name] of entries) {
    if (typeof name !== 'string') bytes.writeUInt16LE(bytes.readUInt16LE(at + 8) & ~0x800, at + 8);
    at += 46 + bytes.readUInt16LE(at + 28) + bytes.readUInt16LE(at + 30) + bytes.readUInt16LE(at + 32);
  }
  return bytes;
}

/** The files of a zip on disk, as bytes by their paths. */
export async function unzipped(path) {
  const { items, close } = await listArchive(path, path);
  const files = {};
  for (const item of items.filter(({ kind }) => kind === 'file'))
    files[item.path.join('/')] = await buffer(await item.open());
  close();
  return files;
}
