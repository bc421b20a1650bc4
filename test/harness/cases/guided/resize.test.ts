import { expect, test, vi } from 'vitest';
import { Chance } from '../../../../harness/cases/guided/chance.ts';
import { Layout } from '../../../../harness/cases/guided/layout.ts';
import { recounted } from '../../../../harness/cases/guided/resize.ts';
import { Vocabulary } from '../../../../harness/cases/guided/vocabulary.ts';

test('a count of one that may be the side of a square grows, but no huge square is made', () => {
  const layout = new Layout('1\n5\n');
  const chance = new Chance(1);
  const picks = vi.spyOn(chance, 'pick');
  const texts = [
    ...recounted(layout, layout.numbers[0], 400, { chance, vocabulary: new Vocabulary([], true) }),
  ];
  expect(texts).toContain(`400\n${'5 '.repeat(399)}5\n`);
  expect(picks.mock.calls.length).toBeLessThan(10_000);
});
