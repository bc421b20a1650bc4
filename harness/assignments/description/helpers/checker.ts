/** The program that judges an answer, where several are right. */
import type { GameError } from '../../../base/errors.ts';
import { hashOf } from '../../../base/hash.ts';
import { Memo } from '../../../base/memo.ts';
import type { Call, Reply } from '../../../model/program.ts';
import { listWithHeaders, readEntry } from '../../../programs/submission/files.ts';
import type { Compared } from '../../comparison/compare.ts';
import type { SharedRunner } from '../../shared-runner.ts';
import type { DescriptionFile } from '../read.ts';
import { type Convention, gist, type HelperProgram, openHelper } from './helper.ts';

export interface Checker {
  compare(input: string, output: string, expected: string): Compared;
  /** A hash of its sources, since a change in them moves verdicts and no answer. */
  readonly revision: string;
}

interface Protocol {
  readonly right: number;
  readonly wrong: readonly number[];
  call(input: string, output: string, answer: string, args: readonly string[]): Call;
  message(reply: Reply): string;
}

const byFiles: Pick<Protocol, 'call' | 'message'> = {
  call: (input, output, answer, args) => ({
    stdin: '',
    args: ['input.txt', 'output.txt', 'answer.txt', ...args],
    files: { 'input.txt': input, 'output.txt': output, 'answer.txt': answer },
  }),
  message: ({ stdout, stderr }) => stdout.trim() || stderr,
};

const PROTOCOLS: Readonly<Record<Convention, Protocol>> = {
  // Not 42 as well: a checker of the other order would then compare the output with itself, and pass everybody.
  plain: { ...byFiles, right: 0, wrong: [1] },
  testlib: {
    ...{ call: byFiles.call, right: 0, wrong: [1, 2, 4, 8] },
    message: ({ stderr }) => stderr.replace(/^(wrong answer|wrong output format|unexpected eof) /, ''),
  },
  icpc: {
    ...{ right: 42, wrong: [43] },
    call: (input, output, answer, args) => ({
      stdin: output,
      args: ['input.txt', 'answer.txt', 'feedback/', ...args],
      files: { 'input.txt': input, 'answer.txt': answer },
      folders: ['feedback'],
    }),
    message: ({ files }) =>
      files.get('feedback/teammessage.txt')?.trim() || (files.get('feedback/judgemessage.txt') ?? ''),
  },
};

export function checkerComparer(checker: HelperProgram): Checker['compare'] {
  const { right, wrong, call, message } = PROTOCOLS[checker.convention];
  const isFault = ({ status, code }: Reply): boolean =>
    status !== 'exited' || !(code === right || wrong.includes(code as number));
  const known = new Memo();
  /** Nobody waits twice for one hang. One on an edited program's answer must not refuse every later one. */
  const hangs = new Map<string, GameError>();

  /** The message after a `!`, or nothing for a right answer. */
  function refusalOf(Input: string, Output: string, Answer: string): string {
    const key = hashOf([`${Input.length} ${Output.length} `, Input, Output, Answer]);
    const remembered = known.get(key);
    if (remembered !== undefined) return remembered;
    if (hangs.has(key)) throw hangs.get(key);
    const [reply] = checker.call([call(Input, Output, Answer, checker.args)], isFault) as [Reply];
    const Said = message(reply) === reply.stderr ? '' : message(reply);
    if (isFault(reply)) {
      const codes = `must exit with ${right} for a right answer and ${wrong[0]} for a wrong one (see convention)`;
      const what =
        reply.status === 'exited' ? `exited with ${reply.code}, but ${codes}` : `failed (${reply.status})`;
      const fault = checker.blame(what, { Input, Output, Said }, reply);
      if (reply.status === 'time-limit') hangs.set(key, fault);
      throw fault;
    }
    if (reply.code === right) return known.keep(key, '');
    if (Output === Answer)
      throw checker.blame("refuses the solution's own answer", { Input, Answer, Said }, reply);
    return known.keep(key, `!${gist(message(reply))}`);
  }

  return (input, output, expected) => {
    const refusal = refusalOf(input, output, expected);
    if (refusal === '') return { likeness: 'same' };
    // Nobody is refused on an input where the solution would be too.
    refusalOf(input, expected, expected);
    return { likeness: 'different', reason: refusal.slice(1) || undefined };
  };
}

export async function openChecker(file: DescriptionFile, runner: SharedRunner): Promise<Checker | undefined> {
  const { checker: named } = file.description;
  if (named === undefined) return undefined;
  const checker = await openHelper(file, runner, 'the checker', named, 'checker');
  const sources = await Promise.all((await listWithHeaders(checker.path)).map(readEntry));
  // A checkout on Windows changes no verdict.
  const revision = hashOf(sources.map((bytes) => bytes.toString('latin1').replaceAll('\r\n', '\n')));
  return { compare: checkerComparer(checker), revision };
}
