/** `Name_123_assignsubmission_file`, as a folder or in front of a file's name. The name may be a group's. */
import { byStudent, type CourseSite, handInOf, type Return } from './site.ts';

const NAME = /^(?<name>.*?)_(?:(?<id>\d+)?_)?assignsubmission_(?<plugin>[a-z]+)(?:_(?<file>.*))?$/s;

/** Moodle ignores the name, but splits at each underscore and skips what starts with a dot or a tilde. */
function wayBack(owner: string, number: string, plugin: string): Return {
  const name = owner.replace(/[_\\:\p{Cc}]/gu, ' ').replace(/^[.~\s]+/, '') || 'Participant';
  return { owner, page: `${name}_${number}_assignsubmission_${plugin}/antlion-feedback.html` };
}

export const MOODLE: CourseSite = {
  name: 'Moodle',
  hasOwnNumbers: true,
  feedbackZip: 'moodle-feedback.zip',
  recognises: (name) => NAME.test(name),
  async handIns(entries) {
    const uploads = entries.map((entry) => {
      const found = NAME.exec(entry.name)?.groups ?? {};
      const name = found.name || entry.name;
      // The default group has no number.
      return { entry, id: found.id ?? name, name, file: found.file || undefined, found };
    });
    return byStudent(uploads).map((own) => {
      const [{ name, found }] = own;
      return {
        ...handInOf(own),
        ...(found.id && { wayBack: wayBack(name, found.id, found.plugin as string) }),
      };
    });
  },
};
