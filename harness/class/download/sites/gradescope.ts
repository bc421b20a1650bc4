/** `submission_55/`, beside a file that says who handed in each folder. */
import { parse } from 'yaml';
import { z } from 'zod';
import { decodeText } from '../../../base/encoding.ts';
import { messageOf, UsageError } from '../../../base/errors.ts';
import { readBytes } from '../../../base/files.ts';
import { readMoment } from '../../../base/time.ts';
import { type CourseSite, type HandIn, handInOf, type TopEntry } from './site.ts';

const METADATA_FILE = 'submission_metadata.yml';
/** The file repeats each submission's autograder output. */
const MAX_METADATA_BYTES = 256 * 2 ** 20;

const field = z
  .string()
  .optional()
  .transform((text) => (/^(?:|~|null)$/.test(text ?? '') ? undefined : text));
const submitter = z.object({ ':name': field, ':sid': field, ':email': field });
const metadata = z.record(
  z.string(),
  z.object({ ':submitters': z.array(submitter).catch([]), ':created_at': field.catch(undefined) }),
);

async function readMetadata(index: TopEntry | undefined): Promise<z.infer<typeof metadata>> {
  const [file] = index?.items ?? [];
  if (file?.kind !== 'file') return {};
  const text = decodeText(await readBytes(await file.open(), METADATA_FILE, MAX_METADATA_BYTES));
  try {
    // Gradescope may mark the end of a document between submissions, and within one.
    const whole = text.replace(/^(?:\.\.\.|---)[ \t]*$/gm, '');
    // Every value stays text, so that an id keeps its leading zeros.
    return metadata.parse(parse(whole, { schema: 'failsafe', logLevel: 'error' }));
  } catch (error) {
    const cause = error instanceof z.ZodError ? 'it does not list submissions' : messageOf(error);
    throw new UsageError(`${METADATA_FILE}: ${cause.split('\n')[0]}`);
  }
}

export const GRADESCOPE: CourseSite = {
  name: 'Gradescope',
  index: METADATA_FILE,
  recognises: (name) => /^submission_\d+$/.test(name),
  async handIns(entries, { warn }, index) {
    const folders = await readMetadata(index);
    const nameless = entries.filter(({ name }) => !folders[name]?.[':submitters'].length);
    if (nameless.length > 0)
      warn(`no ${METADATA_FILE} says who handed in ${nameless.map(({ name }) => name).join(', ')}`);
    return entries.flatMap((entry): HandIn[] => {
      const at = readMoment(folders[entry.name]?.[':created_at'] ?? '');
      const group = { ...handInOf([{ entry, id: entry.name.replace(/\D+/, ''), name: entry.name }]), at };
      const members = folders[entry.name]?.[':submitters'].map(
        ({ ':name': name, ':sid': sid, ':email': email }, place) => ({
          ...group,
          id: sid ?? (place === 0 ? group.id : `${group.id}-${place + 1}`),
          name: name ?? email ?? group.name,
          aliases: [group.id, ...(email ? [email] : [])],
        }),
      );
      return members?.length ? members : [group];
    });
  },
};
