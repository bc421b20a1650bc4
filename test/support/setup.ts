import { afterAll, vi } from 'vitest';
import { tuneV8 } from '../../scripts/cli/tuning.ts';
import { closeShared } from './shared.ts';

tuneV8();

// The next file runs in this process.
afterAll(() => {
  vi.unstubAllEnvs();
  return closeShared();
});
