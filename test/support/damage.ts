import fc from 'fast-check';

const NUMBERS = ['0', '1', '-1', '-0', '2', '99', '1e9', '1.5', '4294967296', '9'.repeat(30), 'NaN'];
const SCRAPS = [
  ...NUMBERS,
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
  '\u2028',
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
  fc.tuple(place, fc.constantFrom(...NUMBERS)).map(([at, number]) => (words) => {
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

/** One of the texts, with a few words or symbols replaced, copied, dropped or cut off. */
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
