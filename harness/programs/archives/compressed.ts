/** gzip, bzip2, xz and zstd, which hold one file. It is nearly always a tar. */
import type { FileHandle } from 'node:fs/promises';
import { basename } from 'node:path';
import { readContents } from './contents.ts';
import { formatOf } from './formats.ts';
import { Budget, INTAKE_LIMITS } from './limits.ts';
import { entryAt, type Listing } from './listed.ts';
import { type Packed, runSevenZip, unreadable } from './seven-zip.ts';
import { listSolid, spendOn } from './solid.ts';
import { append, openSpool, stretchOf } from './spool.ts';

/** The tar of macOS fills its output up with zeros. Any real damage is reported in place of this. */
const PADDED = /^\s*ERROR: There are some data after the end of the payload data.*\s*$/;

/** The start of a tar declares its first files, which gives most bombs away long before the budget is spent. */
async function refuseIfDeclaredTooLarge(tar: Packed): Promise<void> {
  const trial = { ...tar, budget: new Budget(tar.budget.allowance) };
  spendOn((await readContents(trial)).entries, trial);
}

async function decompress(packed: Packed, tar: Packed): Promise<number> {
  let bytes = 0;
  let lookAt = (INTAKE_LIMITS.mebibytes / 4) * 2 ** 20;
  const complaints = await runSevenZip(packed, ['x', '-so'], async (output) => {
    for await (const chunk of output) {
      packed.budget.spend('bytes', chunk.length);
      await append(tar.file, chunk);
      bytes += chunk.length;
      if (bytes < lookAt) continue;
      lookAt = Number.POSITIVE_INFINITY;
      await refuseIfDeclaredTooLarge(tar);
    }
  });
  if (complaints !== undefined && !PADDED.test(complaints)) throw unreadable(packed, complaints);
  return bytes;
}

/** The listing closes `packed.file`. */
export async function listCompressed(packed: Packed): Promise<Listing> {
  const { budget, label } = packed;
  const file: FileHandle = await openSpool();
  try {
    const tar = { ...packed, file, format: 'tar' };
    const bytes = await decompress(packed, tar);
    await packed.file.close();
    const name = basename(label).replace(/(?<=.)\.(?:gz|bz2|xz|zst)$/i, '');
    if ((await formatOf(file, name)) !== 'tar') {
      const content = stretchOf(async () => file, 0, bytes);
      return { items: entryAt(name, content), close: () => void Promise.allSettled([file.close()]) };
    }
    // The tar's files are paid for once: as files, or as the tar if that is larger.
    const withTar = budget.spent.bytes;
    budget.spent.bytes -= bytes;
    return await listSolid(tar).finally(() => {
      budget.spent.bytes = Math.max(budget.spent.bytes, withTar);
    });
  } catch (error) {
    await file.close();
    throw error;
  }
}
