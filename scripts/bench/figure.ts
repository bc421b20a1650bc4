/** What every benchmark reports: a figure beside its baseline from the same run, and the target, if it has one. */
import { messageOf } from '../../harness/base/errors.ts';

export interface Figure {
  readonly name: string;
  readonly value: number;
  /** The measurements behind it. */
  readonly detail: string;
  readonly atMost?: number;
  readonly atLeast?: number;
}

export type Benchmarks = ReadonlyMap<string, () => Promise<readonly Figure[]>>;

function meetsTarget({ value, atMost, atLeast }: Figure): boolean {
  return value <= (atMost ?? value) && value >= (atLeast ?? value);
}

function figureLine(figure: Figure): string {
  const { name, value, detail, atMost, atLeast } = figure;
  const target =
    atMost !== undefined ? `at most ${atMost}` : atLeast !== undefined ? `at least ${atLeast}` : '';
  const verdict = target && ` [${target}: ${meetsTarget(figure) ? 'met' : 'MISSED'}]`;
  return `  ${name}: ${Number(value.toPrecision(3))}${verdict} (${detail})`;
}

/** Gives the exit code: 1 when a target is missed, and 2 when something could not be measured. */
export async function reportFigures(
  benchmarks: Benchmarks,
  names: readonly string[],
  print: (line: string) => void,
): Promise<number> {
  let code = 0;
  for (const name of names.length > 0 ? names : benchmarks.keys()) {
    print(name);
    try {
      const benchmark = benchmarks.get(name);
      if (!benchmark) throw new Error(`no such benchmark; choose from ${[...benchmarks.keys()].join(', ')}`);
      const figures = await benchmark();
      for (const figure of figures) print(figureLine(figure));
      if (!figures.every(meetsTarget)) code ||= 1;
    } catch (error) {
      print(`  not measured: ${messageOf(error)}`);
      code = 2;
    }
  }
  return code;
}
