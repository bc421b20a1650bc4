/** Formats that together use the whole language. `holds` says what each means, without any of the harness's code. */
const rows = (text) => text.replace(/\n$/, '').split('\n');
const table = (text) => rows(text).map((line) => line.split(' ').filter(Boolean).map(Number));
const total = (numbers) => numbers.reduce((sum, each) => sum + each, 0);
const within = (low, high) => (value) => value >= low && value <= high;

function reachesAll(n, edges) {
  const seen = new Set([1]);
  for (const vertex of seen)
    for (const [u, v] of edges) if (u === vertex || v === vertex) seen.add(u + v - vertex);
  return seen.size === n;
}

export const GALLERY = {
  grid: {
    input: 'rows columns\nrows times:\n  height[columns]',
    values: { rows: '1..6', columns: '1..6', height: '-9..90' },
    holds(text) {
      const [[height, width], ...grid] = table(text);
      return grid.length === height && grid.every((row) => row.length === width && row.every(within(-9, 90)));
    },
  },
  wide: {
    input: 'a b',
    values: { a: '-2^63..2^63 - 1', b: '1..1e18, not 1 2' },
    holds: (text) => {
      const [a, b] = text.trim().split(' ').map(BigInt);
      return BigInt.asIntN(64, a) === a && b > 2n && b <= 10n ** 18n;
    },
  },
  decimals: {
    input: 'price weight[1..4]',
    values: { price: '0.01..9.99', weight: '-price..5, 0..3 places, not 0' },
    holds(text) {
      const [[price, ...weights]] = table(text);
      return (
        /^\d\.\d\d( -?\d(\.\d{1,3})?){1,4}\n$/.test(text) && weights.every((each) => each && each >= -price)
      );
    },
  },
  tree: {
    input: 'n\nn - 1 times:\n  u v',
    values: { n: '1..30', u: '1..n', v: '1..n' },
    conditions: ['tree(u, v)'],
    holds(text) {
      const [[n], ...edges] = table(text);
      return edges.length === n - 1 && reachesAll(n, edges);
    },
  },
  parents: {
    input: 'n\nparent[n - 1]',
    values: { n: '4..12', parent: '1..index' },
    holds: (text) => table(text)[1].every((parent, at) => parent >= 1 && parent <= at + 1),
  },
  graph: {
    input: 'n m\nm times:\n  u v',
    values: { n: '2..12', m: 'n - 1..min(30, n * (n - 1) / 2)', u: '1..n', v: '1..n' },
    conditions: ['u < v', 'connected(u, v) and simple(u, v)'],
    holds(text) {
      const [[n, m], ...edges] = table(text);
      return new Set(edges.map(String)).size === m && edges.every(([u, v]) => u < v) && reachesAll(n, edges);
    },
  },
  dag: {
    input: 'n\n0..15 times, until the end:\n  u v',
    values: { n: '2..6', u: '0..n - 1', v: '0..n - 1' },
    conditions: ['acyclic(u, v)'],
    holds(text) {
      let [[n], ...edges] = table(text);
      while (n-- > 0) edges = edges.filter(([u]) => edges.some(([, v]) => v === u));
      return edges.length === 0;
    },
  },
  maze: {
    input: 'height width\nheight times:\n  row',
    values: { height: '2..20', width: '2..20', row: 'word of [.#SG], length width' },
    conditions: ['count(row, "S") = 1', '1 <= count(row, "G") <= 2'],
    holds(text) {
      const [head, ...grid] = rows(text);
      const isWhole =
        head === `${grid.length} ${grid[0].length}` && grid.every((row) => row.length === grid[0].length);
      return isWhole && text.match(/S/g).length === 1 && text.match(/G/g).length <= 2;
    },
  },
  shares: {
    input: 'n whole\nshare[n]',
    values: { n: '1..20', whole: 'n..1000', share: '1..1000, sorted' },
    conditions: ['sum(share) = whole'],
    holds(text) {
      const [[, whole], shares] = table(text);
      return total(shares) === whole && shares.every((each, at) => each >= (shares[at - 1] ?? 1));
    },
  },
  cases: {
    input: 't\nt times:\n  n\n  p[n] separated by ","',
    values: { t: '1..20', n: '1..100', p: '1..n, permutation' },
    conditions: ['sum(n) <= 100'],
    holds(text) {
      const lists = rows(text)
        .filter((_, at) => at > 0 && at % 2 === 0)
        .map((line) => line.split(',').map(Number));
      return (
        lists.flat().length <= 100 && lists.every((list) => list.every((_, at) => list.includes(at + 1)))
      );
    },
  },
  sentinel: {
    input: '0..8 times, until "0 0":\n  x y',
    values: { x: '-3..3', y: '-3..3' },
    conditions: ['x != 0 or y != 0', 'distinct(x, y)'],
    holds: (text) =>
      rows(text).indexOf('0 0') === rows(text).length - 1 && new Set(rows(text)).size === rows(text).length,
  },
  closedRow: {
    input: 'mark[0..6] "-1"',
    values: { mark: '0..100, distinct, sorted descending' },
    holds: (text) =>
      text.endsWith('-1\n') && table(text)[0].every((each, at, all) => each < (all[at - 1] ?? 101)),
  },
  commands: {
    input:
      'q\nq times:\n  one of:\n    "push" item\n    "pop all"\n    "load" k\n      k times:\n        note',
    values: { q: '1..6', item: '0..99', k: '1..2', note: 'line of [A-Z !], length 1..10' },
    holds: (text) =>
      /^\d\n(push \d\d?\n|pop all\n|load 1\n[A-Z !]{1,10}\n|load 2\n([A-Z !]{1,10}\n){2}){1,6}$/.test(text),
  },
  branches: {
    input: 'shape  # how many sides follow\nif shape = 1:\n  radius\nelse:\n  a b c',
    values: { shape: 'one of 1 3', radius: '1..50', a: '1..50', b: '1..50', c: '1..50' },
    conditions: ['a + b > c and abs(a - b) < c', 'different(a, b, c)', 'radius % 2 = 0'],
    holds(text) {
      const [[shape], [a, b, c]] = table(text);
      return shape === 1
        ? a % 2 === 0 && b === undefined
        : a + b > c && a + c > b && b + c > a && new Set([a, b, c]).size === 3;
    },
  },
  punctuation: {
    input: 'hours:minutes, day\nfirst (sign term)[0..3]',
    values: {
      hours: '0..23',
      minutes: 'pattern [0-5][0-9]',
      day: 'one of mon "bank holiday"',
      first: '1..9',
      sign: 'one of + -',
      term: '1..99',
    },
    ending: 'none',
    holds: (text) => /^(1?\d|2[0-3]):[0-5]\d, (mon|bank holiday)\n\d( [+-] \d\d?){0,3}$/.test(text),
  },
  invalid: {
    input: 'n\nn times:\n  age\nlimit',
    values: { n: '1..4, invalid 0 -1 many', age: '1..9, invalid 10', limit: '1..max(age)' },
    ending: 'either',
    holds(text) {
      const [n, ...rest] = rows(text);
      const ages = rest.slice(0, -1).map(Number);
      return ages.length === Math.max(0, Number(n) || 0) && ages.filter((age) => age === 10).length <= 1;
    },
  },
  pieces: {
    input: 'side\n1..6 times, until the end:\n  colour kind row column',
    values: {
      side: '3..500, invalid 2',
      colour: 'one of white black, invalid red',
      kind: 'one of king queen rook',
      row: '1..side, invalid 0',
      column: '1..side',
    },
    invalid: 'several',
    holds(text) {
      const [side, ...pieces] = rows(text);
      const isOn = (place) => side === '2' || Number(place) <= Number(side);
      return pieces.every((line) => !/^red \w+ 0/.test(line) && line.split(' ').slice(2).every(isOn));
    },
  },
  date: {
    input: 'day/month/year',
    values: { day: '01..31, invalid 00 32', month: '01..12', year: '1999..2001' },
    conditions: ['month != 2 or day <= 28'],
    holds: (text) => /^\d\d\/\d\d\/\d{4}\n$/.test(text) && !/^(29|3[01])\/02/.test(text),
  },
  again: {
    input: '0..3 times, while it fits:\n  refused\nside\nrow',
    values: { refused: '-20..0', side: '1..30', row: '1..side, invalid 0 (side + 1)' },
    holds(text) {
      const [row, side, ...refused] = table(text).flat().reverse();
      return side > 0 && row >= 0 && row <= side + 1 && refused.length <= 3 && refused.every(within(-20, 0));
    },
  },
  text: {
    input: 'sentence\nletter',
    values: { sentence: 'line of [a-cé \\-], length 0..12', letter: 'word of [a-c], length 1' },
    conditions: ['length(sentence) < 2 or contains(sentence, letter)', 'not sentence = "-"'],
    holds: (text) =>
      /^(|[a-cé-]([a-cé -]*[a-cé-])?)\n[a-c]\n$/.test(text) &&
      (text.length < 5 || rows(text)[0].includes(rows(text)[1])),
  },
};
