/** What this machine has for running programs. */
import { beforeExit, removeFolder } from '../base/scratch.ts';
import { TOOLS } from './languages/list.ts';
import { outputOfTool } from './sandbox/executables.ts';
import { makeRunnerFolder } from './sandbox/folders.ts';
import { findSandbox, noIsolation } from './sandbox/isolation.ts';
import { findTool } from './toolchain/tools.ts';

export interface ToolStatus {
  readonly name: string;
  readonly label: string;
  readonly found: boolean;
  readonly version: string | null;
  readonly path: string | null;
  /** How to get it, when it is missing. */
  readonly advice: string | null;
}

function statusOf(
  name: string,
  label: string,
  result: { version: string; path: string } | string,
): ToolStatus {
  return typeof result === 'string'
    ? { name, label, found: false, version: null, path: null, advice: result }
    : { name, label, found: true, version: result.version, path: result.path, advice: null };
}

async function surveySandbox(): Promise<ToolStatus> {
  const scratch = makeRunnerFolder();
  const cleanUp = beforeExit(() => removeFolder(scratch));
  const sandbox = await findSandbox(noIsolation(scratch)).finally(cleanUp);
  const result =
    typeof sandbox === 'string'
      ? sandbox
      : { path: sandbox.bwrap, version: (await outputOfTool(sandbox.bwrap, '--version')).trim() };
  return statusOf('bubblewrap', 'Sandbox', result);
}

export async function surveyMachine(): Promise<{ tools: ToolStatus[]; sandbox: ToolStatus }> {
  const tools = await Promise.all(
    TOOLS.map(async (kind) =>
      statusOf(kind.name, kind.label, (await findTool(kind)) ?? kind.installAdvice()),
    ),
  );
  return { tools, sandbox: await surveySandbox() };
}
