import { GALLERY } from '../../formats/gallery.ts';

/** Formats that together use the whole language of descriptions. */
export const FORMATS = {
  again: GALLERY.again,
  date: GALLERY.date,
  rows: {
    input: 'n k\nscore[n]\ngap[n - 1] separated by ","\norder[n]\nhours:minutes big\n""\n"END"',
    values: {
      ...{ n: '1..8', k: '0..n', score: '-20..20, sorted, distinct', gap: '0.0..9.9, sorted descending' },
      ...{ order: '1..n, permutation', hours: '0..23', minutes: '0..59, not 30', big: '-10^18..10^18' },
    },
    conditions: ['sum(gap) <= 40.5', 'max(score) - min(score) < 35 or k % 2 = 1', 'abs(hours - 12) != 3'],
  },
  grids: {
    input: 'rows, columns\nrows times:\n  row\nrows times:\n  height[columns]\nfirst (sign term)[0..4] "="',
    values: {
      ...{ rows: '1..4', columns: '2..5', row: 'word of [.#S], length columns', height: '1..60, distinct' },
      ...{ first: '-5..5, 0..2 places, not 0', sign: 'one of + - *', term: 'first / 3..9, 1 place' },
    },
    conditions: ['count(row, "S") >= 1', 'count(sign, "*") < count(term) + 1', 'not rows ^ 2 = columns'],
  },
  commands: {
    input: [
      ...['0..6 times, until "0 0":', '  one of:', '    "push" item', '    "pop"', '    "load all" size'],
      ...['      size times:', '        entry', 'kind', 'if kind = 1:', '  name', 'else:', '  plate colour'],
      ...['0..3 times, until the end:', '  a b c'],
    ].join('\n'),
    values: {
      ...{ item: '1..index', size: '0..2', entry: 'pattern \\w+ [^\\d\\s]{1,2}\\.?', kind: 'one of 1 2' },
      ...{ name: 'line of [a-cé ,`], length 0..9', plate: 'pattern [A-Z]{2}-(?<n>\\d{1,3}|x)' },
      ...{ colour: 'one of red "dark blue" dark', a: '-3..3', b: '-3..3', c: 'min(a, b)..max(a, 5)' },
    },
    conditions: ['different(a, b, c)', 'a / 2 <= c * 2 + 9', 'length(name) != 4', 'not contains(name, "ab")'],
  },
  graphs: {
    input: 'n m\nn - 1 times:\n  u v\nm times:\n  from to\nn times:\n  p q',
    values: {
      n: '3..7',
      m: '0..n',
      u: '1..n',
      v: '1..n',
      from: '1..n',
      to: '1..n',
      p: '0..n - 1',
      q: '0..n - 1',
    },
    conditions: ['tree(u, v)', 'simple(from, to)', 'acyclic(from, to)', 'connected(p, q)', 'distinct(p, q)'],
  },
  invalid: {
    input: 'n\nvalue[n]\nword',
    values: {
      n: '1..5, invalid 0 -1 abc',
      value: '1..n * 3, sorted, invalid 99',
      word: 'word of [a-c], length 1..n, invalid ?',
    },
    ending: 'either',
  },
  'several invalid': {
    input: 'n\nn times:\n  x y',
    values: { n: '1..5, invalid 0 abc', x: '1..3, invalid 0 99', y: '1..3, invalid 0 30' },
    invalid: 'several',
  },
  unended: {
    input: 'value[1..5]\ntext',
    values: { value: '0..9', text: 'line of [a-b ], length 0..4' },
    ending: 'none',
  },
  nothing: { input: '0..2 times, until the end:\n  x', values: { x: '0..9' }, ending: 'either' },
};
