/** Finds which format a package has, and reads it. */
import { testsAmong } from '../../cases/test-files.ts';
import { isIcpc, readIcpc } from './icpc.ts';
import { isPolygon, readPolygon } from './polygon.ts';
import type { Problem } from './problem.ts';
import type { Tree } from './tree.ts';

/** No judge has a say here, so the limits and the comparison are Antlion's own. */
function readPlain(tree: Tree): Problem {
  const tests = testsAmong(tree.under('')).map(({ inputPath, answerPath }) => ({
    ...{ input: inputPath, answer: answerPath },
    isSample: /^(sample|example)/i.test(inputPath),
  }));
  if (!tests.some(({ answer }) => answer))
    tree.refuse('this is no problem package, and holds no tests with answers such as NAME.in and NAME.ans');
  const nothing = { groups: [], validators: [], statement: [], accepted: [], wrong: [], notes: [] };
  return { format: 'a folder of tests', tests, limits: {}, ...nothing };
}

export async function readPackage(tree: Tree): Promise<Problem> {
  if (isPolygon(tree)) return readPolygon(tree);
  if (isIcpc(tree)) return readIcpc(tree);
  const [inner] = tree.under('').filter((path) => /\/problem\.(yaml|xml)$/.test(path));
  if (inner) tree.refuse(`name the folder of one problem, such as ${inner.replace(/\/[^/]*$/, '')} in it`);
  return readPlain(tree);
}
