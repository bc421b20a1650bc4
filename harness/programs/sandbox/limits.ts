/** Turns the assignment's limits into those that the supervisor watches and those that the kernel enforces. */

import type { Limits } from '../../model/program.ts';
import { PRLIMIT } from './executables.ts';
import { type Launch, MIB, type RunLimits } from './protocol.ts';

/** What a runtime needs for itself, on top of the limits. */
export interface Overhead {
  readonly ms: number;
  readonly mib: number;
}

export function runLimits(limits: Limits, overhead: Overhead): RunLimits {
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
export function withKernelLimits(launch: Launch, limits: RunLimits): Launch {
  if (!PRLIMIT) return launch;
  const cpuSeconds = Math.ceil(limits.ms / 250) + 1;
  const flags = [
    `--fsize=${Math.ceil(limits.streamBytes) + 1}`,
    // Virtual machines map far more than they use.
    ...(launch.mapsFreely ? [] : [`--data=${Math.ceil(limits.residentBytes) + 4096 * MIB}`]),
    '--core=0',
    // A host's time adds up over its cases.
    ...(launch.hosted ? [] : [`--cpu=${cpuSeconds}:${cpuSeconds + 1}`]),
  ];
  return { ...launch, argv: [PRLIMIT, ...flags, '--', ...launch.argv] };
}
