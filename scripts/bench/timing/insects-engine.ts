/** The engine against merely splitting the same text into words, and its memory over a long run. */
import fc from 'fast-check';
import { parse, print } from '../../../engine/insects/format.ts';
import { solve } from '../../../engine/insects/solve.ts';
import { drawCases } from '../../../harness/cases/draw-cases.ts';
import { crowd, Sketch } from '../../../properties/insects/families/sketch.ts';
import { insects } from '../../../properties/insects/game.ts';
import { built } from '../../../properties/shared/dice.ts';
import type { Figure } from '../figure.ts';
import { bestSeconds, liveMib } from './meters.ts';

const BOARDS = 2000;

function fullBoards(size: number): string[] {
  const boards = built((dice) => crowd(new Sketch(dice, size), 16, 200).finish());
  // Through a buffer, as text from a file is: one flat string.
  return fc.sample(boards, { seed: 1, numRuns: BOARDS }).map((board) => Buffer.from(print(board)).toString());
}

function split(text: string): (string | number)[] {
  return text.split(/\s+/).map((word) => (word.charCodeAt(0) <= 57 ? Number(word) : word));
}

function memoryOverAMillion(): Figure {
  const readings: number[] = [];
  let cases = 0;
  for (const { instance } of drawCases(insects.families, 1)) {
    solve(parse(print(instance)));
    if (++cases === 100_000 || cases === 1_000_000) readings.push(liveMib());
    if (readings.length === 2) break;
  }
  const [early, late] = readings as [number, number];
  const detail = `${early.toFixed(1)} MiB, then ${late.toFixed(1)} MiB`;
  return {
    name: 'live heap after 1,000,000 cases / after 100,000',
    value: late / early,
    atMost: 1.1,
    detail,
  };
}

export async function benchInsectsEngine(): Promise<Figure[]> {
  const [small, large] = [fullBoards(30), fullBoards(1000)];
  const each = (texts: string[], work: (text: string) => unknown) => (): unknown => texts.map(work).length;
  const engine = (text: string): string => solve(parse(text));
  const seconds = await bestSeconds(
    12,
    each(small, (text) => split(text).length),
    each(small, engine),
    each(large, (text) => split(text).length),
    each(large, engine),
  );
  const [splitSmall, onSmall, splitLarge, onLarge] = seconds.map((total) => (total / BOARDS) * 1e6) as [
    number,
    number,
    number,
    number,
  ];
  const ratio = (name: string, time: number, baseline: number, atMost: number): Figure => {
    return {
      name,
      value: time / baseline,
      atMost,
      detail: `${time.toFixed(0)} µs against ${baseline.toFixed(0)} µs a board`,
    };
  };
  return [
    ratio('engine / splitting, full boards of side 30', onSmall, splitSmall, 3),
    ratio('engine / splitting, full boards of side 1000', onLarge, splitLarge, 3),
    ratio('side 1000 / side 30', onLarge, onSmall, 2),
    memoryOverAMillion(),
  ];
}
