import { expect, test } from 'vitest';
import { buildSuite } from '../../../harness/cases/suite.ts';
import { insects } from '../../../properties/insects/game.ts';
import { testGameLaws } from '../../support/game-laws.ts';
import { shorthandsFor } from '../../support/games.ts';

const { caseOf } = shorthandsFor(insects);

testGameLaws(insects);

test('the exhaustive run has as many boards as counting gives', () => {
  const menus = (free) => 2 * free + 4 * ((free * (free - 1)) / 2);
  let count = 0;
  for (const _ of insects.exhaustive()) count++;
  expect(count).toBe(4 * 16 * menus(15) + (12 + 16) * 16 * 15 * menus(14));
});

test('one default case in twenty has a side above 100, and none hangs on letter case', async () => {
  const boards = (await buildSuite(insects, { seed: 1, count: 1000 })).map(({ input }) =>
    insects.parse(input),
  );
  expect(boards.filter(({ size }) => size > 100 && size <= 1000).length).toBeGreaterThanOrEqual(50);
  expect(boards.flatMap(insects.openPoints)).not.toContain('letter-case');
  const pinned = await buildSuite(insects, { seed: 1, count: 200, pins: { 'letter-case': 'exact' } });
  expect(pinned.map(({ source }) => source)).toContain('letter-case');
});

test.each([
  ['4|17|1', /outside the rules/],
  ['4|1|2|Red Ant 1 1|2147483647 1 2|1 1 3', /more than 32 bits/],
  ['4|1|1|Red Ant 1 2147483648|1 1 2', /does not fit 32 bits/],
])('%s is not given to programs', (lines, cause) =>
  expect(insects.whyNotAllowed(caseOf(lines))).toMatch(cause),
);
