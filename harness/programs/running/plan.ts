/** Puts a built program where a supervisor can run it. */
import { sum } from '../../base/lists.ts';
import { readableFolder } from '../sandbox/folders.ts';
import { boxBytes } from '../sandbox/limits.ts';
import type { RunLimits } from '../sandbox/protocol.ts';
import type { Isolation, SupervisorPlan } from '../sandbox/supervisor.ts';
import type { Build } from '../toolchain/language.ts';

function programFiles({ files, copies }: Build): Map<string, string | Uint8Array> {
  const all = new Map(files);
  for (const [name, content] of copies ?? []) all.set(`copies/${name}`, content);
  return all.set('copies.json', JSON.stringify([...(copies?.keys() ?? [])]));
}

export function planOf({ scratch }: Isolation, build: Build, limits: RunLimits): SupervisorPlan {
  const copied = sum([...(build.copies?.values() ?? [])].map(({ length }) => 2 * length + 4096));
  return {
    program: readableFolder(scratch, programFiles(build)),
    tools: build.tools,
    copies: build.copies !== undefined,
    cwd: build.cwd,
    boxBytes: boxBytes(limits, copied),
  };
}
