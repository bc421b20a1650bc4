/** An outside command, such as Checkstyle. It reads a student's files, so it runs as their program does. */
import { cp, mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { UsageError } from '../../base/errors.ts';
import { packagePath } from '../../base/package.ts';
import { withScratch } from '../../base/scratch.ts';
import type { Outcome, Runner } from '../../model/program.ts';
import type { Rubric } from '../../model/rubric.ts';
import type { RubricFinding } from './result.ts';

type Command = NonNullable<Rubric['command']>;

export interface CommandRequest {
  readonly folder: string;
  readonly files: readonly string[];
  /** The folder that holds the teacher's files for the command. */
  readonly tools: string;
  readonly runner: Runner;
}

const TOOLS_FOLDER = 'antlion-rubric';
const MEMORY_MIB = 1024;
const OUTPUT_KIB = 8192;
/** With these a shell says that it could not start the command. */
const NOT_STARTED = ['126', '127'];

function run(command: Command, { folder, tools, runner }: CommandRequest): Promise<Outcome> {
  return withScratch(async (copy) => {
    const own = join(copy, TOOLS_FOLDER);
    await cp(folder, copy, { recursive: true });
    await rm(own, { recursive: true, force: true });
    await (command.files.length > 0 ? cp(tools, own, { recursive: true }) : mkdir(own));
    await cp(packagePath('harness/class/rubric/assets/prelude.sh'), join(own, 'antlion-prelude'));
    const opened = await runner.open({
      path: copy,
      contract: {},
      limits: { seconds: command.timeLimit, memoryMib: MEMORY_MIB, outputKib: OUTPUT_KIB },
      // In parentheses, an `exec` or a `trap` of the teacher's leaves the prelude's alone.
      command: `command . ./${TOOLS_FOLDER}/antlion-prelude; (${command.run}\n)`,
      cold: true,
    });
    if (opened.status !== 'ready')
      throw new UsageError(`the rubric command did not start: ${opened.messages}`);
    try {
      return (await opened.program.fresh.answer(['']))[0] as Outcome;
    } finally {
      await opened.program.close();
    }
  });
}

/** Lines in the usual form, `FILE:LINE: message`, with a column or a `[WARN]` tag if the tool adds one. */
function findingsIn(lines: readonly string[], files: readonly string[]): RubricFinding[] {
  return lines.flatMap((text) => {
    const [, file = '', line, message = ''] =
      /^(?:\[\w+\] )?(?:\.\/)?(.+?):(\d{1,9})(?::\d+)?:\s*(.*)$/.exec(text.slice(0, 1000)) ?? [];
    return files.includes(file) ? { file, line: Number(line), message } : [];
  });
}

/** The weight is earned when the command exits with 0. */
export async function runCommand(
  command: Command,
  request: CommandRequest,
): Promise<{ earned: number; findings: RubricFinding[] }> {
  const { status, output, messages } = await run(command, request);
  const failed = (message: string): RubricFinding => ({ file: null, line: null, message: message.trim() });
  if (status.endsWith('-limit'))
    return { earned: 0, findings: [failed(`It went over its ${status.replace('-', ' ')}.`)] };
  const [root, ...said] = output.trimEnd().split('\n');
  const code = /^antlion-exit (\d+)$/.exec(said.pop() ?? '')?.[1];
  if (code === undefined) throw new UsageError(`the rubric command did not finish: ${messages}`);
  const lines = said.map((line) => line.replaceAll(`${root}/`, ''));
  const ending = lines.slice(-10).join('\n').trim().slice(-1000);
  if (NOT_STARTED.includes(code)) throw new UsageError(`the rubric command did not start: ${ending}`);
  const findings = findingsIn(lines, request.files);
  if (code !== '0' && findings.length === 0) {
    findings.push(failed(`It ended with exit code ${code}. ${ending}`));
  }
  return { earned: Number(code === '0'), findings };
}
