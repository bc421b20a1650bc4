import { expect, test } from 'vitest';
import { insects } from '../../../properties/insects/game.ts';
import { benchSlips } from '../../../scripts/bench/scores/slips.ts';
import { benchHiddenList, benchSets } from '../../../scripts/bench/scores.ts';
import { shorthandsFor } from '../../support/games.ts';

const { known } = shorthandsFor(insects);
const values = (figures) => figures.map(({ value }) => value);
const listing = (...ids) => ({ ...insects, mistakes: ids.map(known) });

test('a mistake that loses another rule than its own is a miss, and is named', async () => {
  const [figure] = await benchHiddenList(listing('nobody-dies', 'sums-in-a-byte'));
  expect(figure).toMatchObject({
    value: 50,
    atLeast: 90,
    detail: '1 of 2; not sums-in-a-byte (92 and 92: eating)',
  });
});

const FIVE = [
  'spider-goes-straight',
  'food-never-removed',
  'nobody-dies',
  'size-3-accepted',
  'room-for-15-insects',
];

test('sets of mistakes meet their targets, and miss them under a judge that blames every rule', async () => {
  expect(values(await benchSets(listing(...FIVE), 2))).toEqual([100, 100, 100]);
  const breaches = insects.rules.map(({ id }) => ({ rule: id, reason: 'Wrong.' }));
  const judge = (...answer) =>
    insects.judge(...answer).right ? { right: true } : { right: false, ...breaches[0], breaches };
  expect(values(await benchSets({ ...listing(...FIVE), judge }, 1, 'hidden'))[0]).toBe(0);
});

test('a slip is checked as a submission is', async () => {
  expect(await benchSlips(insects, 1)).toMatchObject([{ value: expect.closeTo(8.33), atMost: 25 }]);
});
