import { Readable } from 'node:stream';
import { main } from '../../scripts/main.ts';

/** Runs the command line in this process. */
export async function antlion(args, { stdin = '', colour = false } = {}) {
  let stdout = '';
  let stderr = '';
  const code = await main(args.map(String), {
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
