/** Reads `assignment.yaml`, and points at the line of whatever in it is wrong. */
import { existsSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { GameError } from '../../base/errors.ts';
import { isInside } from '../../base/files.ts';
import { type Located, readLocated } from '../../base/stored.ts';
import { type Format, FormatError, type Place } from '../../formats/format.ts';
import { readFormat } from '../../formats/syntax/read-format.ts';
import type { Comparison } from '../comparison/compare.ts';
import { DESCRIPTION_FILE, type Description, descriptionSchema } from './schema.ts';

/** The description at a path, if that is a YAML file or a folder that holds one. */
export function descriptionAt(path: string): string | undefined {
  const isFolder = existsSync(path) && statSync(path).isDirectory();
  const file = isFolder ? join(path, DESCRIPTION_FILE) : path;
  return /\.ya?ml$/i.test(file) && existsSync(file) ? file : undefined;
}

export class DescriptionFile {
  readonly description: Description;
  readonly folder: string;
  /** Absent where the description has no `input`. */
  readonly format: Format | undefined;

  private constructor(
    readonly path: string,
    private readonly located: Located<Description>,
  ) {
    this.description = located.value;
    this.folder = resolve(dirname(path));
    const { input, values, conditions, invalid, ending } = this.description;
    if (input === undefined && (values || conditions))
      this.fail([values ? 'values' : 'conditions'], 'these need an input');
    this.format =
      input === undefined
        ? undefined
        : this.within(() => readFormat({ input, values, conditions, invalid, ending }));
  }

  static async read(path: string): Promise<DescriptionFile> {
    return new DescriptionFile(path, await readLocated(path, descriptionSchema));
  }

  get name(): string {
    const words = basename(this.folder)
      .toLowerCase()
      .match(/[a-z0-9]+/g);
    return this.description.name ?? words?.join('-') ?? 'assignment';
  }

  get comparison(): Comparison {
    const { output = {} } = this.description;
    const {
      compare = 'words',
      tolerance,
      ...rest
    } = typeof output === 'string' ? { compare: output, tolerance: undefined } : output;
    const usual = compare === 'exact' ? 'none' : 'last place';
    return {
      ...{ compare, case: 'matters', wording: 0.1, ...rest },
      tolerance:
        typeof tolerance === 'number' ? { absolute: tolerance, relative: tolerance } : (tolerance ?? usual),
    };
  }

  /** As FILE:LINE. */
  placeOf(keys: readonly (string | number)[]): string {
    const [key, line] = keys;
    return `${this.path}:${key === 'input' ? this.located.lineOf([key], Number(line ?? 0)) : this.located.lineOf(keys)}`;
  }

  fail(keys: readonly (string | number)[] | Place, cause: string): never {
    const name = keys.filter((key) => typeof key === 'string').join('.');
    throw new GameError(`${this.placeOf(keys)}: ${name && `${name}: `}${cause}`);
  }

  /** Gives a `FormatError` its line. */
  within<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      if (error instanceof FormatError) this.fail(error.place, error.message);
      throw error;
    }
  }

  /** The whole path of a file or folder that the description names under these keys. */
  resolve(path: string, ...keys: (string | number)[]): string {
    const full = resolve(this.folder, path);
    if (!existsSync(full)) this.fail(keys, `there is no ${path} beside the description`);
    if (!isInside(full, this.folder))
      this.fail(keys, `${path} lies outside the description's folder; copy it in`);
    return full;
  }
}
