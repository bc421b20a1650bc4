/** Wrong ways to draw a fight. Each writes legal logs, so only many fights together show it. */

import { chancesOf, independent, type Odds, tableOdds } from './chance.ts';

function swapped(pairing: string): number[] {
  const [good, evil] = chancesOf(pairing);
  return independent(evil, good);
}

export const WRONG_ODDS: readonly { id: string; sentence: string; odds: Odds }[] = [
  {
    id: 'chances-swapped',
    sentence: "Each unit dies with its enemy's chance.",
    odds: swapped,
  },
  {
    id: 'chances-follow-attacker',
    sentence: "The attacker always gets the good unit's chance, and the defender the evil unit's.",
    odds: (pairing, attacker) => (attacker === 'good' ? tableOdds(pairing) : swapped(pairing)),
  },
  {
    id: 'one-draw-for-both',
    sentence: 'One random number decides both deaths.',
    odds(pairing) {
      const [good, evil] = chancesOf(pairing);
      const both = Math.min(good, evil);
      return [1 - Math.max(good, evil), good - both, evil - both, both];
    },
  },
  {
    id: 'no-draw-after-a-death',
    sentence: 'b is not drawn for once a has died, so the two never die together.',
    odds(pairing, attacker) {
      const [good, evil] = chancesOf(pairing);
      const neither = (1 - good) * (1 - evil);
      return attacker === 'good'
        ? [neither, good, (1 - good) * evil, 0]
        : [neither, good * (1 - evil), evil, 0];
    },
  },
  {
    id: 'grandpa-fights-as-brother',
    sentence: "Grandpa's fights use the brothers' chances.",
    odds: (pairing) => tableOdds(pairing.replace('g', 'c')),
  },
  {
    id: 'snake-and-scorpion-confused',
    sentence: "The snake and the scorpion have each other's chances.",
    odds: (pairing) => tableOdds(pairing.replace(/s/i, (symbol) => (symbol === 's' ? 'S' : 's'))),
  },
];
