/** Zips, whose entries can each be read alone. */
import type { Readable } from 'node:stream';
import { promisify } from 'node:util';
import yauzl from 'yauzl';
import { fileError, messageOf } from '../../base/errors.ts';
import { readBytes } from '../../base/files.ts';
import { ArchiveError, type Content, entryAt, isSystemError, type Listing } from './listed.ts';
import { nameReader } from './names.ts';

const MAX_LISTED = 1_000_000;
const MAX_TARGET = 4096;
const UTF8_FLAG = 0x800;
const UNICODE_PATH_FIELD = 0x7075;

function declaredName(entry: yauzl.Entry): string | undefined {
  const { generalPurposeBitFlag: flags, fileNameRaw: bytes, extraFields } = entry;
  const declared = (flags & UTF8_FLAG) !== 0 || extraFields.some(({ id }) => id === UNICODE_PATH_FIELD);
  return declared ? yauzl.getFileNameLowLevel(flags, bytes, extraFields, false) : undefined;
}

function contentOf(zip: yauzl.ZipFile, entry: yauzl.Entry): Content {
  const open = async (): Promise<Readable> => {
    if (entry.isEncrypted()) throw new Error('it is protected by a password');
    return new Promise((resolve, reject) =>
      zip.openReadStream(entry, (error, stream) => (error ? reject(error) : resolve(stream))),
    );
  };
  const target = async (): Promise<string> => String(await readBytes(await open(), 'a link', MAX_TARGET));
  if (entry.externalFileAttributes >>> 28 === 0xa) return { kind: 'link', target };
  return { kind: 'file', bytes: entry.uncompressedSize, open };
}

export async function listZip(path: string, label: string): Promise<Listing> {
  let zip: yauzl.ZipFile | undefined;
  try {
    // Names are decoded here, because yauzl gives up on the whole archive at the first bad one.
    const options = { autoClose: false, lazyEntries: true, decodeStrings: false };
    const opened = await promisify<string, yauzl.Options, yauzl.ZipFile>(yauzl.open)(path, options);
    zip = opened;
    if (opened.entryCount > MAX_LISTED) throw new Error('it holds more than a million files');
    const entries: { name: Buffer; content: Content }[] = [];
    await new Promise((resolve, reject) => {
      opened.on('error', reject).on('end', resolve);
      opened.on('entry', (entry: yauzl.Entry) => {
        const declared = declaredName(entry);
        const name = declared === undefined ? entry.fileNameRaw : Buffer.from(declared);
        entries.push({ name, content: contentOf(opened, entry) });
        opened.readEntry();
      });
      opened.readEntry();
    });
    const read = nameReader(entries.map(({ name }) => name));
    return {
      items: entries.flatMap(({ name, content }) => entryAt(read(name), content)),
      close: () => opened.close(),
    };
  } catch (error) {
    zip?.close();
    if (isSystemError(error)) throw fileError(label, error);
    const expected = /\.zip$/i.test(label) ? 'a zip' : 'an archive';
    const isOther = /central directory/i.test(messageOf(error));
    const cause = isOther ? `not ${expected}, or cut short` : messageOf(error);
    throw new ArchiveError(`${label} cannot be read: ${cause}`);
  }
}
