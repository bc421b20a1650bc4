import { expect, test } from 'vitest';
import { ORACLE_PROPERTY } from '../../../harness/verify/properties.ts';
import { toBars } from '../../support/bars.ts';
import { failuresWith } from '../../support/planted.ts';

const ONES = 'Archer 1 1 1|Knight 1 1 1|Pikeman 1 1 1|Swordsman 1 1 1';

/** File of the engine, sound text, faulty text, and the smallest case that shows it. */
const FAULTS = [
  ['preset.js', 'Math.min(MOST_OF_A_TYPE,', 'Math.min(12,', `preset|12|${ONES}`],
  ['targets.js', 'other.alive && ', '', 'targets|left|2|0 0 alive|1 0 dead'],
  ['path.js', 'Number(unit.alive)', '0', 'path|0 0|0 2|1|0 1 alive'],
  [
    'battle.js',
    ' && isAlive(other)',
    '',
    'battle|1 2|Archer 1 1 24 0 first|Archer 1 1 0 0 first|Archer 1 1 0 1 first',
  ],
];

test.each(FAULTS)(
  'a fault planted in %s is found by verify, and shrunk',
  async (file, sound, faulty, smallest) => {
    const failures = await failuresWith('heroes', [`heroes/${file}`, sound, faulty], '--cases=120');
    expect(toBars(failures[ORACLE_PROPERTY].input)).toBe(smallest);
  },
);
