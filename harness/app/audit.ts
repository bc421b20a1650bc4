import { z } from 'zod';
import { findTestFiles } from '../cases/test-files.ts';
import type { Audit } from '../judge-tests/audit/audit.ts';
import { auditTests } from '../judge-tests/audit/audit.ts';
import { merged } from '../judge-tests/export/bundle.ts';
import { testFiles } from '../judge-tests/export/plain.ts';
import { writeBundle } from '../judge-tests/export/write-bundle.ts';
import type { Game } from '../model/game.ts';
import { refuseLab } from '../model/lab.ts';
import { randomSeed } from '../model/settings.ts';
import { checkOptions, settingsOf, warnerOf } from './options.ts';
import type { SuspectOptions } from './suspects.ts';
import { SUSPECT_OPTIONS, withSuspects } from './suspects.ts';

export interface AuditOptions extends SuspectOptions {
  /** Where to save the cases to add. */
  readonly out?: string;
}

/** What is wrong with a set of tests, and which mistakes it lets through. */
export async function audit(game: Game, path: string, options: AuditOptions = {}): Promise<Audit> {
  checkOptions(options, { ...SUSPECT_OPTIONS, out: z.string() });
  refuseLab(game, 'audit');
  const { seed = randomSeed(), out, force = false } = options;
  const settings = await settingsOf(game, options);
  const { tasks, readings: pins, encoding } = settings;
  const request = {
    files: await findTestFiles(path),
    seed,
    tasks,
    pins,
    reading: { encoding, warn: warnerOf(options) },
  };
  const result = await withSuspects(game, settings, { ...options, seed }, (found) =>
    auditTests(game, { ...request, ...found }),
  );
  const added = [...result.add, ...result.addForBoundaries];
  const files = merged(added.map((test) => testFiles(test.name, test)));
  if (out !== undefined && added.length > 0) await writeBundle({ path: out, force }, { files, notes: [] });
  return result;
}
