import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { ORDER } from '../../../harness/model/trace.ts';
import { instructionsOf } from '../../../harness/programs/languages/c/trace/assembly.ts';
import { describeWithEach, testWith } from '../../support/tools.ts';
import { gist, LIMITS, sharedRunner } from './support.ts';

const C = `#include <stdio.h>
#include <stdlib.h>
int strcmp(const char *, const char *); char *strchr(const char *, int);
int read(void) { int n; scanf("%d", &n); return n; }
inline int twice(int n) { return 2 * n; }
int main(int argc, char **argv) {
  int a = read(), b = read(), unset[4]; char word[20] = "";
  scanf("%19s", word);
  if (a == 613 && b == 27)
    puts("both");
  for (int at = 0; at < 3; at++) {
    if (at == b)
      break;
  }
  switch (a % 1000) { case -7: case 40: case 41: b++; }
  if (!strcmp(word, "segv"))
    *(volatile int *)0 = 1;
  if ((unsigned)a > 4000000000u || b * 0.5 == 8.25 || unset[2] == 77 || strchr("xy", *word))
    exit(3);
  while (a == 5)
    b++;
  printf("%d %d", twice(a), argc);
}
`;

const CPP = `#include <iostream>
#include <set>
#include <string>
#include "sub/é.h"
using namespace std;
int main() {
  string word; int n; cin >> word >> n;
  set<string> known = {"north"};
  if (word == "left") n++;
  if ("right" != word) n++;
  if (word == string("up")) n++;
  if (word.compare(1, 2, "zz") == 0 || word.find("in") == 0) n++;
  if (known.count(word)) n++;
  if (make_pair(1, n) == make_pair(1, 900)) n++;
  try { check(n); }
  catch (int) {
    n = 0; }
  cout << n;
}
`;
const HEADER = 'inline void check(int n) {\n  if (n > 50)\n    throw n;\n}\n';

describeWithEach('gcc', () => {
  const { ready } = sharedRunner();
  const traceable = (...tools) => testWith(...tools).skipIf?.(process.arch !== 'x64') ?? testWith(...tools);

  async function traced(files, request = {}) {
    const program = await (await ready(files, request)).builtAs('traced');
    onTestFinished(() => program.close());
    const sites = await program.sites();
    const linesOf = ({ trace }, name = Object.keys(files)[0]) => {
      const places = [...trace.hits].flatMap((site, at) => (at % 2 ? [] : sites.get(site)));
      return new Set(places.flatMap(({ file, line }) => (file === name ? line : [])));
    };
    return { program, sites, linesOf };
  }
  const pairs = (comparisons) => comparisons.map(({ left, right }) => `${left} ${right}`);

  traceable('gcc')('a traced C program shows its lines and comparisons, however it ends', async () => {
    const { program, linesOf } = await traced({ 'main.c': C }, { limits: { ...LIMITS, seconds: 0.5 } });
    const inputs = ['613 20 word', '613 27 a', '1 1 segv', '-7 1 a', '5 9 a', '613 20 word'];
    const outcomes = await program.search.answer(inputs);
    const [near, both, crash, exit, loop, again] = outcomes;
    expect(gist(outcomes.slice(0, 4))).toEqual(['1226 1', 'both\n1226 1', 'runtime-error', 'runtime-error']);
    const among = (outcome) => [10, 13, 17, 19, 21, 22].filter((line) => linesOf(outcome).has(line));
    expect([near, both, crash, exit, loop].map(among)).toEqual([[22], [10, 22], [13, 17], [13, 19], [21]]);
    expect(pairs(near.trace.numbers)).toEqual(
      expect.arrayContaining(['613 613', '20 27', '613 -7', '10 8.25', '0 77', '119 120', '119 121']),
    );
    expect(pairs(exit.trace.numbers)).toEqual(expect.arrayContaining(['-7 613', '4294967289 4000000000']));
    expect(near.trace.numbers.find(({ right }) => right === 27).orders).toBe(ORDER.less);
    expect(near.trace.texts).toMatchObject([{ left: 'word', right: 'segv', orders: ORDER.less }]);
    expect(crash.trace.texts).toMatchObject([{ orders: ORDER.equal }]);
    expect(outcomes.map(({ trace }) => trace.stopped)).toEqual([false, false, false, false, true, false]);
    expect(again.trace).toEqual(near.trace);
    expect((await program.fresh.answer(['5 9 a']))[0].trace).toEqual(loop.trace);
  });

  traceable('gcc')('a missing else is a block of its own', async () => {
    const text = '#include <stdio.h>\nint main() {\nif (getchar() == 65)\nputs("A");\nreturn 0; }';
    const { program, sites } = await traced({ 'main.c': text });
    const [taken, skipped] = (await program.search.answer(['A', 'B'])).map(({ trace }) =>
      [...trace.hits].filter((_, at) => at % 2 === 0),
    );
    const only = skipped.filter((site) => !taken.includes(site));
    expect(only.map((site) => sites.get(site))).toEqual([[{ file: 'main.c', line: 3 }]]);
  });

  traceable('g++')(
    'a traced C++ program shows its own files, and what the library compares for it',
    async () => {
      const { program, sites, linesOf } = await traced({ 'main.cpp': CPP, 'sub/é.h': HEADER });
      const [calm, thrown] = await program.search.answer(['word 1', 'word 70']);
      expect(gist([calm, thrown])).toEqual(['2', '0']);
      expect(new Set([...sites.values()].flat().map(({ file }) => file))).toEqual(
        new Set(['main.cpp', 'sub/é.h']),
      );
      expect([calm, thrown].map((run) => [linesOf(run).has(17), linesOf(run, 'sub/é.h').has(3)])).toEqual([
        [false, false],
        [true, true],
      ]);
      expect(pairs(calm.trace.texts)).toEqual(
        expect.arrayContaining(['word left', 'word right', 'word up', 'or zz', 'word in', 'north word']),
      );
      expect(new Set(calm.trace.texts.map(({ site }) => site)).size).toBe(6);
      expect(pairs(calm.trace.numbers)).toEqual(expect.arrayContaining(['2 900', '2 50']));
      expect(calm.trace.numbers.length).toBeLessThan(16);
    },
  );

  traceable('gcc')('tracing keeps the units, the stand-ins and the flags of the plain build', async () => {
    const files = {
      'main.c': '#include <conio.h>\nint f(int);\nvoid main() { clrscr(); printf("%d", f(N)); }',
      'f.c':
        'static int strstr(int a, int b) { return a + b; } int f(int n) {\nreturn n > 3 ? strstr(1, n) : 7; }',
    };
    const { program, linesOf } = await traced(files, { build: { flags: { c: ['-DN=4', '-O3'] } } });
    const [outcome] = await program.search.answer(['']);
    expect([outcome.output, [...linesOf(outcome)], [...linesOf(outcome, 'f.c')]]).toEqual(['5', [3], [1, 2]]);
  });
});

test('each instruction is read with its line, under any file name, and the library has none', () => {
  const name = fc.string({ unit: 'grapheme', minLength: 1 }).map((text) => `a${text.replaceAll('/', '')}.c`);
  const steps = fc.array(fc.tuple(fc.boolean(), fc.integer({ min: 1, max: 99 })));
  const octal = (byte) => `\\${byte.toString(8).padStart(3, '0')}`;
  fc.assert(
    fc.property(name, steps, (file, all) => {
      const quoted = [...Buffer.from(file)]
        .map((byte) =>
          byte > 126 || byte < 32 ? octal(byte) : String.fromCharCode(byte).replace(/["\\]/, '\\$&'),
        )
        .join('');
      const lines = [
        ...['main:', `\t.file 1 "./${quoted}"`, '\t.file 2 "/usr/include/a.c"'],
        ...all.flatMap(([isOwn, line]) => [
          `\t.loc ${isOwn ? 1 : 2} ${line} 3`,
          '\tnop',
          '#APP',
          '\tcpuid',
          '#NO_APP',
        ]),
      ];
      expect(instructionsOf(lines, new Set([file])).map(({ place }) => place)).toEqual(
        all.map(([isOwn, line]) => (isOwn ? { file, line } : undefined)),
      );
    }),
    { seed: 1 },
  );
});
