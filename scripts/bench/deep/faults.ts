/**
 * A folder of faults has a YAML file for each assignment. A path in one starts from that folder if it begins
 * with `./`, and otherwise from the package.
 */
import { readdir, readFile } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { parse } from 'yaml';
import { packagePath } from '../../../harness/base/package.ts';
import { GAMES } from '../../../properties/games.ts';
import { type Edit, edited } from '../edit.ts';

export const DEEP_FAULTS = packagePath('scripts/bench/deep/assets');
/** Nobody who works on the search opens these, or their figure would say as little as that of the others. */
export const UNREAD_FAULTS = join(DEEP_FAULTS, 'unread');

interface Stored {
  readonly id: string;
  readonly kind: string;
  /** The path of a right program in one file. */
  readonly program: string;
  readonly edits: readonly Edit[];
  /** A legal input that the edited program gets wrong. */
  readonly witness: string;
}

export interface Fault extends Stored {
  /** The name of a built-in game, or the path of another. */
  readonly game: string;
  readonly fileName: string;
  /** With the edits made. */
  readonly source: string;
}

export async function readFaults(folder: string): Promise<Fault[]> {
  const pathOf = (path: string): string =>
    path.startsWith('./') ? resolve(folder, path) : packagePath(path);
  const faults: Fault[] = [];
  for (const name of (await readdir(folder)).filter((each) => each.endsWith('.yaml')).sort()) {
    const file: { game: string; faults: Stored[] } = parse(await readFile(join(folder, name), 'utf8'));
    const game = GAMES.some((each) => each.name === file.game) ? file.game : pathOf(file.game);
    for (const fault of file.faults) {
      const program = pathOf(fault.program);
      const source = fault.edits.reduce(
        (text, edit) => edited(text, edit, `the fault ${fault.id}`),
        await readFile(program, 'utf8'),
      );
      faults.push({ ...fault, game, program, fileName: basename(program), source });
    }
  }
  return faults;
}
