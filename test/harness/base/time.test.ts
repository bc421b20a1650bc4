import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  DAY,
  endOf,
  instantOf,
  instantText,
  readMoment,
  readSpan,
  spanText,
} from '../../../harness/base/time.ts';
import { damagedText } from '../../support/damage.ts';

const SEEDED = { seed: 1, numRuns: 400 };
const minutes = fc
  .integer({ min: 0, max: 30 * 365 * 1440 })
  .map((count) => Date.UTC(2010, 0, 1) + count * 60_000);

test.each([
  ['Wednesday, 14 October 2026, 11:59 PM', '2026-10-14T23:59'],
  ['Wednesday, October 14, 2026, 12:05 AM', '2026-10-14T00:05'],
  ['Mittwoch, 14. Oktober 2026, 23:59', '2026-10-14T23:59'],
  ['mardi 3 novembre 2026, 09:00', '2026-11-03T09:00'],
  ['среда, 14 октября 2026, 23:59', '2026-10-14T23:59'],
  ['2026年10月14日 星期三 23:59', '2026-10-14T23:59'],
  ['Oct 14, 2026 905 PM', '2026-10-14T21:05'],
  ['2026-10-14-12-00-07', '2026-10-14T12:00:07'],
  ['10/20/2026 1:05 PM', '2026-10-20T13:05'],
  ['20/10/2026 13:05', '2026-10-20T13:05'],
  ['14.10.2026 8:30', '2026-10-14T08:30'],
  ['2026-10-14 12:00:00.123456000 -07:00', '2026-10-14T19:00'],
  ['2026-10-14T12:00-07:00', '2026-10-14T19:00'],
  ['2026-10-14T12:00-0730', '2026-10-14T19:30'],
  ['2026-10-14T12:00:00Z', '2026-10-14T12:00'],
])('%s is read', (text, time) => {
  expect(instantOf(readMoment(text), 0)).toBe(Date.parse(`${time}Z`));
});

test.each([
  '3/4/2026',
  '2026-02-30',
  '2026-10-14 24:30',
  '2026-10-14 12:00 CEST',
  '2026-10-14 5pm',
  '14 Foo 2026',
  '-',
  '',
])('"%s" is no sure date', (text) => expect(readMoment(text)).toBeUndefined());

test('a date is read back in each language that writes it', () => {
  const locales = fc.constantFrom(
    'en-US',
    'en-GB',
    'de',
    'fr',
    'es',
    'pt',
    'it',
    'nl',
    'pl',
    'ru',
    'tr',
    'zh',
    'ja',
  );
  const style = { dateStyle: 'full', timeStyle: 'short', timeZone: 'UTC' };
  fc.assert(
    fc.property(minutes, locales, (time, locale) => {
      expect(readMoment(new Intl.DateTimeFormat(locale, style).format(time))?.wall).toBe(time);
    }),
    SEEDED,
  );
});

test('an instant is read back in any zone, and a deadline holds through its last unit', () => {
  fc.assert(
    fc.property(minutes, fc.integer({ min: -48, max: 56 }), (time, quarters) => {
      expect(instantOf(readMoment(instantText(time, 15 * quarters)))).toBe(time);
    }),
    SEEDED,
  );
  for (const text of ['2026-10-14', '2026-10-14 23:59', '2026-10-14 23:59:59'])
    expect(instantText(instantOf(endOf(readMoment(text)), 0), 0)).toBe('2026-10-14 23:59:59 +00:00');
});

test.each([
  ['2 days 3 hours late', 51 * 60],
  ['5 mins 30 secs late', 5.5],
  ['2 Tage 3 Stunden später', 51 * 60],
  ['1 jour 2 heures en retard', 26 * 60],
  ['Срок выполнения закончился 2 дн. 1 час назад', 49 * 60],
  ['2 天 3 小时之后', 51 * 60],
  ['1h30m', 90],
  ['1.5 days', 36 * 60],
  ['15', undefined],
  ['-2 days', undefined],
  ['2 fortnights', undefined],
])('the span of "%s"', (text, count) => {
  expect(readSpan(text)).toBe(count && count * 60_000);
});

test('a span is read back to within its second unit, and no text throws', () => {
  fc.assert(
    fc.property(fc.nat(40 * DAY), (span) => {
      expect(Math.abs(readSpan(spanText(span)) - span)).toBeLessThanOrEqual(Math.max(1000, span / 23));
    }),
    SEEDED,
  );
  fc.assert(
    fc.property(
      damagedText(['Monday, 12 October 2026, 11:59 PM', '2026-10-14 12:00 +02:00', '2 days 3 hours']),
      (text) => {
        expect([readMoment(text)?.wall ?? 0, readSpan(text) ?? 0].every(Number.isFinite)).toBe(true);
      },
    ),
    SEEDED,
  );
});
