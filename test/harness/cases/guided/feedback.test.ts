import { expect, test } from 'vitest';
import { Feedback } from '../../../../harness/cases/guided/feedback.ts';
import { Entry } from '../../../../harness/cases/guided/proposal.ts';

function targetsAfter(wanted) {
  const feedback = new Feedback({ spells: (text) => text === 'Wasp' });
  for (const right of wanted) {
    const texts = [{ site: 7, orders: 1, left: 'Ant', right }];
    feedback.observe(new Entry({ input: 'Ant\n' }, false), { hits: new Uint32Array(), numbers: [], texts });
  }
  return [...feedback.texts.keys()];
}

test('a text that the program builds is aimed at, if it is always the same few', () => {
  expect(targetsAfter(['1 2', '3 4', '1 2', '1 2', '1 2', '1 2'])).toEqual(['7 1 2', '7 3 4']);
});

test('keys that change with the input are not, while a word of the source at the same place still is', () => {
  expect(targetsAfter(['1 1', 'Wasp', '1 2', '1 3', '1 4', '1 5', '1 1', '1 6'])).toEqual(['7 Wasp']);
});

test('a search that never runs out of new ground keeps few entries of its older finds', () => {
  const feedback = new Feedback({ spells: () => false });
  const [blocks, rounds] = [3000, 5];
  feedback.isPastSeeds = true;
  for (let run = 0; run < blocks * rounds; run++) {
    const hits = Uint32Array.of(run % blocks, 1);
    feedback.observe(new Entry({ input: `${run}` }, false), { hits, numbers: [], texts: [] });
  }
  const keptFor = (site) => {
    const { entries, latest = [] } = feedback.blocks.get(site);
    return new Set([...entries, ...latest]).size;
  };
  expect([keptFor(0), keptFor(blocks - 1)]).toEqual([1, rounds]);
});
