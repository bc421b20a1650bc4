import { expect, test } from 'vitest';
import { mutantName } from '../../../../harness/judge-tests/generate/mutant-name.ts';

test("a mutant's sentence shows where a long edit differs", () => {
  const kept = 'own > height[r - 1][c] && own > height[r + 1][c] && own > height[r][c - 1]';
  const [before, text] = [`${kept} && own > 0`, `if (${kept} && own > 0) peaks++;`];
  const edit = { kind: 'condition', file: 'a.c', line: 1, start: 4, before, after: kept };
  expect(mutantName(edit, 1, { name: 'a.c', text }).sentence).toMatch(
    /^a\.c:1: `….* && own > 0\) peaks\+\+;` becomes `….*\[c - 1\]\) peaks\+\+;`$/,
  );
});
