/** Who handed in each folder of a Gradescope export. */
import { parse } from 'yaml';
import { z } from 'zod';
import { decodeText } from '../../base/encoding.ts';
import { messageOf, UsageError } from '../../base/errors.ts';
import { readBytes } from '../../base/files.ts';
import type { Listed } from '../../programs/archives/listing.ts';

export const METADATA_FILE = 'submission_metadata.yml';
/** The file repeats each submission's autograder output. */
const MAX_METADATA_BYTES = 256 * 2 ** 20;

export interface Submitter {
  readonly name?: string;
  readonly sid?: string;
  readonly email?: string;
}

const field = z
  .string()
  .optional()
  .transform((text) => (/^(?:|~|null)$/.test(text ?? '') ? undefined : text));
const submitter = z
  .object({ ':name': field, ':sid': field, ':email': field })
  .transform((each) => ({ name: each[':name'], sid: each[':sid'], email: each[':email'] }));
const metadata = z.record(z.string(), z.object({ ':submitters': z.array(submitter).catch([]) }));

/** By the name of the folder. */
export async function readSubmitters(items: readonly Listed[]): Promise<Map<string, Submitter[]>> {
  const file = items.find(({ path }) => path.length === 1 && path[0] === METADATA_FILE);
  if (file?.kind !== 'file') return new Map();
  const text = decodeText(await readBytes(await file.open(), METADATA_FILE, MAX_METADATA_BYTES));
  try {
    // Every value stays text, so that an id keeps its leading zeros.
    const folders = metadata.parse(parse(text, { schema: 'failsafe', logLevel: 'error' }));
    return new Map(Object.entries(folders).map(([folder, record]) => [folder, record[':submitters']]));
  } catch (error) {
    const cause = error instanceof z.ZodError ? 'it does not list submissions' : messageOf(error);
    throw new UsageError(`${METADATA_FILE}: ${cause.split('\n')[0]}`);
  }
}
