/** Reads `assignment.yaml`, and points at the line of whatever in it is wrong. */
import { existsSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { GameError } from '../../base/errors.ts';
import { isInside } from '../../base/files.ts';
import { type Located, readLocated } from '../../base/stored.ts';
import { callFormat } from '../../formats/calls/notation.ts';
import { type Format, FormatError, type Place } from '../../formats/format.ts';
import { readFormat } from '../../formats/syntax/read-format.ts';
import type { Contract, FunctionEntry } from '../../model/program.ts';
import { settingsSchema } from '../../model/settings.ts';
import type { CallComparison } from '../comparison/calls.ts';
import { entryOf } from './function.ts';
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
  /** Absent where the description has neither an `input` nor a `function`. */
  readonly format: Format | undefined;
  readonly entry: FunctionEntry | undefined;

  private constructor(
    readonly path: string,
    private readonly located: Located<Description>,
  ) {
    this.description = located.value;
    this.folder = resolve(dirname(path));
    const { input, values, conditions, invalid, ending } = this.description;
    const entry = entryOf(this.description, (keys, cause) => this.fail(keys, cause));
    const parts = { values, conditions, invalid, ending };
    const source = entry
      ? callFormat(entry.signature, entry.words, parts)
      : input === undefined
        ? undefined
        : { input, ...parts };
    if (!source && (values || conditions))
      this.fail([values ? 'values' : 'conditions'], 'these need an input');
    this.entry = entry;
    this.format = source && this.within(() => readFormat(source));
  }

  static async read(path: string): Promise<DescriptionFile> {
    return new DescriptionFile(
      path,
      await readLocated(path, descriptionSchema, { settings: settingsSchema }),
    );
  }

  get name(): string {
    const words = basename(this.folder)
      .toLowerCase()
      .match(/[a-z0-9]+/g);
    return this.description.name ?? words?.join('-') ?? 'assignment';
  }

  get comparison(): CallComparison {
    const { output = {} } = this.description;
    const {
      compare = 'words',
      tolerance,
      ...rest
    } = typeof output === 'string' ? { compare: output, tolerance: undefined } : output;
    const usual = compare === 'exact' && !this.entry ? 'none' : 'last place';
    return {
      ...{ compare, case: 'matters', wording: 0.1, ...rest },
      // A function's answer has no wording of its own.
      ...(this.entry && { wording: 1 }),
      tolerance:
        typeof tolerance === 'number' ? { absolute: tolerance, relative: tolerance } : (tolerance ?? usual),
    };
  }

  /** As FILE:LINE. */
  placeOf(keys: readonly (string | number)[]): string {
    const [key, line] = keys;
    if (key === 'input' && this.entry) return this.placeOf(['arguments']);
    return `${this.path}:${key === 'input' ? this.located.lineOf([key], Number(line ?? 0)) : this.located.lineOf(keys)}`;
  }

  fail(keys: readonly (string | number)[] | Place, cause: string): never {
    const name =
      keys[0] === 'input' && this.entry ? '' : keys.filter((key) => typeof key === 'string').join('.');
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

  get contract(): Contract {
    const { files, provided } = this.description;
    return {
      inputFile: files?.input,
      outputFile: files?.output,
      ...(this.entry && { entry: this.entry }),
      ...(provided && { provided: provided.map((path, at) => this.resolve(path, 'provided', at)) }),
    };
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
