/** Turns the supervisor's report of a run into an outcome. */
import { posix } from 'node:path';
import { textOf } from '../../base/files.ts';
import type { Limits, Note, OpenRequest, Outcome, Reply } from '../../model/program.ts';
import type { Report } from '../sandbox/protocol.ts';
import { standInsUsed } from '../sandbox/stand-ins.ts';
import type { Build } from '../toolchain/language.ts';
import { looksLikeOutput } from '../toolchain/places.ts';
import { habitOf, standInNote } from './habits.ts';
import { readTrace } from './trace.ts';

export const STANDARD_OUTPUT = 'standard output';
const MAX_ECHO = 2000;

interface Answer {
  readonly text: string;
  readonly place: string;
  readonly tooLarge: boolean;
  readonly remark?: string;
}

/** An answer that is not Unicode is shown with its bad bytes marked, and no code page is guessed for it. */
const decoded = (base64: string): string =>
  textOf(Buffer.from(base64, 'base64'), 'the output', { encoding: 'utf-8' });

function findAnswer(report: Report, build: Build, { contract, limits }: OpenRequest): Answer {
  const inWork = (path: string): string => posix.join(build.cwd ?? '.', path);
  const written = [...report.files.map(([name]) => name), ...report.large];
  const fromFile = (name: string, place: string): Answer => ({
    text: decoded(report.files.find(([other]) => other === name)?.[1] ?? ''),
    place,
    tooLarge: report.large.includes(name),
  });
  const { outputFile } = contract;
  if (outputFile !== undefined) {
    if (written.includes(inWork(outputFile))) return fromFile(inWork(outputFile), outputFile);
    if (report.odd.includes(inWork(outputFile))) {
      const remark = `${outputFile} is a link, a pipe, a folder or unreadable, so it was not read.`;
      return { text: '', place: outputFile, tooLarge: false, remark };
    }
  }
  const printed = decoded(report.stdout);
  if (outputFile !== undefined || printed.trim() === '') {
    const named = [...build.places.outputs].find(([path]) => written.includes(inWork(path)));
    if (named) return fromFile(inWork(named[0]), named[1]);
    const other = written.find(
      (name) => looksLikeOutput(name) && /\.(txt|out|ans)$/i.test(name) && !name.endsWith('a.out'),
    );
    if (other) return fromFile(other, posix.relative(inWork('.'), other));
  }
  return { text: printed, place: STANDARD_OUTPUT, tooLarge: report.stdoutBytes > limits.outputKib * 1024 };
}

function endingOf(
  report: Report,
  tooLarge: boolean,
  build: Build,
  limits: Limits,
): [Outcome['status'], string] {
  const failed = report.code !== 0;
  if (report.stopped === 'output' || report.flooded || report.signal === 'SIGXFSZ' || tooLarge) {
    return ['output-limit', `Wrote more than the limit of ${limits.outputKib} KiB.`];
  }
  const peakMib = (report.peakKib ?? 0) / 1024;
  const outOfMemory = failed && build.outOfMemory.test(report.stderr);
  if (report.stopped === 'memory' || outOfMemory || peakMib > limits.memoryMib + build.overhead.mib) {
    return ['memory-limit', `Needed more than the limit of ${limits.memoryMib} MiB.`];
  }
  if (report.stopped === 'time' || report.signal === 'SIGXCPU') {
    return ['time-limit', `Still running at the limit of ${limits.seconds} s.`];
  }
  if (report.lost !== undefined) return ['runtime-error', `Did not finish: ${report.lost}.`];
  if (report.signal !== undefined) return ['runtime-error', `Ended by signal ${report.signal}.`];
  return failed ? ['runtime-error', `Exited with code ${report.code}.`] : ['answered', ''];
}

export function readReply(report: Report, build: Build, limits: Limits): Reply {
  const { code, stderr, lost } = report;
  const [status, ending] = endingOf(report, report.stdoutBytes > limits.outputKib * 1024, build, limits);
  const isChosen = status === 'runtime-error' && lost === undefined && code && !build.crashOf(code, stderr);
  const inStart = (name: string): string => posix.relative(build.cwd ?? '.', name);
  return {
    status: status === 'answered' || isChosen ? 'exited' : status,
    ...{ code, stdout: decoded(report.stdout), stderr, ending },
    files: new Map(report.files.map(([name, content]) => [inStart(name), decoded(content)])),
  };
}

export interface ReadReport {
  readonly outcome: Outcome;
  /** Where the answer was written. */
  readonly place: string;
  readonly notes: readonly Note[];
}

export function readReport(report: Report, build: Build, request: OpenRequest): ReadReport {
  const answer = findAnswer(report, build, request);
  const [status, ending] = endingOf(report, answer.tooLarge, build, request.limits);
  const { used, rest: stderr } = standInsUsed(report.stderr);
  const isPrinted = answer.place === STANDARD_OUTPUT;
  const printed = isPrinted ? '' : decoded(report.stdout.slice(0, 2 * MAX_ECHO)).slice(0, MAX_ECHO);
  const said = [printed.trim() && `On standard output:\n${printed}`, stderr, answer.remark, ending];
  const messages = said
    .map((part) => part?.trimEnd())
    .filter(Boolean)
    .join('\n');
  // What a flood left is of no use, and a batch of them would fill the memory.
  const output =
    status === 'output-limit' ? Buffer.from(answer.text.slice(0, MAX_ECHO)).toString() : answer.text;
  const tripped = status === 'runtime-error' ? build.trippedIn?.(stderr) : undefined;
  const hazard = status === 'runtime-error' ? build.hazardIn?.(stderr) : undefined;
  const exited =
    (status === 'answered' || status === 'runtime-error') && report.lost === undefined && !tripped;
  const code = exited && report.signal === undefined ? report.code : undefined;
  const crash = code ? build.crashOf(code, stderr) : undefined;
  const habit = code === undefined ? undefined : habitOf(output, isPrinted, code, crash);
  const trace = build.kind === 'traced' && report.trace && readTrace(Buffer.from(report.trace, 'base64'));
  return {
    outcome: {
      status,
      output,
      messages,
      ...(habit && { habit }),
      ...(crash?.at && { crashedAt: crash.at }),
      ...(tripped && { tripped }),
      ...(hazard && { hazard }),
      ...(trace && { trace }),
    },
    place: answer.place,
    notes: [...used.map(standInNote), ...(crash?.note ? [crash.note] : [])],
  };
}
