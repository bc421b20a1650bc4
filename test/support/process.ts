import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { onTestFinished, vi } from 'vitest';
import { scratch } from './scratch.ts';

/** Works in a scratch folder until the test ends. */
export function inScratch(files = {}) {
  const [before, folder] = [process.cwd(), scratch(files)];
  process.chdir(folder);
  onTestFinished(() => process.chdir(before));
  return folder;
}

/** Runs a script of scripts/ in this process, so that coverage sees it. */
export async function runScript(name, ...args) {
  const { argv } = process;
  const said = { stdout: '', stderr: '' };
  const spies = Object.keys(said).map((stream) =>
    vi.spyOn(process[stream], 'write').mockImplementation((text) => {
      said[stream] += text;
      return true;
    }),
  );
  process.argv = ['node', name, ...args];
  vi.resetModules();
  try {
    await import(`../../scripts/${name}.ts`);
    return { ...said, code: process.exitCode ?? 0 };
  } finally {
    for (const spy of spies) spy.mockRestore();
    process.argv = argv;
    process.exitCode = undefined;
  }
}

function commandOf(pid) {
  try {
    return readFileSync(`/proc/${pid}/cmdline`, 'utf8').replaceAll('\0', ' ');
  } catch {
    return '';
  }
}

/** Whether any process has this in its command line. A bare Linux has no `ps`, and other systems no /proc. */
export function isRunning(mark) {
  if (process.platform !== 'linux')
    return execFileSync('ps', ['-eww', '-o', 'args'], { encoding: 'utf8' }).includes(mark);
  return readdirSync('/proc').some((name) => /^\d+$/.test(name) && commandOf(name).includes(mark));
}
