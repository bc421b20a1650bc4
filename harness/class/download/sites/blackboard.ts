/** `Title_username_attempt_2026-10-14-12-00-00_Main.java`, with a receipt for each attempt that ends in `.txt`. */
import { UsageError } from '../../../base/errors.ts';
import { groupBy } from '../../../base/lists.ts';
import { readMoment } from '../../../base/time.ts';
import { type Clues, type CourseSite, itemsOf, peek, type TopEntry } from './site.ts';

/** The word for an attempt is in the course's language. */
const NAME =
  /^(?<owner>.+?_.+?)_\p{L}[\p{L}\p{M} ]{0,30}_(?<time>\d{4}(?:-\d\d){5})(?:\.txt|_(?<file>.+))?$/su;
const RECEIPT = /^[^:：\n]+[:：] *(?<name>[^\n]{0,200}?) *\((?<username>[^()\n]+)\)/;

interface Attempt {
  readonly entry: TopEntry;
  /** The title and the user name, either of which may hold underscores. */
  readonly owner: string;
  readonly time: string;
  readonly file?: string;
}

interface Receipt {
  readonly name: string;
  readonly title: string;
}

const isReceipt = ({ entry, file }: Attempt): boolean => file === undefined && !entry.isFolder;

async function readReceipts(attempts: readonly Attempt[]): Promise<Map<string, Receipt>> {
  const receipts = new Map<string, Receipt>();
  for (const { entry, owner } of attempts.filter(isReceipt)) {
    const { name = '', username } = RECEIPT.exec(await peek(entry))?.groups ?? {};
    if (username && owner.endsWith(`_${username}`))
      receipts.set(owner, { name, title: owner.slice(0, -username.length) });
  }
  return receipts;
}

/** With its last underscore. It is the start that all names share, and a receipt or the roster says how much of it. */
function titleOf(owners: readonly string[], receipts: readonly Receipt[], clues: Clues): string {
  const [first = ''] = owners;
  const shared = [...first.matchAll(/_(?=.)/gs)]
    .map(({ index }) => first.slice(0, index + 1))
    .filter((title) => owners.every((owner) => owner.startsWith(title) && owner !== title))
    .filter((title) => receipts.every((receipt) => receipt.title === title));
  const enrolled = (title: string): number =>
    owners.filter((owner) => clues.enrolled.has(owner.slice(title.length))).length;
  const title = shared.toSorted((a, b) => enrolled(a) - enrolled(b)).at(-1);
  if (title === undefined)
    throw new UsageError('the Blackboard files are of more than one assignment; download each by itself');
  if (shared.length > 1 && enrolled(title) === 0) {
    clues.warn(
      `no receipt says where the title ends and a user name begins, so the title was taken to be "${title.slice(0, -1)}"; --roster settles it`,
    );
  }
  return title;
}

export const BLACKBOARD: CourseSite = {
  name: 'Blackboard',
  recognises: (name) => name.length < 1000 && NAME.test(name),
  async handIns(entries, clues) {
    const attempts = entries.map((entry) => ({ entry, ...NAME.exec(entry.name)?.groups }) as Attempt);
    const students = groupBy(attempts, ({ owner }) => owner);
    const receipts = await readReceipts(attempts);
    const title = titleOf([...students.keys()], [...receipts.values()], clues);
    return [...students].map(([owner, own]) => {
      const id = owner.slice(title.length);
      const last = own
        .map(({ time }) => time)
        .sort()
        .at(-1);
      const files = own.filter((each) => each.time === last && !isReceipt(each));
      if (files.length === 0 && !own.every(isReceipt))
        clues.warn(`the last attempt of ${id} has no files, though an earlier one has`);
      const items = files.flatMap(({ entry, file }) => itemsOf(entry, file));
      return {
        id,
        name: receipts.get(owner)?.name || id,
        late: false,
        aliases: [],
        items,
        at: readMoment(last ?? ''),
      };
    });
  },
};
