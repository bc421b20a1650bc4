/** Turns the assignment's limits into those that the supervisor watches and those that the kernel enforces. */

import type { Limits } from '../model/program.ts';
import type { Build } from './build.ts';
import { MIB, type RunLimits, type Way } from './protocol.ts';
import { PRLIMIT } from './tools.ts';

export function runLimits(limits: Limits, { overhead }: Pick<Build, 'overhead'>): RunLimits {
  const outputBytes = limits.outputKib * 1024;
  return {
    ms: limits.seconds * 1000 + overhead.ms,
    residentBytes: (limits.memoryMib + overhead.mib) * MIB,
    outputBytes,
    // Debug prints beside a proper answer get more room than the answer.
    streamBytes: Math.max(2 * outputBytes, 8 * MIB),
  };
}

/** Room for a flood on both streams and in a file, so that a full disk never hides one. */
export function boxBytes(limits: RunLimits, copiedBytes: number): number {
  return Math.ceil(4 * limits.streamBytes + 32 * MIB + copiedBytes);
}

/** The kernel's limits are a net under the supervisor's watch, which only looks now and then. */
export function withKernelLimits(way: Way, limits: RunLimits): Way {
  if (!PRLIMIT) return way;
  const cpuSeconds = Math.ceil(limits.ms / 250) + 1;
  const flags = [
    `--fsize=${Math.ceil(limits.streamBytes) + 1}`,
    // Virtual machines map far more than they use.
    `--data=${Math.ceil(limits.residentBytes) + 4096 * MIB}`,
    '--core=0',
    // A host's time adds up over its cases.
    ...(way.hosted ? [] : [`--cpu=${cpuSeconds}:${cpuSeconds + 1}`]),
  ];
  return { ...way, argv: [PRLIMIT, ...flags, '--', ...way.argv] };
}
