/** RAR, 7z and tar. Their entries cannot be read alone, so all are unpacked when the first is asked for. */
import type { FileHandle } from 'node:fs/promises';
import { sum } from '../../base/lists.ts';
import { type Entry, readContents } from './contents.ts';
import { ArchiveError, type Content, entryAt, type Listing } from './listed.ts';
import { nameReader } from './names.ts';
import { type Packed, runSevenZip, unreadable } from './seven-zip.ts';
import { append, openSpool, stretchOf } from './spool.ts';

const bytesOf = ({ name }: Entry): Buffer => Buffer.from(name, 'latin1');

/** Refuses a bomb by the sizes that it declares, before any of it is unpacked. */
export function spendOn(entries: readonly Entry[], { budget }: Packed): void {
  const largest = entries.reduce(
    (most, each) => (each.bytes > most.bytes ? each : most),
    entries[0] as Entry,
  );
  budget.spend('bytes', sum(entries.map(({ bytes }) => bytes)), largest && bytesOf(largest).toString());
}

/** Every entry's bytes, end to end. An archive that holds more or less than it declares is damaged. */
async function unpackInto(spool: FileHandle, entries: readonly Entry[], packed: Packed): Promise<FileHandle> {
  let missing = sum(entries.map(({ bytes }) => bytes));
  const complaints = await runSevenZip(packed, ['x', '-so'], async (output) => {
    for await (const chunk of output) {
      missing -= chunk.length;
      if (missing < 0) throw unreadable(packed);
      await append(spool, chunk);
    }
  });
  const expected = new Set(
    entries.flatMap(({ name, isHollow }) => (isHollow ? `ERROR: Data Error : ${name}` : [])),
  );
  const isSound =
    complaints
      ?.trim()
      .split('\n')
      .every((line) => expected.has(line)) ?? true;
  if (missing !== 0 || !isSound) throw unreadable(packed, complaints);
  return spool;
}

/** The listing closes `packed.file`. */
export async function listSolid(packed: Packed): Promise<Listing> {
  const { entries, complaints } = await readContents(packed);
  const refusal = (cause: string): Error => new ArchiveError(`${packed.label} cannot be read: ${cause}`);
  if (entries.some(({ isLocked }) => isLocked)) throw refusal('it is protected by a password');
  if (entries.some(({ isSplit }) => isSplit)) throw refusal('it is one part of several');
  if (complaints !== undefined) throw unreadable(packed, complaints);
  spendOn(entries, packed);

  const spool = await openSpool();
  let unpacked: Promise<FileHandle> | undefined;
  const filled = (): Promise<FileHandle> => (unpacked ??= unpackInto(spool, entries, packed));
  const read = nameReader(entries.map(bytesOf));
  const earlier = new Map<string, Content>();
  let start = 0;
  const items = entries.flatMap((entry) => {
    const { name, kind, bytes, sameAs } = entry;
    const own: Content = kind === 'file' ? stretchOf(filled, start, bytes) : { kind };
    const content: Content = sameAs === undefined ? own : (earlier.get(sameAs) ?? { kind: 'link' });
    earlier.set(name, content);
    start += bytes;
    return entryAt(read(bytesOf(entry)), content);
  });
  return { items, close: () => void Promise.allSettled([spool.close(), packed.file.close()]) };
}
