import { randomUUID } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { packagePath } from '../../../harness/base/package.ts';

/** Under `--coverage`, leaves Chromium's counts for the site's script where provider.js asks for them. */
export async function recordCoverage(page) {
  const folder = process.env.ANTLION_TEST_BROWSER_COUNTS;
  if (!folder) return;
  const bundle = readFileSync(packagePath('dist/web/bundle.js'), 'utf8');
  await page.coverage.startJSCoverage({ resetOnNavigation: false });
  onTestFinished(async () => {
    for (const { source, functions } of await page.coverage.stopJSCoverage())
      if (source === bundle) writeFileSync(join(folder, randomUUID()), JSON.stringify(functions));
  });
}
