/** The answer of a generator, read past its form where that can be done. */

import type { WilsonCase } from '../../../engine/maze/vocabulary.ts';
import { breach, type Review } from '../../shared/breach.ts';
import { readMazes } from '../common/answer.ts';
import type { RuleId } from '../rules.ts';
import { reviewSample } from './sample.ts';

/** The corner of a maze is a wall, so whatever stands there is the sign for one. Lines of other widths are left out. */
function mended(output: string, request: WilsonCase): { request: WilsonCase; text: string } | undefined {
  const { width, height } = request;
  const lines = output.split('\n').map((line) => line.trim());
  for (const size of [request, { width: height, height: width }]) {
    const columns = 2 * size.width + 1;
    const rows = lines
      .map((line) => (line.length === 2 * columns - 1 ? line.replace(/(.)./g, '$1') : line))
      .filter((line) => line.length === columns && new Set(line).size <= 2);
    const count = rows.length / (2 * size.height + 1);
    if (count < 1 || !Number.isInteger(count)) continue;
    const text = rows
      .map((row) => `${[...row].map((tile) => (tile === rows[0]?.[0] ? '#' : '.')).join('')}\n`)
      .join('');
    return { request: { ...request, ...size, count }, text };
  }
  return undefined;
}

export function reviewMazes(request: WilsonCase, output: string): Review<RuleId> {
  const mazes = readMazes(request, output);
  if (typeof mazes !== 'string') {
    const { breaches, kept } = reviewSample(request, mazes);
    return { breaches, kept: () => ['output-format', ...(kept?.() ?? [])] };
  }
  const title =
    output.trim() === '' ? 'The program prints nothing.' : 'The mazes are not laid out as the task asks.';
  const form = breach<RuleId>('output-format', title, mazes);
  const other = mended(output, request);
  const again = other && readMazes(other.request, other.text);
  if (!other || typeof again !== 'object') return { breaches: [form] };
  const { breaches, kept } = reviewSample(other.request, again);
  return { breaches: [form, ...breaches], kept, readAs: other.text };
}
