import { afterAll, vi } from 'vitest';
import { closeShared } from './shared.ts';

// The next file runs in this process.
afterAll(() => {
  vi.unstubAllEnvs();
  return closeShared();
});
