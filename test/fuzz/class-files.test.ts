/** The reader of Java's class files, and all that is decided or patched from what it reads. */
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect } from 'vitest';
import { mayLoop, parseClass } from '../../harness/programs/languages/java/jvm/class-file.ts';
import { classesToReset } from '../../harness/programs/languages/java/jvm/reuse.ts';
import { bundle, whyUnfit } from '../../harness/programs/languages/java/jvm/warm.ts';
import { withStandIns } from '../../harness/programs/languages/java/parts/stand-ins.ts';
import { traced } from '../../harness/programs/languages/java/trace/program.ts';
import { java, LIMITS } from '../harness/programs/support.ts';
import { damagedBytes } from '../support/damage.ts';
import { scratch } from '../support/scratch.ts';
import { testWith } from '../support/tools.ts';
import { fuzz, RUNS } from './support.ts';

const SOURCE = java(
  'Runnable pause = () -> Math.random(); System.exit(new Random().nextInt(Seen.all.size()));' +
    'switch (args[0]) { case "a": try { half += new Seen().hashCode(); } finally { half = 0; } }',
  'static final long BIG = 1L << 40; static double half = 0.5;',
  'enum Way { UP {}, DOWN } class Seen { static List<Way> all = new ArrayList<>(List.of(Way.UP)); }',
);

function compiledClasses() {
  const folder = scratch({ 'Main.java': SOURCE });
  execFileSync('javac', ['Main.java'], { cwd: folder });
  const names = readdirSync(folder).filter((name) => name.endsWith('.class'));
  return names.map((name) => parseClass(readFileSync(join(folder, name))));
}

testWith('java')('a damaged class file is refused, or is read and patched like any other', async () => {
  const classes = compiledClasses();
  const damaged = fc
    .constantFrom(...classes.keys())
    .chain((at) => fc.tuple(fc.constant(at), damagedBytes(classes[at].bytes)));
  const endings = new Set();
  await fuzz(
    damaged,
    ([at, bytes]) => {
      let file: ReturnType<typeof parseClass>;
      try {
        file = parseClass(bytes);
      } catch (error) {
        expect(error.message).toMatch(/^a class file is damaged: /);
        return endings.add('refused');
      }
      expect(bytes.length).toBe(classes[at].bytes.length);
      const patched = withStandIns(file);
      expect([patched.name, patched.methods.length]).toEqual([file.name, file.methods.length]);
      const all = classes.with(at, patched);
      whyUnfit(all);
      for (const { code } of patched.methods) if (code) mayLoop(code);
      expect(bundle(all, classesToReset(all) ?? all).length).toBeGreaterThan(bytes.length);
      const [probed] = traced({ sources: [], classes: [file], main: file }, LIMITS).classes;
      expect(probed.bytes.length).toBeGreaterThanOrEqual(bytes.length);
      endings.add('read');
    },
    10 * RUNS,
  );
  expect(endings.size).toBe(2);
});
