/** How much an archive, which nobody has vouched for, may cost. */
import { plural } from '../../base/text.ts';
import { ArchiveError } from './listed.ts';

/** For one submission, over all the archives in it. Its dependencies have as much again. */
export const INTAKE_LIMITS = { mebibytes: 128, files: 20_000, nesting: 4 } as const;

const GIB = 2 ** 30;

export interface Allowance {
  readonly bytes: number;
  readonly entries: number;
  /** Those that 7-Zip reads, since each costs a process. */
  readonly archives: number;
  readonly seconds: number;
}

/**
 * What may be read through, whether or not it is kept. Only a zip lets a reader jump over an entry: in the
 * other formats, what is left out has to be unpacked too.
 */
export class Budget {
  readonly allowance: Allowance;
  readonly spent: { bytes: number; entries: number; archives: number } = {
    bytes: 0,
    entries: 0,
    archives: 0,
  };
  readonly deadline: number;

  constructor(allowance: Allowance) {
    this.allowance = allowance;
    this.deadline = performance.now() + allowance.seconds * 1000;
  }

  /** `largest` names the file that is most to blame. */
  spend(what: keyof Budget['spent'], amount: number, largest?: string): void {
    const most = this.allowance[what];
    if (this.spent[what] + amount <= most) {
      this.spent[what] += amount;
      return;
    }
    const { mebibytes, files } = INTAKE_LIMITS;
    const excess = {
      bytes: `it unpacks to more than ${most / GIB} GiB, and a submission's own files may not take more than ${mebibytes} MiB`,
      entries: `it lists more than ${plural(most, 'file')}, and a submission may not have more than ${plural(files, 'file')} of its own`,
      archives: `it holds more than ${plural(most, 'archive')} that are not zips`,
    }[what];
    throw new ArchiveError(`Refused: ${excess}${largest ? `. Its largest file is ${largest}` : ''}`);
  }
}

export function submissionBudget(): Budget {
  return new Budget({ bytes: GIB, entries: 250_000, archives: 32, seconds: 120 });
}

/** A class is as large as it is, but no honest one shrinks to a fiftieth. */
export function downloadBudget(packedBytes: number): Budget {
  const bytes = Math.max(2, Math.ceil((50 * packedBytes) / GIB)) * GIB;
  return new Budget({ bytes, entries: 1_000_000, archives: 2, seconds: 1800 });
}
