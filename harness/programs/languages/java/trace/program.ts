/** Makes the traced build from the classes of the plain one. */
import type { Limits } from '../../../../model/program.ts';
import type { Place, Sites } from '../../../../model/trace.ts';
import { withSeededChance } from '../jvm/chance.ts';
import { type ClassFile, type Member, SYNTHETIC } from '../jvm/class-file.ts';
import { readCode } from '../jvm/code.ts';
import { withInsertions } from '../jvm/insert.ts';
import { integer, NewConstants, withConstants } from '../jvm/patch.ts';
import type { JavaProgram } from '../jvm/program.ts';
import { isEnum, usesReflection } from '../jvm/reuse.ts';
import { probeBlocks } from './blocks.ts';
import { probeComparisons } from './comparisons.ts';
import { orderFlags, withCountedHashCode } from './identity.ts';
import { Probes } from './probes.ts';

const STEPS_PER_SECOND = 80_000_000;
/** For a loop whose time goes into few, long calls of the JDK. */
const EXTRA_MS_PER_SECOND = 2000;
const BRIDGE = 0x40;
/** `super();` and no more, which is what a class without a constructor gets. */
const BARE_CONSTRUCTOR_LENGTH = 5;

export interface Traced extends Pick<JavaProgram, 'classes' | 'reset'> {
  readonly sites: Sites;
  readonly flags: readonly string[];
  readonly extraMs: number;
}

/** Nothing where the result would pass a limit of the class file's format. */
function ifItFits<Result>(make: () => Result): Result | undefined {
  try {
    return make();
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

/** `halt` runs no shutdown hook. */
function probeHalts(probes: Probes): void {
  for (const { at, reference } of probes.code.instructions) {
    if (reference?.owner === 'java/lang/Runtime' && reference.name === 'halt')
      probes.before.set(at, [...(probes.before.get(at) ?? []), ...probes.call('write', '')]);
  }
}

class Tracer {
  /** Site 0 is hit once in every run, and has the lines that are not counted. */
  readonly sites: Place[][] = [[]];
  comparisons = 0;
  private readonly byName: ReadonlyMap<string, ClassFile>;

  constructor(private readonly program: JavaProgram) {
    this.byName = new Map(program.classes.map((file) => [file.name, file]));
  }

  /** Antlion's launcher is among the classes of parts. */
  isOwn(file: ClassFile): boolean {
    return !this.program.support?.has(`${file.name}.class`);
  }

  trace(file: ClassFile): ClassFile {
    const constants = new NewConstants(file);
    const pieces: Buffer[] = [];
    let copied = 0;
    for (const method of file.methods) {
      const { body } = method;
      const code = body && this.traceMethod(file, method, body, constants);
      if (!body || !code) continue;
      pieces.push(file.bytes.subarray(copied, body - 4), integer(code.length, 4), code);
      copied = body + file.bytes.readUInt32BE(body - 4);
    }
    const bytes = Buffer.concat([...pieces, file.bytes.subarray(copied)]);
    return withConstants({ ...file, bytes }, constants.added);
  }

  /**
   * Where classes are reused, an initialiser runs in one case only, or in cases that do not need it. It then
   * depends on no input either (see jvm/reuse.ts), so nothing is lost by not counting it.
   */
  private isCounted(file: ClassFile, { name, type, flags, code }: Member): boolean {
    const { reset, main } = this.program;
    if (!this.isOwn(file) || file.flags & SYNTHETIC || flags & BRIDGE) return false;
    if (name === '<clinit>') return !reset || (file === main && reset.includes(main));
    if (name === '<init>') return isEnum(file) ? !reset : code?.length !== BARE_CONSTRUCTOR_LENGTH;
    return !(isEnum(file) && /^\$?values$/.test(name) && type.startsWith('()'));
  }

  private placesOf(file: ClassFile, lines: Iterable<number>): Place[] {
    const home = file.name.split('/').slice(0, -1).join('.');
    const source = this.program.sources.find(
      ({ fileName, packageName }) => fileName === file.sourceFile && packageName === home,
    );
    return source ? [...lines].map((line) => ({ file: source.name, line })) : [];
  }

  /** A method that grows too long does without its comparisons, and then without its blocks. */
  private traceMethod(
    file: ClassFile,
    method: Member,
    body: number,
    constants: NewConstants,
  ): Buffer | undefined {
    const code = readCode(file, body);
    const attempt = (kinds: readonly ((probes: Probes) => void)[]): Buffer | undefined =>
      ifItFits(() => {
        const probes = new Probes(code, constants, {
          blocks: this.sites.length,
          comparisons: this.comparisons,
        });
        for (const probe of [...kinds, probeHalts]) probe(probes);
        const traced = withInsertions(code, probes);
        for (const lines of probes.blocks) this.sites.push(this.placesOf(file, lines));
        this.comparisons = probes.nextComparison;
        return traced;
      });
    const comparisons = (probes: Probes): void => probeComparisons(probes, method, this.byName);
    const counted =
      this.isCounted(file, method) && (attempt([comparisons, probeBlocks]) ?? attempt([probeBlocks]));
    if (counted) return counted;
    // javac's own tables and bridges borrow their lines from code that may never run.
    if (!(file.flags & SYNTHETIC || method.flags & BRIDGE))
      this.sites[0]?.push(...this.placesOf(file, new Set(code.lines.values())));
    return this.isOwn(file) ? undefined : attempt([]);
  }
}

export function traced(program: JavaProgram, { seconds }: Limits): Traced {
  const tracer = new Tracer(program);
  const own = program.classes.filter((file) => tracer.isOwn(file));
  // Reflection would show the field that holds a hash code.
  const hashed = new Set(own.some(usesReflection) ? [] : own);
  const rewrite = (file: ClassFile): ClassFile => {
    const probed = withSeededChance(tracer.trace(file));
    return hashed.has(file) ? withCountedHashCode(probed) : probed;
  };
  // The order of a compiler's products is the file system's.
  const sorted = program.classes.toSorted((a, b) => (a.name < b.name ? -1 : 1));
  const rewritten = new Map(sorted.map((file) => [file, ifItFits(() => rewrite(file)) ?? file]));
  return {
    classes: [...rewritten.values()],
    reset: program.reset?.map((file) => rewritten.get(file) as ClassFile),
    sites: new Map(tracer.sites.entries()),
    flags: [
      ...orderFlags(own),
      // Probes must not cost a method its compilation.
      '-XX:-DontCompileHugeMethods',
      `-Dantlion.blocks=${tracer.sites.length}`,
      `-Dantlion.comparisons=${tracer.comparisons}`,
      `-Dantlion.steps=${Math.ceil(seconds * STEPS_PER_SECOND)}`,
    ],
    extraMs: seconds * EXTRA_MS_PER_SECOND,
  };
}
