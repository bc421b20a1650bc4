/** The teacher's own tests. Their text is never tidied, and a recorded answer is the reference. */
import { isUtf8 } from 'node:buffer';
import { createReadStream } from 'node:fs';
import { relative, sep } from 'node:path';
import { GameError } from '../../base/errors.ts';
import { readBytes, textOf } from '../../base/files.ts';
import { findTestFiles, type TestFile } from '../../cases/test-files.ts';
import { shownPath } from '../fault.ts';
import type { DescriptionFile } from './read.ts';

export interface OwnTest {
  /** The path of its input, from the description's folder. */
  readonly name: string;
  readonly input: string;
  readonly answer?: string;
  /** Positions in the description's `groups`. */
  readonly groups: readonly number[];
}

/** All tests are held in memory, and an answer has to fit the largest `outputLimit`. */
export const TEST_LIMITS = { fileMib: 60, totalMib: 512 } as const;

/** Text in a code page could not reach a program byte for byte. */
export function isUnicode(bytes: Buffer): boolean {
  return isUtf8(bytes) || /^(fffe|feff)$/.test(bytes.toString('hex', 0, 2));
}

export function testText(bytes: Buffer, source: string): string {
  if (!isUnicode(bytes)) throw new GameError(`${source}: a test has to be Unicode text; save it as UTF-8`);
  const text = isUtf8(bytes) ? new TextDecoder().decode(bytes) : textOf(bytes, source);
  return text.replaceAll('\r\n', '\n');
}

async function filesOf(file: DescriptionFile): Promise<Map<string, TestFile & { groups: number[] }>> {
  const { tests, groups = [] } = file.description;
  const found = new Map<string, TestFile & { groups: number[] }>();
  async function add(path: string, keys: (string | number)[], group?: number): Promise<void> {
    const full = file.resolve(path, ...keys);
    const known = found.get(full);
    for (const test of known ? [known] : await findTestFiles(full)) {
      const entry = found.get(test.inputPath) ?? { ...test, groups: [] };
      for (const each of [test.inputPath, test.answerPath ?? []].flat())
        file.resolve(relative(file.folder, each), ...keys);
      if (group !== undefined) entry.groups.push(group);
      found.set(test.inputPath, entry);
    }
  }
  if (tests !== undefined) await add(tests, ['tests']);
  for (const [at, group] of groups.entries()) {
    const paths = [group.tests].flat();
    if (paths.length === 0) file.fail(['groups', at, 'tests'], 'a group needs a test');
    for (const path of paths) await add(path, ['groups', at, 'tests'], at);
  }
  return found;
}

/** Shortest first. Two files may hold the same input. */
export async function readOwnTests(file: DescriptionFile): Promise<OwnTest[]> {
  const { fileMib, totalMib } = TEST_LIMITS;
  let room = totalMib * 2 ** 20;
  async function read(path: string): Promise<string> {
    const bytes = await readBytes(createReadStream(path), shownPath(path), fileMib * 2 ** 20);
    room -= bytes.length;
    if (room < 0) file.fail(['tests'], `the tests take more than the limit of ${totalMib} MiB`);
    return testText(bytes, shownPath(path));
  }
  const tests: OwnTest[] = [];
  for (const { inputPath, answerPath, groups } of (await filesOf(file)).values()) {
    const name = relative(file.folder, inputPath).replaceAll(sep, '/');
    const answer = answerPath === undefined ? undefined : await read(answerPath);
    const input = await read(inputPath);
    const unreadable = file.format?.source.notation?.read(input);
    if (typeof unreadable === 'string') throw new GameError(`${shownPath(inputPath)}:1: ${unreadable}`);
    tests.push({ name, input, answer, groups });
  }
  return tests.sort((first, second) => first.input.length - second.input.length);
}
