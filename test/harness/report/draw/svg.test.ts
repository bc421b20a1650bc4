import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sceneToSvg } from '../../../../harness/report/draw/svg.ts';
import { openPage } from '../../../support/browser.ts';
import { testWith } from '../../../support/tools.ts';
import { anyScene, board, crowded, maze, small, sparse, trail, unit } from './scenes.ts';

const sizeOf = (svg) => /width="(\d+)" height="(\d+)"/.exec(svg).slice(1).map(Number);
const trailOf = (svg, role) => new RegExp(`<g class="${role}".*?</g>`).exec(svg)[0];

test('every board fits a screen, however large or crowded', () => {
  for (const scene of [small, sparse, crowded, maze]) {
    const svg = sceneToSvg(scene);
    expect(Math.max(...sizeOf(svg))).toBeLessThan(1200);
    expect(svg.length).toBeLessThan(100_000);
  }
  expect(sizeOf(sceneToSvg(sparse))[0]).toBeLessThan(400);
  expect(sceneToSvg(sparse)).toContain('folded away');
});

test('each piece of a crowded board is drawn, and says where it stands', () => {
  const svg = sceneToSvg(crowded);
  for (const { title, row, column } of crowded.pieces)
    expect(svg).toContain(`<title>${title} (row ${row}, column ${column})</title>`);
});

test('a piece off the board keeps its own position in its name', () => {
  expect(sceneToSvg(board(4, [unit('RA', 'red', 99, -5)]))).toContain('(row 99, column -5)');
});

test('equal trails differ by their dashes, and lie apart in every direction', () => {
  for (const end of [
    [1, 1],
    [1, 3],
    [1, 5],
    [3, 5],
    [5, 5],
    [5, 3],
    [5, 1],
    [3, 1],
  ]) {
    const svg = sceneToSvg(
      board(
        5,
        [],
        ['expected', 'actual'].map((role) => trail(role, [[3, 3], end])),
      ),
    );
    const [expected, actual] = ['expected', 'actual'].map((role) => trailOf(svg, role));
    expect(expected).toContain('stroke-dasharray="none"');
    expect(actual).toMatch(/stroke-dasharray="\d/);
    const [from, beside] = [expected, actual].map((shape) => / d="M([\d.]+) ([\d.]+)/.exec(shape).slice(1));
    const across = (beside[0] - from[0]) * (end[0] - 3) - (beside[1] - from[1]) * (end[1] - 3);
    expect(Math.abs(across)).toBeGreaterThan(10);
  }
});

test('a jumper has a dot where it lands', () => {
  const svg = sceneToSvg(
    board(
      6,
      [],
      [
        trail('expected', [
          [1, 1],
          [1, 3],
          [1, 5],
          [1, 7],
        ]),
      ],
    ),
  );
  expect(trailOf(svg, 'expected').match(/<circle/g)).toHaveLength(2);
});

test('any scene gives finite numbers', () => {
  fc.assert(
    fc.property(
      anyScene,
      (scene) => !/NaN|Infinity|undefined|(?:width|height|size)="-/.test(sceneToSvg(scene)),
    ),
    { seed: 2, numRuns: 150 },
  );
});

testWith('chromium')('a browser reads any scene as well-formed SVG, and follows the theme', async () => {
  const address = `data:image/svg+xml;base64,${Buffer.from(sceneToSvg(small)).toString('base64')}`;
  const { page } = await openPage(address);
  const paper = () => page.evaluate(() => getComputedStyle(document.querySelector('rect')).fill);
  expect(await paper()).toBe('rgb(255, 255, 255)');
  await page.emulateMedia({ colorScheme: 'dark' });
  expect(await paper()).toBe('rgb(27, 30, 35)');

  const names = await page.evaluate(
    (pictures) =>
      pictures.flatMap((svg) =>
        [...new DOMParser().parseFromString(svg, 'image/svg+xml').querySelectorAll('*')].map(
          (element) => element.localName,
        ),
      ),
    fc.sample(anyScene, { seed: 3, numRuns: 40 }).map(sceneToSvg),
  );
  expect(
    [...new Set(names)].filter(
      (name) => !['circle', 'g', 'path', 'rect', 'svg', 'text', 'title'].includes(name),
    ),
  ).toEqual([]);
});
