import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { flagsFor } from '../../../scripts/cli/tuning.ts';

test('this Node knows every flag that it is given, and a later one gets none that is gone', () => {
  const { status, stderr } = spawnSync(process.execPath, [...flagsFor(process.versions.node), '-e', '']);
  expect([status, String(stderr)]).toEqual([0, '']);
  expect(flagsFor('22.12.0').join()).not.toContain('interrupt-budget');
});
