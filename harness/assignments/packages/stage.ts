/** A scratch folder in which an imported assignment is tried, before anything is written for the user. */
import { join } from 'node:path';
import { stringify } from 'yaml';
import { messageOf } from '../../base/errors.ts';
import { writeAtomically } from '../../base/files.ts';
import type { LoadOptions } from '../../model/program.ts';
import { DESCRIPTION_FILE, type Description } from '../description/schema.ts';
import { SharedRunner } from '../shared-runner.ts';
import type { Files } from './layout.ts';

export type Draft = Partial<Description>;

export class Stage {
  readonly runner: SharedRunner;

  constructor(
    private readonly folder: string,
    readonly options: Required<LoadOptions>,
  ) {
    this.runner = new SharedRunner(options);
  }

  pathOf(path: string): string {
    return join(this.folder, path);
  }

  async put(files: Files): Promise<void> {
    for (const [path, content] of files) await writeAtomically(this.pathOf(path), content, { flush: false });
  }

  /** Gives the path of the description, which replaces the last. */
  async describe(draft: Draft): Promise<string> {
    await this.put(new Map([[DESCRIPTION_FILE, stringify({ version: 1, ...draft })]]));
    return this.pathOf(DESCRIPTION_FILE);
  }

  /** An error's message, without the folder that is about to go. */
  causeOf(error: unknown): string {
    return messageOf(error).replaceAll(/\S*antlion-scratch-\w+\//g, '');
  }
}
