import { PassThrough } from 'node:stream';
import { expect, onTestFinished, test, vi } from 'vitest';
import { gradeProgress } from '../../../scripts/cli/progress.ts';

test('a terminal gets a bar with the time left', () => {
  const stream = Object.assign(new PassThrough(), { isTTY: true, columns: 80 });
  const progress = gradeProgress({ progress: stream });
  progress.update(0, 4);
  progress.update(1, 4);
  progress.stop();
  expect(String(stream.read())).toMatch(/\] 0\/4, .* left/);
});

test('a log gets a line every half minute', () => {
  vi.useFakeTimers();
  onTestFinished(vi.useRealTimers);
  const lines = [];
  const progress = gradeProgress({ err: (line) => lines.push(line) });
  for (const done of [1, 2, 3, 4]) {
    vi.advanceTimersByTime(20_000);
    progress.update(done, 4);
  }
  expect(lines).toEqual(['2 of 4 graded\n', '4 of 4 graded\n']);
});
