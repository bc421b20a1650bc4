/** What the pages of `antlion play` take in: links, the cases in them, and files. */
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fragmentOf, placeOf } from '../../harness/report/link.ts';
import { GAMES } from '../../properties/games.ts';
import { huluwa } from '../../properties/huluwa/game.ts';
import { damagedBytes, damagedText } from '../support/damage.ts';
import { browserTest, dropFile, visit } from '../web/support.ts';
import { fuzz, RUNS, samplesOf } from './support.ts';

const PAGES = { insects: 'edit', maze: 'play', huluwa: 'play' };

function damagedLinks(game) {
  const readings = Object.fromEntries(game.readings.map(({ id, values }) => [id, values[1].id]));
  const pages = fc.constantFrom(undefined, PAGES[game.name]);
  return fc.tuple(fc.constantFrom(...game.examples), pages).chain(([input, page]) => {
    const actual = game.solve(game.parse(input), {});
    const place = { game: game.name, page, input, actual, readings, step: 1 };
    const oddReadings = damagedText(['other']).map((value) =>
      Object.fromEntries(game.readings.map(({ id }) => [id, value])),
    );
    return fc.oneof(
      damagedText([fragmentOf(place)]),
      damagedText([input]).map((text) => fragmentOf({ ...place, input: text })),
      oddReadings.map((odd) => fragmentOf({ ...place, readings: odd })),
    );
  });
}

const LINKS = fc.oneof(...GAMES.map(damagedLinks));

test('a damaged link is of another version, or names a place that can be linked to again', () =>
  fuzz(LINKS, (fragment) => {
    const place = placeOf(fragment);
    if (place) expect(placeOf(fragmentOf(place))).toEqual(place);
  }));

/** An error of a script fails the test too, as on every visit. */
async function expectUsable(page, cause) {
  const shown = await page.evaluate(() => ({
    answersOrExplains: document.querySelector('main :is(svg, .notice, .told h3, [role=alert] p)') !== null,
    slip: /Cannot read prop|is not a function|is not iterable|Cannot destructure/.exec(
      document.body.textContent,
    ),
  }));
  expect(shown, cause).toEqual({ answersOrExplains: true, slip: null });
}

browserTest('a damaged link opens a page with a board, or with the reason for none', async () => {
  const page = await visit({}, { reducedMotion: 'reduce' });
  for (const fragment of samplesOf(LINKS, RUNS / 3)) {
    await page.evaluate((hash) => {
      document.querySelector('main').remove();
      history.replaceState(null, '', `#${hash.replace(/^#/, '')}`);
      dispatchEvent(new HashChangeEvent('hashchange'));
    }, fragment);
    await expectUsable(page, fragment);
  }
});

browserTest('a damaged file that is dropped on a page is shown, or refused', async () => {
  const log = huluwa.solve(huluwa.parse('battle 1\n0 0\n'), {}).split('\n').slice(0, 2).join('\n');
  const files = fc.oneof(
    damagedText([log]).map(Buffer.from),
    damagedBytes(Buffer.from(`\ufeff${log}`, 'utf16le')),
  );
  for (const id of [undefined, PAGES.huluwa]) {
    const page = await visit({ game: huluwa.name, page: id });
    for (const bytes of samplesOf(files, RUNS / 15)) {
      await dropFile(page, bytes);
      if (id) await page.keyboard.press('c');
      await expectUsable(page, `${bytes}`);
    }
  }
});
