/** Counts Stryker's mutants by engine. Its own score takes time-outs for kills; this one leaves them out. */
import { z } from 'zod';

const TARGET_PERCENT = 95;

export const MutationReport = z.object({
  files: z.record(z.string(), z.object({ mutants: z.array(z.object({ status: z.string() })) })),
});

const COUNTED = ['Killed', 'Survived', 'NoCoverage', 'Timeout'];
const HEADINGS = ['killed', 'survived', 'uncovered', 'timed out', 'other', 'score'];

function countOf(statuses: readonly string[], wanted: string): number {
  return statuses.filter((status) => status === wanted).length;
}

/** Rounded down to a tenth, so that a miss never prints as the target. NaN when nothing counts. */
function percentKilled(statuses: readonly string[]): number {
  const killed = countOf(statuses, 'Killed');
  const missed = countOf(statuses, 'Survived') + countOf(statuses, 'NoCoverage');
  return Math.floor((1000 * killed) / (killed + missed)) / 10;
}

function tableLine(name: string, cells: readonly (string | number)[]): string {
  return name.padEnd(10) + cells.map((cell) => String(cell).padStart(11)).join('');
}

function engineLine(name: string, statuses: readonly string[]): string {
  const percent = percentKilled(statuses);
  return tableLine(name, [
    ...COUNTED.map((status) => countOf(statuses, status)),
    statuses.filter((status) => !COUNTED.includes(status)).length,
    Number.isNaN(percent) ? '-' : `${percent.toFixed(1)}%`,
  ]);
}

/** The files directly in engine/ are listed as `shared`. */
export function tally({ files }: z.infer<typeof MutationReport>): { lines: string[]; met: boolean } {
  const engines = new Map<string, string[]>();
  for (const [path, { mutants }] of Object.entries(files)) {
    const engine = /^engine\/([^/]+)\//.exec(path)?.[1] ?? 'shared';
    engines.set(engine, [...(engines.get(engine) ?? []), ...mutants.map(({ status }) => status)]);
  }
  const all = [...engines.values()].flat();
  const met = percentKilled(all) >= TARGET_PERCENT;
  const lines = [
    tableLine('engine', HEADINGS),
    ...[...engines].map(([name, statuses]) => engineLine(name, statuses)).sort(),
    engineLine('all', all),
    `The score is killed / (killed + survived + uncovered). The target of ${TARGET_PERCENT}% is ${met ? 'met' : 'missed'}.`,
  ];
  return { lines, met };
}
