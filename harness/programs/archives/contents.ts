/** The table of contents of a RAR, a 7z or a tar, as 7-Zip prints it. */
import { type Packed, runSevenZip } from './seven-zip.ts';

export interface Entry {
  /** One character to a byte, since the encoding is not known yet. */
  readonly name: string;
  readonly kind: 'file' | 'folder' | 'link';
  /** How much of 7-Zip's output is this entry's. */
  readonly bytes: number;
  /** For a hard link, the entry that holds its bytes. */
  readonly sameAs: string | undefined;
  readonly isLocked: boolean;
  readonly isSplit: boolean;
  /** RAR 5 keeps a link's target in the header, and 7-Zip complains that it has no data. */
  readonly isHollow: boolean;
}

/** A long name counts as several entries, so that the limit on entries bounds the memory too. */
const BYTES_PER_ENTRY = 1024;

function entryOf(record: string, format: string): Entry {
  const field = (name: string): string => {
    const start = record.indexOf(`\n${name} = `);
    return start < 0 ? '' : record.slice(start + name.length + 4, record.indexOf('\n', start + 1));
  };
  const attributes = `${field('Attributes')} ${field('Mode')}`;
  const isLink = field('Symbolic Link') !== '' || /(?:^| )[lbcps][-r][-w]/.test(attributes);
  const isFolder = field('Folder') === '+' || /^[A-Z]*D/.test(attributes);
  const sameAs = field('Hard Link') || undefined;
  const isHollow = format === 'rar5' && (isLink || sameAs !== undefined);
  return {
    name: field('Path'),
    kind: isLink ? 'link' : isFolder ? 'folder' : 'file',
    bytes: isHollow || isFolder ? 0 : Number(field('Size')),
    sameAs,
    isLocked: field('Encrypted') === '+',
    isSplit: field('Split Before') === '+' || field('Split After') === '+',
    isHollow,
  };
}

/** What could be listed, and 7-Zip's complaints if that is not all. */
export async function readContents(packed: Packed): Promise<{ entries: Entry[]; complaints?: string }> {
  const entries: Entry[] = [];
  const complaints = await runSevenZip(packed, ['l', '-slt', '-ba'], async (output) => {
    let rest = '';
    for await (const chunk of output) {
      // A blank line ends a record: 7-Zip prints none of a name's line breaks.
      const records = (rest + chunk.toString('latin1')).split('\n\n');
      rest = records.pop() as string;
      for (const record of records.filter((each) => each.startsWith('Path = '))) {
        packed.budget.spend('entries', Math.ceil(record.length / BYTES_PER_ENTRY));
        entries.push(entryOf(`\n${record}\n`, packed.format));
      }
    }
  });
  return { entries, complaints };
}
