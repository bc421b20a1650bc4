import { expect, test } from 'vitest';
import { Chance } from '../../../../harness/cases/guided/chance.ts';
import { Layout } from '../../../../harness/cases/guided/layout.ts';
import { listsOf, resized } from '../../../../harness/cases/guided/resize.ts';
import { Vocabulary } from '../../../../harness/cases/guided/vocabulary.ts';

test('a count of one that may be the side of a square grows, but no huge square is made', () => {
  const layout = new Layout('1\n5\n');
  const chance = new Chance(1);
  const tools = { chance, affords: () => true, vocabulary: new Vocabulary([], true) };
  const texts = listsOf(layout, layout.numbers[0]).map((lists) =>
    resized(layout, lists, 400, 'copies', tools),
  );
  expect(texts).toContain(`400\n${'5 '.repeat(399)}5\n`);
  expect(texts.at(-1)).toBeUndefined();
});
