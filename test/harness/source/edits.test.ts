import fc from 'fast-check';
import { expect, test } from 'vitest';
import { spread } from '../../../harness/judge-tests/generate/spread.ts';
import { grammarOf } from '../../../harness/programs/languages/list.ts';
import { withEdit } from '../../../harness/source/edit.ts';
import { editsOf } from '../../../harness/source/edits.ts';
import { parseSources } from '../../../harness/source/tokens.ts';

const C = `// é < 😀
int main() { int room[100]; long long sum = 0; double mean;
  scanf("%d < 3", &n);
  for (i = 1; i < n; i++) { if (a[i] > 0 && !b) continue; sum += abs(a[j]); }
  if (c == 'a') mean = (double) sum / n;
  free(a);
  return 0; }`;
const SOURCES = {
  'a.c': C,
  'a.cpp': `${C}\nbool f() { cin.tie(0); while (x) { best = std::max(x, y); break; } return true; }`,
  'A.java': `class A { int f() { long sum = a[0]; boolean b = false;
    for (int i = 0; i <= n; i++) sum = Math.min(sum, i * 2L);
    return c == 'z' ? 1 : -x; } }`,
  'a.js': `'use strict';\nlet sum = 0n;\nif (a === 1.5 || b) sum++; // a < b\nconsole.log(Math.floor(x % 2), 'a < b');`,
  'a.py': `"""a < b"""\nbest = 0\nfor i in range(1, n):\n    if a < b <= c and not d:\n        best += sorted(x)[i] // 2\nif __name__ == "__main__":\n    main(True)\n`,
};
const edits = (name, text = SOURCES[name]) => editsOf({ name, text }, grammarOf(name));

test.each([
  [
    'a.c',
    'bound 4 < to <=',
    'initial 2 0 to -1',
    'type 2 long long to int',
    'dropped 4 continue; to ;',
    'type 5 (double) sum to sum',
  ],
  [
    'a.c',
    'condition 4 a[i] > 0 && !b to !b',
    "constant 5 'a' to 'b'",
    'call 4 abs(a[j]) to (a[j])',
    'variable 5 n to c',
  ],
  [
    'a.cpp',
    'call 8 std::max to std::min',
    "condition 5 c == 'a' to 0",
    'dropped 8 break; to continue;',
    'constant 8 true to 0',
  ],
  [
    'A.java',
    'initial 1 a[0] to 0',
    'initial 1 false to true',
    'call 2 min to max',
    'constant 2 2L to 3L',
    'operator 3 -x to x',
  ],
  [
    'a.js',
    'initial 2 0n to 1n',
    'operator 3 === to !==',
    'constant 3 1.5 to 2.5',
    'call 4 Math.floor to Math.ceil',
  ],
  [
    'a.py',
    'bound 3 n to n - 1',
    'bound 4 <= to <',
    'operator 5 // to /',
    'dropped 7 main(True) to pass',
    'constant 7 True to False',
  ],
])('%s has the edit "%s", and others', async (name, ...wanted) => {
  const found = (await edits(name)).map(
    ({ kind, line, before, after }) => `${kind} ${line} ${before} to ${after}`,
  );
  expect(wanted.filter((each) => !found.includes(each))).toEqual([]);
});

test.each(Object.entries(SOURCES))(
  'each edit of %s gives other code that parses, and leaves what is idle',
  async (name, text) => {
    const all = await edits(name);
    const texts = all.map((edit) => withEdit(text, edit));
    expect(new Set([text, ...texts]).size).toBe(all.length + 1);
    const parsed = await parseSources(
      texts.map((text) => ({ name, text })),
      grammarOf,
    );
    expect(parsed.filter(({ hasSyntaxError }) => hasSyntaxError).map(({ text }) => text)).toEqual([]);
    const idle = [
      'é < 😀',
      '[100]',
      '"%d < 3"',
      'free(a);',
      'return 0;',
      'cin.tie(0);',
      "'use strict'",
      '"""a < b"""',
      '__name__ == "__main__"',
    ];
    expect(idle.filter((part) => text.includes(part) && texts.some((each) => !each.includes(part)))).toEqual(
      [],
    );
  },
);

test('a damaged source has only edits of its own text', async () => {
  const cuts = fc.tuple(
    fc.constantFrom(...Object.keys(SOURCES)),
    fc.nat(250),
    fc.nat(20),
    fc.constantFrom('', '(', '}', '"', '\n'),
  );
  for (const [name, at, length, scrap] of fc.sample(cuts, { seed: 17, numRuns: 100 })) {
    const text = SOURCES[name].slice(0, at) + scrap + SOURCES[name].slice(at + length);
    expect((await edits(name, text)).filter(({ start, before }) => !text.startsWith(before, start))).toEqual(
      [],
    );
  }
});

test('the seed decides the order, whose start has every line and many kinds', async () => {
  const all = await edits('a.c');
  const order = [...spread(all, 1)];
  expect(new Set(order)).toEqual(new Set(all));
  expect([...spread(all, 1)]).toEqual(order);
  expect([...spread(all, 2)]).not.toEqual(order);
  expect(new Set(order.slice(0, 4).map(({ line }) => line))).toEqual(new Set([2, 4, 5]));
  expect(new Set(order.slice(0, 6).map(({ kind }) => kind)).size).toBe(6);
});
