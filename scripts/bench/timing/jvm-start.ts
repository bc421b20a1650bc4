/** The baseline of the Java benchmarks. */
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { writeAtomically } from '../../../harness/base/files.ts';
import { packagePath } from '../../../harness/base/package.ts';
import { median } from './run-antlion.ts';

/** The median time of `java Main` on one small case. */
export async function jvmStartSeconds(folder: string): Promise<number> {
  execFileSync('javac', ['-d', folder, packagePath('examples/insects/right/java/Main.java')]);
  await writeAtomically(join(folder, 'input.txt'), '4\n1\n1\nRed Ant 1 1\n1 1 2\n');
  const times = Array.from({ length: 21 }, () => {
    const start = performance.now();
    execFileSync('java', ['Main'], { cwd: folder });
    return (performance.now() - start) / 1000;
  });
  return median(times);
}
