/**
 * 7-Zip, in a process of its own that has little memory and can be killed. It is preferred to libarchive,
 * whose WebAssembly builds cannot read a solid RAR 4, lose a tar's names outside ASCII, and take a 7z that
 * was cut short for an empty one.
 */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { FileHandle } from 'node:fs/promises';
import type { Readable } from 'node:stream';
import { UsageError } from '../../base/errors.ts';
import { packagePath } from '../../base/package.ts';
import { beforeExit } from '../../base/scratch.ts';
import type { Budget } from './limits.ts';
import { ArchiveError } from './listed.ts';

export interface Packed {
  readonly file: FileHandle;
  /** By 7-Zip's name for it. */
  readonly format: string;
  /** Names the archive in an error. */
  readonly label: string;
  readonly budget: Budget;
}

/** 512 MiB. */
const MEMORY_PAGES = 8192;
const MOST_MESSAGE_BYTES = 2 ** 22;
/** No progress, no Windows side streams, and a password so that none is asked for. */
const SWITCHES = ['-bd', '-bsp0', '-sns-', '-sccUTF-8', '-pnone'];
const CAUSES: readonly (readonly [RegExp, string])[] = [
  [/^ERROR.*Wrong password/m, 'it is protected by a password'],
  [/^ERROR.*(?:Missing volume|Unavailable)/m, 'it is one part of several'],
  [/^ERROR.*allocate/m, 'it needs more than 512 MiB of memory to unpack'],
  [/^ERROR: Unsupported Method/m, 'it is packed by an unknown method'],
];

export function unreadable({ label }: Packed, messages: string = ''): ArchiveError {
  const cause = CAUSES.find(([sign]) => sign.test(messages))?.[1] ?? 'it is damaged, or cut short';
  return new ArchiveError(`${label} cannot be read: ${cause}`);
}

/** Hands the output to `read`. Gives 7-Zip's complaints about the archive, one character to a byte, if any. */
export async function runSevenZip(
  { file, format, label, budget }: Packed,
  command: readonly string[],
  read: (output: AsyncIterable<Buffer>) => Promise<void>,
): Promise<string | undefined> {
  const script = packagePath('harness/programs/archives/assets/seven-zip.cjs');
  const child = spawn(
    process.execPath,
    [`--wasm-max-mem-pages=${MEMORY_PAGES}`, script, ...command, `-t${format}`, ...SWITCHES],
    { stdio: [file.fd, 'pipe', 'pipe'], windowsHide: true },
  );
  const kill = beforeExit(() => child.kill('SIGKILL'));
  const timer = setTimeout(kill, Math.max(0, budget.deadline - performance.now()));
  let messages = '';
  child.stderr?.on('data', (chunk: Buffer) => {
    if (messages.length < MOST_MESSAGE_BYTES) messages += chunk.toString('latin1');
  });
  try {
    const [[code, signal]] = await Promise.all([once(child, 'close'), read(child.stdout as Readable)]);
    if (code === 0) return undefined;
    if (code === 2 || code === 8) return messages;
    // A slow or broken machine is as likely a cause as the archive, so this is nobody's verdict.
    const cause = child.killed
      ? `it took more than ${budget.allowance.seconds} s`
      : `7-Zip ended with ${signal ?? `exit code ${code}`}. ${/^\w*Error: .*/m.exec(messages)?.[0] ?? ''}`;
    throw new UsageError(`${label} could not be unpacked on this machine: ${cause.trim()}`);
  } finally {
    clearTimeout(timer);
    kill();
  }
}
