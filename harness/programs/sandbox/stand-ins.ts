/** A stand-in for something on the author's machine says on standard error that it was used. */

const STAND_IN_MARK = 'antlion-stood-in-for';
const STAND_IN_LINE = new RegExp(`${STAND_IN_MARK} ([\\w.]+)\n`, 'g');
export const COMMANDS_FOLDER = 'commands';

const CONSOLE_COMMANDS = ['pause', 'cls', 'chcp', 'color', 'title', 'mode', 'cmd', 'cmd.exe'];

/** Windows' commands for its console, as scripts that do nothing. Windows minds no letter case. */
export const WINDOWS_COMMANDS: readonly (readonly [path: string, script: string])[] =
  CONSOLE_COMMANDS.flatMap((name) =>
    [name, name.toUpperCase(), name.replace(/./, (first) => first.toUpperCase())].map(
      (spelling) =>
        [`${COMMANDS_FOLDER}/${spelling}`, `#!/bin/sh\necho "${STAND_IN_MARK} ${name}" >&2\n`] as const,
    ),
  );

/** What the stand-ins said, and the rest. */
export function standInsUsed(stderr: string): { used: string[]; rest: string } {
  const used = new Set<string>();
  const rest = stderr.replace(STAND_IN_LINE, (_, name: string) => {
    if (name === 'key' || CONSOLE_COMMANDS.includes(name)) used.add(name);
    return '';
  });
  return { used: [...used], rest };
}
