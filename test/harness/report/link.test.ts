import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { fragmentOf, placeOf } from '../../../harness/report/link.ts';
import { playLink } from '../../../harness/report/pages/play-link.ts';

afterEach(() => vi.unstubAllEnvs());

test('any place comes back whole from an address', () => {
  const text = fc.option(fc.string({ unit: 'binary' }), { nil: undefined });
  const places = fc.record({
    game: text,
    page: text,
    input: text,
    actual: text,
    readings: fc.dictionary(fc.stringMatching(/^[a-z.-]+$/), fc.string()),
    step: fc.option(fc.nat(), { nil: undefined }),
  });
  fc.assert(
    fc.property(places, (place) => {
      expect(placeOf(new URL(fragmentOf(place), 'file:///index.html').hash)).toEqual(place);
    }),
    { seed: 1 },
  );
});

test('a link has a version, and does not end in what reads as punctuation', () => {
  const place = { game: 'lists', input: '1 2\n#.', readings: { sign: 'kept' }, step: 2 };
  expect(fragmentOf(place)).toBe('#v=1&game=lists&step=2&reading.sign=kept&input=1+2%0A%23%2e');
  expect(placeOf('#v=2&game=lists')).toBeUndefined();
  expect(placeOf(`#step=${'9'.repeat(400)}`)).toEqual({ readings: {} });
  expect(placeOf('#step=-1&input=%')).toEqual({ input: '%', readings: {} });
});

const addressIn = (link) => /href="([^"]*)"/.exec(link.source)[1].replaceAll('&amp;', '&');

test("a report's link leaves out a flood of output, and a huge case has none", () => {
  const flood = 'x'.repeat(100_000);
  expect(addressIn(playLink({ input: 'a', actual: 'b' }))).toBe(
    'http://127.0.0.1:8347/#v=1&input=a&actual=b',
  );
  expect(addressIn(playLink({ input: 'a', actual: flood }))).toBe('http://127.0.0.1:8347/#v=1&input=a');
  expect([playLink({ input: flood }), playLink({ input: '' })]).toEqual([undefined, undefined]);
});

test.each([
  ['https://course.example/play/#old', 'https://course.example/play/', false],
  [undefined, 'http://127.0.0.1:8347/', true],
])('with the playUrl %s a report links to %s', (playUrl, site, needsServer) => {
  const link = playLink({ input: 'a' }, playUrl);
  expect([addressIn(link), link.source.includes('is running')]).toEqual([`${site}#v=1&input=a`, needsServer]);
});
