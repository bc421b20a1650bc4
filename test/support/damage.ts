import fc from 'fast-check';

const NUMBERS = ['0', '1', '-1', '-0', '2', '99', '1e9', '1.5', '4294967296', '9'.repeat(30), 'NaN'];
const ODD_NUMBERS = ['01', '+1', '9'.repeat(5000)];
const SCRAPS = [
  ...NUMBERS,
  ...ODD_NUMBERS,
  '',
  ' ',
  '\n',
  '\r',
  '\0',
  '"',
  '\\',
  '#',
  '{',
  ']',
  ':',
  ',',
  '\t',
  '\f',
  '\x1a',
  '\x1c',
  '\x85',
  '\xa0',
  '\u200b',
  '\ufeff',
  '\u2028',
  '\u0663',
  '\ud800',
  '__proto__',
  'constructor',
];

const place = fc.nat();
const wordEdit = fc.oneof(
  fc.tuple(place, fc.constantFrom(...SCRAPS)).map(
    ([at, scrap]) =>
      (words) =>
        words.with(at % words.length, scrap),
  ),
  fc.tuple(place, fc.constantFrom(...SCRAPS)).map(
    ([at, scrap]) =>
      (words) =>
        words.toSpliced(at % (words.length + 1), 0, scrap),
  ),
  fc.tuple(place, fc.constantFrom(...NUMBERS, ...ODD_NUMBERS)).map(([at, number]) => (words) => {
    const numbers = [...words.keys()].filter((index) => /^\d+$/.test(words[index]));
    return numbers.length > 0 ? words.with(numbers[at % numbers.length], number) : words;
  }),
  fc.tuple(place, place).map(
    ([to, from]) =>
      (words) =>
        words.with(to % words.length, words[from % words.length]),
  ),
  fc.tuple(place, fc.nat(12)).map(([at, length]) => (words) => [
    '',
    ...words.toSpliced(at % words.length, length),
  ]),
  fc.tuple(place, fc.nat(12)).map(([at, length]) => (words) => {
    const start = at % words.length;
    return words.toSpliced(start, 0, ...words.slice(start, start + length));
  }),
  place.map((at) => (words) => words.slice(0, 1 + (at % words.length))),
);

/** One of the texts, with a few words or symbols replaced, added, copied, dropped or cut off. */
export function damagedText(texts) {
  return fc
    .tuple(fc.constantFrom(...texts), fc.array(wordEdit, { minLength: 1, maxLength: 3 }))
    .map(([text, edits]) =>
      edits.reduce((words, edit) => edit(words), text.match(/\w+|[^\w]/g) ?? ['']).join(''),
    );
}

/** The bytes with a few overwritten, and sometimes cut short. */
export function damagedBytes(bytes) {
  const overwrite = fc.tuple(fc.nat(bytes.length - 1), fc.oneof(fc.constantFrom(0, 255), fc.nat(255)));
  return fc.tuple(fc.array(overwrite, { maxLength: 4 }), fc.nat(5 * bytes.length)).map(([writes, end]) => {
    const copy = Buffer.from(bytes);
    for (const [at, value] of writes) copy[at] = value;
    return copy.subarray(0, end);
  });
}

const STRANGERS = [undefined, null, true, 0, -1, 1.5, 1e21, '', 'other', 'constructor', [], [null], {}];

function pathsIn(value) {
  const isPlain = Array.isArray(value) || value?.constructor === Object;
  const below = isPlain ? Object.entries(value) : [];
  return below.flatMap(([key, part]) => [[key], ...pathsIn(part).map((path) => [key, ...path])]);
}

function replacedAt(value, [key, ...rest], stranger) {
  const part = rest.length > 0 ? replacedAt(value[key], rest, stranger) : stranger;
  return Array.isArray(value) ? value.with(Number(key), part) : { ...value, [key]: part };
}

/** The record with one part, at any depth, replaced by a value that does not belong there. */
export function damagedValue(value, moreStrangers = []) {
  const paths = pathsIn(value);
  // Each depth equally often, or the few large parts would hardly be hit among the many small ones.
  const depths = [...new Set(paths.map(({ length }) => length))];
  const pathsAt = (depth) => fc.constantFrom(...paths.filter(({ length }) => length === depth));
  return fc
    .tuple(fc.oneof(...depths.map(pathsAt)), fc.constantFrom(...STRANGERS, ...moreStrangers))
    .map(([path, stranger]) => replacedAt(value, path, stranger));
}

/** Mostly still JSON, so that the damage gets past the syntax. */
export function damagedJson(text) {
  const reshaped = damagedValue(JSON.parse(text)).map((value) => `${JSON.stringify(value)}\n`);
  return fc.oneof({ weight: 3, arbitrary: reshaped }, damagedText([text]));
}
