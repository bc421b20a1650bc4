import { Readable } from 'node:stream';
import { main } from '../../scripts/main.ts';

const COSTLY = { guided: ['check', 'grade', 'diff'], locate: ['check', 'grade'] };

/** The two searches take most of a check's time, so a test gets them only by naming their flags, or with `whole`. */
function sparing([command, ...rest]) {
  const off = Object.entries(COSTLY).flatMap(([name, commands]) =>
    commands.includes(command) && !rest.some((word) => new RegExp(`^--(no-)?${name}`).test(word))
      ? `--no-${name}`
      : [],
  );
  return command === undefined ? [] : [command, ...off, ...rest];
}

/** Runs the command line in this process. */
export async function antlion(args, { stdin = '', colour = false, whole = false } = {}) {
  let stdout = '';
  let stderr = '';
  const code = await main((whole ? args : sparing(args)).map(String), {
    out: (text) => {
      stdout += text;
    },
    err: (text) => {
      stderr += text;
    },
    stdin: Readable.from([Buffer.from(stdin)]),
    colour,
    exitCode: 0,
  });
  return { code, stdout, stderr, json: () => JSON.parse(stdout) };
}
