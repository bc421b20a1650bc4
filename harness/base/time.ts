/** Dates and spans of time as sites and people write them. The words of each language come from `Intl`. */

/** What a clock showed. */
export interface Moment {
  /** In milliseconds, as if the clock stood in Greenwich. */
  readonly wall: number;
  /** Minutes east of Greenwich, where the text gave them. */
  readonly offset?: number;
  /** The length of its last unit: a day, a minute or a second. */
  readonly precision: number;
}

const SECOND = 1000;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;
export const DAY: number = 24 * HOUR;
const UNITS = { year: 365 * DAY, week: 7 * DAY, day: DAY, hour: HOUR, minute: MINUTE, second: SECOND };
const LOCALES = 'en de fr es pt it nl ca pl cs ro hu sv da nb fi tr el ru uk id zh zh-TW ja ko'.split(' ');
/** Usual in English, and unknown to `Intl`. */
const CLIPPED = { d: DAY, h: HOUR, hrs: HOUR, m: MINUTE, mins: MINUTE, s: SECOND, secs: SECOND };
const MAX_LENGTH = 200;

const plain = (word: string): string => word.normalize('NFC').toLowerCase().replace(/\P{L}/gu, '');
const partOf = (parts: readonly { type: string; value: string }[], type: string): string =>
  plain(parts.find((part) => part.type === type)?.value ?? '');

/** A word that means two things in two languages is left out. */
function dictionary(pairs: readonly (readonly [string, number])[]): Map<string, number> {
  const meanings = new Map(pairs);
  for (const [word, meaning] of pairs)
    if (word === '' || meanings.get(word) !== meaning) meanings.delete(word);
  return meanings;
}

let months: Map<string, number>[] | undefined;
let units: Map<string, number> | undefined;

/** Whole names come first, since `mar.` is also a Tuesday. */
function monthIn(text: string): number | undefined {
  months ??= (['long', 'short'] as const).map((month) =>
    dictionary(
      LOCALES.flatMap((locale) =>
        [{ month }, { month, day: 'numeric' } as const].map((style) => ({ locale, style })),
      ).flatMap(({ locale, style }) => {
        const format = new Intl.DateTimeFormat(locale, { ...style, timeZone: 'UTC' });
        return Array.from(
          { length: 12 },
          (_, at) => [partOf(format.formatToParts(Date.UTC(2026, at, 15)), 'month'), at] as const,
        );
      }),
    ),
  );
  const words = (text.normalize('NFC').match(/\p{L}+/gu) ?? []).map(plain);
  const [found = []] = months
    .map((names) => [...new Set(words.flatMap((word) => names.get(word) ?? []))])
    .filter(({ length }) => length > 0);
  return found.length === 1 ? found[0] : undefined;
}

function unitOf(word: string): number | undefined {
  units ??= dictionary(
    LOCALES.flatMap((locale) =>
      Object.entries(UNITS).flatMap(([unit, length]) =>
        (['long', 'short'] as const).flatMap((unitDisplay) => {
          const format = new Intl.NumberFormat(locale, { style: 'unit', unit, unitDisplay });
          return [1, 2, 5].map((count) => [partOf(format.formatToParts(count), 'unit'), length] as const);
        }),
      ),
    ),
  );
  const own = plain(word);
  if (Object.hasOwn(CLIPPED, own)) return CLIPPED[own as keyof typeof CLIPPED];
  // Chinese and Japanese put no space before the next word.
  const starts = /^\p{sc=Han}/u.test(own) ? [own.slice(0, 2), own.slice(0, 1)] : [own];
  return starts.map((each) => units?.get(each)).find(Boolean);
}

/** Milliseconds in "2 days 3 hours", whatever words stand round it. Undefined unless each number has a unit. */
export function readSpan(text: string): number | undefined {
  const amounts = [...text.slice(0, MAX_LENGTH).matchAll(/(\d+(?:[.,]\d+)?)\s*(\p{L}*)/gu)].map(
    ([, count = '', word = '']) => Number(count.replace(',', '.')) * (unitOf(word) ?? Number.NaN),
  );
  const total = amounts.reduce((sum, each) => sum + each, 0);
  return amounts.length > 0 && total < 100 * UNITS.year && !/(^|\s)[-−]\d/.test(text) ? total : undefined;
}

/** Its two largest units. */
export function spanText(span: number): string {
  let left = Math.ceil(span / SECOND) * SECOND;
  const parts = (['day', 'hour', 'minute', 'second'] as const).flatMap((unit) => {
    const count = Math.floor(left / UNITS[unit]);
    left -= count * UNITS[unit];
    return count > 0 ? `${count} ${unit}${count === 1 ? '' : 's'}` : [];
  });
  return parts.slice(0, 2).join(' ') || '0 seconds';
}

const YEAR_FIRST = /(\d{4})\s*[-/.年년]\s*(\d\d?)\s*[-/.月월]\s*(\d\d?)(?!\d)/;
const DOTTED = /(?<!\d)(\d\d?)\.\s?(\d\d?)\.\s?(\d{4})(?!\d)/;
const SLASHED = /(?<!\d)(\d\d?)\/(\d\d?)\/(\d{4})(?!\d)/;
const CLOCK =
  /^\D*?(\d\d?)[:_.h-]?(\d\d)(?:[:.-](\d\d)(?:\.\d+)?)?\s*(?:([ap])\.? ?m\b\.?)?\s*(?:(Z|UTC|GMT)?\s*(?:([+-])(\d\d):?(\d\d)?)?)\s*$/i;

/** `20/4/2026` is read, and `3/4/2026` is not, since nothing says which is the month. */
function dateIn(text: string): [year: number, month: number, day: number, rest: string] | undefined {
  const after = (found: RegExpExecArray): string => text.slice(found.index + found[0].length);
  const [first, dotted] = [YEAR_FIRST.exec(text), DOTTED.exec(text)];
  if (dotted) return [Number(dotted[3]), Number(dotted[2]) - 1, Number(dotted[1]), after(dotted)];
  if (first) return [Number(first[1]), Number(first[2]) - 1, Number(first[3]), after(first)];
  const slashed = SLASHED.exec(text);
  if (slashed) {
    const [month = 0, day = 0] = [Number(slashed[1]), Number(slashed[2])].sort((one, other) => one - other);
    return day > 12 || day === month ? [Number(slashed[3]), month - 1, day, after(slashed)] : undefined;
  }
  const named = /^\D*(\d\d?)\D+(\d{4})(?!\d)/.exec(text);
  const month = named ? monthIn(named[0]) : undefined;
  return named && month !== undefined ? [Number(named[2]), month, Number(named[1]), after(named)] : undefined;
}

/** Undefined for anything that is not surely one date, with a time or without. */
export function readMoment(text: string): Moment | undefined {
  const [year, month, day, rest = ''] = (text.length <= MAX_LENGTH && dateIn(text.trim())) || [];
  if (year === undefined || month === undefined) return undefined;
  const midnight = new Date(Date.UTC(year, month, day));
  if (midnight.getUTCMonth() !== month || midnight.getUTCFullYear() !== year) return undefined;
  if (!/\d/.test(rest)) return { wall: midnight.getTime(), precision: DAY };
  const [, hour, minute, second, half, utc, sign, east, eastMinutes = 0] = CLOCK.exec(rest) ?? [];
  const isAfternoon = /p/i.test(half ?? '') || /下午|午後|오후/.test(rest);
  const hours = half || isAfternoon ? (Number(hour) % 12) + (isAfternoon ? 12 : 0) : Number(hour);
  if (!(Number(hour) < 24 && Number(minute) < 60 && Number(second ?? 0) < 60 && Number(east ?? 0) <= 14))
    return undefined;
  const offset = sign ? Number(`${sign}1`) * (60 * Number(east) + Number(eastMinutes)) : utc ? 0 : undefined;
  return {
    wall: midnight.getTime() + hours * HOUR + Number(minute) * MINUTE + Number(second ?? 0) * SECOND,
    ...(offset !== undefined && { offset }),
    precision: second === undefined ? MINUTE : SECOND,
  };
}

/** Its own, or else that of this machine on that day. */
export function offsetOf({ wall, offset }: Moment): number {
  return offset ?? 0 - new Date(new Date(wall).toISOString().slice(0, -1)).getTimezoneOffset();
}

/** Milliseconds since 1970. `zone` is the offset of a clock that names none. */
export function instantOf(moment: Moment, zone: number = offsetOf(moment)): number {
  return moment.wall - (moment.offset ?? zone) * MINUTE;
}

/** A deadline of 23:59 holds through that minute, and one without a time through that day. */
export function endOf(moment: Moment): Moment {
  return { ...moment, wall: moment.wall + moment.precision - SECOND, precision: SECOND };
}

/** Such as `2026-10-14 23:59:59 +02:00`. */
export function instantText(instant: number, offset: number): string {
  const zone = new Date(Math.abs(offset) * MINUTE).toISOString().slice(11, 16);
  const clock = new Date(instant + offset * MINUTE).toISOString().slice(0, 19).replace('T', ' ');
  return `${clock} ${offset < 0 ? '-' : '+'}${zone}`;
}
