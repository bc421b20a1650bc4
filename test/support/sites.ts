/** How Moodle and Canvas read an upload of feedback, written from their own rules and not from Antlion's. */

/** The participant's or the group's number, or undefined where Moodle skips the file. */
export function moodleOwner(path) {
  const parts = path.split('/');
  if (/^[.~]/.test(parts.at(-1))) return undefined;
  for (const part of parts) {
    const [, id, kind, plugin] = part.split('_');
    if (/^\d+$/.test(id) && kind === 'assignsubmission' && ['file', 'onlinetext'].includes(plugin))
      return /^[.~]/.test(part) ? undefined : id;
  }
  return undefined;
}

/** The user and the attachment, or undefined where Canvas ignores the file. */
export function canvasOwner(path, groups = []) {
  const base = path.split('/').at(-1);
  const group = groups.find((name) => base.startsWith(`${name}_`)) ?? '';
  const pieces = base
    .slice(group && group.length + 1)
    .split('_')
    .filter((piece) => piece !== 'LATE');
  if (base.startsWith('._') || pieces.at(-1).startsWith('link')) return undefined;
  const [user, attachment] =
    pieces[0] === 'anon' ? pieces.slice(1) : pieces.filter((each) => /^\d+$/.test(each));
  return attachment && { user, attachment };
}

export const WORKSHEET_HEADER =
  'Identifier,Full name,Status,Group,Grade,Maximum Grade,Grade can be changed,Last modified (submission),Last modified (grade),Feedback comments';

/** Rows are `[number, name, { status, group, at, comment }]`. */
export function worksheetOf(rows) {
  const lines = rows.map(
    ([id, name, { status = 'Submitted for grading', group = '', at = '-', comment = '' } = {}]) =>
      [`Participant ${id}`, name, status, group, '', '100.00', 'Yes', at, '-', comment].map(
        (cell) => `"${cell}"`,
      ),
  );
  return `${[WORKSHEET_HEADER, ...lines].join('\n')}\n`;
}
