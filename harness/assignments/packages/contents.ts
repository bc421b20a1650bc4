/** Reads a problem's tests, each once however many links and groups name it. */
import { hashOf } from '../../base/hash.ts';
import { isUnicode, TEST_LIMITS, testText } from '../description/tests.ts';
import { noteOn, type PackageTest, type Problem } from './problem.ts';
import type { Tree } from './tree.ts';

export interface Content {
  /** Where the package has it first. */
  readonly path: string;
  readonly input: string;
  answer?: string;
}

export interface Contents {
  /** A test that cannot be used is not among them. */
  readonly byTest: Map<PackageTest, Content>;
  readonly notes: string[];
}

export async function readContents(tree: Tree, { tests }: Problem): Promise<Contents> {
  const byTest = new Map<PackageTest, Content>();
  const byHash = new Map<string, Content>();
  const binary: string[] = [];
  let room = TEST_LIMITS.totalMib * 2 ** 20;
  for (const test of tests) {
    const files = [await tree.read(test.input), ...(test.answer ? [await tree.read(test.answer)] : [])];
    if (!files.every(isUnicode)) {
      binary.push(test.input);
      continue;
    }
    const key = files.map((bytes) => hashOf([bytes])).join();
    if (!byHash.has(key)) {
      for (const { length } of files) room -= length;
      if (room < 0) tree.refuse(`its tests take more than the limit of ${TEST_LIMITS.totalMib} MiB`);
      const [input = '', answer] = files.map((bytes) => testText(bytes, test.input));
      byHash.set(key, { path: test.input, input, answer });
    }
    byTest.set(test, byHash.get(key) as Content);
  }
  return { byTest, notes: noteOn(binary, 'test', 'not in UTF-8') };
}

/** Shortest first, so that a wrong program fails early. */
export function distinct({ byTest }: Contents): Content[] {
  return [...new Set(byTest.values())].sort((first, second) => first.input.length - second.input.length);
}
