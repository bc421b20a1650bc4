/** The zip that carries each student's feedback back to the course site. */
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { ZipFile } from 'yazl';
import { decodeText } from '../../base/encoding.ts';
import { readBytes, writeAtomically } from '../../base/files.ts';
import { SITES } from '../../class/download/sites/all.ts';
import type { Attachment, Return } from '../../class/download/sites/site.ts';
import type { Graded } from '../../class/grading/grade.ts';
import { withAdjustments } from '../../class/grading/points.ts';
import type { ClassReport, Submission } from '../../class/grading/results.ts';
import { zipped } from '../../judge-tests/export/bundle.ts';
import type { Game } from '../../model/game.ts';
import { isSourceName } from '../../programs/languages/list.ts';
import { forStudent } from '../feedback.ts';
import { type Assets, loadAssets } from '../pages/document.ts';
import { studentPage } from '../pages/student-page.ts';
import { feedbackText } from '../text/feedback.ts';
import { annotated, marksIn } from './annotate.ts';

interface Writing {
  readonly game: Game;
  readonly report: ClassReport;
  readonly assets: Assets;
}

const MAX_SOURCE_BYTES = 4 * 2 ** 20;
const OWN_GRADES =
  'This is the grade of the work itself. Your own, with any penalty or adjustment, is in the gradebook.';

/** All the members of a group get one file, which must not tell one of them about another. */
function asShared({ owner }: Return, members: readonly Submission[], fullMarks: number): Submission {
  const [first] = members as [Submission];
  if (members.length === 1) return first;
  const notes = first.notes.filter((note) => members.every((each) => each.notes.includes(note)));
  const shared = {
    ...first,
    notes,
    id: owner,
    name: owner,
    late: members.every(({ late }) => late),
  };
  const isAlike = members.every(
    ({ adjustments }) => JSON.stringify(adjustments) === JSON.stringify(first.adjustments),
  );
  return isAlike ? shared : { ...withAdjustments(shared, [], fullMarks), notes: [OWN_GRADES, ...notes] };
}

/** Of several uploads: the sources with a faulty line, or else the first that can show the feedback. */
function chosenAmong(attachments: readonly Attachment[], { failures }: Submission): readonly Attachment[] {
  const sources = attachments.filter(({ file }) => isSourceName(file));
  const marked = sources.filter(({ file }) => marksIn(file, failures).size > 0);
  return marked.length > 0 ? marked : [...sources, ...attachments].slice(0, 1);
}

/** The site shows it under the upload's own name, so it has to be a file of that kind. */
async function inPlaceOf(
  attachment: Attachment,
  { game, report, assets }: Writing,
  submission: Submission,
): Promise<string | Uint8Array> {
  const { file, item, isArchive } = attachment;
  const text = feedbackText(game, report, submission);
  if (isArchive)
    return zipped({ 'feedback.html': studentPage(game, report, submission, assets), 'feedback.txt': text });
  if (!isSourceName(file) || item?.kind !== 'file') return text;
  // A source that cannot be read has been told so, and still gets its feedback.
  const bytes = await item
    .open()
    .then((stream) => readBytes(stream, file, MAX_SOURCE_BYTES))
    .catch(() => Buffer.alloc(0));
  return annotated(
    { name: file, text: decodeText(bytes).replace(/\r\n?/g, '\n') },
    text,
    submission.failures,
  );
}

/** A stale zip could be uploaded by mistake, so that of another site is removed. */
export async function writeFeedbackZips(
  folder: string,
  game: Game,
  { report, returns }: Graded,
): Promise<void> {
  const writing = { game, report, assets: await loadAssets() };
  const byId = new Map(report.submissions.map((each) => [each.id, each]));
  for (const { feedbackZip } of SITES) {
    if (feedbackZip === undefined) continue;
    const own = returns.filter(({ zip }) => zip === feedbackZip);
    if (own.length === 0) {
      await rm(join(folder, feedbackZip), { force: true });
      continue;
    }
    const zip = new ZipFile();
    // Each file is made as the zip reaches it, so that a large class is never in memory at once.
    const add = (name: string, make: () => Promise<string | Uint8Array>): void =>
      zip.addReadStreamLazy(name, { mtime: new Date(2000, 0, 1), forceDosTimestamp: true }, (done) =>
        make().then(
          (content) => done(null, Readable.from([Buffer.from(content)])),
          (error) => output.destroy(error),
        ),
      );
    const output = zip.outputStream as Readable;
    for (const { way, ids } of own) {
      const whole = asShared(
        way,
        ids.map((id) => byId.get(id) as Submission),
        report.settings.points,
      );
      const submission = forStudent(whole, report.feedback);
      if (way.page !== undefined)
        add(way.page, async () => studentPage(game, report, submission, writing.assets));
      for (const each of chosenAmong(way.attachments ?? [], submission))
        add(each.path, () => inPlaceOf(each, writing, submission));
    }
    zip.end();
    await writeAtomically(join(folder, feedbackZip), output);
  }
}
