/** `Name_123_assignsubmission_file`, as a folder or in front of a file's name. The name may be a group's. */
import { byStudent, type CourseSite, handInOf } from './site.ts';

const NAME = /^(?<name>.*?)_(?:(?<id>\d+)?_)?assignsubmission_[a-z]+(?:_(?<file>.*))?$/s;

export const MOODLE: CourseSite = {
  name: 'Moodle',
  hasOwnNumbers: true,
  recognises: (name) => NAME.test(name),
  async handIns(entries) {
    const uploads = entries.map((entry) => {
      const found = NAME.exec(entry.name)?.groups ?? {};
      const name = found.name || entry.name;
      // The default group has no number.
      return { entry, id: found.id ?? name, name, file: found.file || undefined };
    });
    return byStudent(uploads).map(handInOf);
  },
};
