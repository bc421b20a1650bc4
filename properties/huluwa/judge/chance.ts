/**
 * Tests fights against the table. Each test is a likelihood ratio against it, which for true draws is a martingale
 * with mean 1. By Ville's inequality it ever reaches T with a chance of at most 1/T, however the fights were chosen
 * and whenever they stop. That matters here, because earlier deaths decide which fights follow.
 */
import { enemyMet, type Turn } from '../../../engine/huluwa/field.ts';
import {
  DEATH_CHANCES,
  type Deaths,
  pairingOf,
  type Side,
  sideOf,
  type Unit,
} from '../../../engine/huluwa/vocabulary.ts';
import { product, sum } from '../../shared/lists.ts';

export const OUTCOMES = ['neither died', 'only the good unit died', 'only the evil unit died', 'both died'];

/** The chance of each outcome. */
export type Odds = (pairing: string, attacker: Side) => readonly number[];

export interface Tally {
  readonly pairing: string;
  /** Undefined for the fights of both sides together. */
  readonly attacker: Side | undefined;
  /** By outcome. */
  readonly counts: number[];
}

const PAIRINGS = Object.keys(DEATH_CHANCES);

export function chancesOf(pairing: string): [good: number, evil: number] {
  const { good, evil } = DEATH_CHANCES[pairing] as Record<Side, number>;
  return [good / 100, evil / 100];
}

export function independent(good: number, evil: number): number[] {
  return [(1 - good) * (1 - evil), good * (1 - evil), (1 - good) * evil, good * evil];
}

export function tableOdds(pairing: string): number[] {
  return independent(...chancesOf(pairing));
}

export function deathsOf(outcome: number, attacker: Side): Deaths {
  const [good, evil] = [outcome % 2 === 1, outcome >= 2];
  return attacker === 'good' ? { actorDied: good, otherDied: evil } : { actorDied: evil, otherDied: good };
}

function oddsFor(odds: Odds, { pairing, attacker }: Tally): readonly number[] {
  return odds(pairing, attacker ?? 'good');
}

function logLikelihood(tally: Tally, odds: Odds): number {
  const chances = oddsFor(odds, tally);
  return sum(
    tally.counts.map((count, outcome) => (count > 0 ? count * Math.log(chances[outcome] as number) : 0)),
  );
}

function logRising(from: number, factors: number): number {
  let total = 0;
  for (let index = 0; index < factors; index++) total += Math.log(from + index);
  return total;
}

/** The log of the ratio between "some other four rates" (Jeffreys' prior) and `odds`. */
export function surprise(tally: Tally, odds: Odds = tableOdds): number {
  const { counts } = tally;
  const mixture =
    sum(counts.map((count) => logRising(0.5, count))) - logRising(counts.length / 2, sum(counts));
  return mixture - logLikelihood(tally, odds);
}

export class Fights {
  readonly byAttacker: readonly Tally[] = product<string, Side>(PAIRINGS, ['good', 'evil']).map(
    ([pairing, attacker]) => ({ pairing, attacker, counts: [0, 0, 0, 0] }),
  );
  readonly byPairing: readonly Tally[] = PAIRINGS.map((pairing) => ({
    pairing,
    attacker: undefined,
    counts: [0, 0, 0, 0],
  }));

  add(actor: Unit, enemy: Unit, { actorDied, otherDied }: Deaths): void {
    const row = PAIRINGS.indexOf(pairingOf(actor, enemy));
    const evilAttacks = sideOf(actor) === 'evil';
    const [good, evil] = evilAttacks ? [otherDied, actorDied] : [actorDied, otherDied];
    for (const tally of [this.byPairing[row], this.byAttacker[2 * row + Number(evilAttacks)]] as Tally[]) {
      (tally.counts[Number(good) + 2 * Number(evil)] as number)++;
    }
  }

  addTurns(turns: readonly Turn[]): void {
    for (const turn of turns) {
      const enemy = enemyMet(turn);
      if (enemy) this.add(turn.actor, enemy, turn.action);
    }
  }

  /** The log of the ratio between `odds` and the table. */
  supportFor(odds: Odds): number {
    return sum(this.byAttacker.map((tally) => logLikelihood(tally, odds) - logLikelihood(tally, tableOdds)));
  }

  /** The log of every ratio: 6 pairings, the same by attacker, all pairings together, and one for each rival. */
  tests(rivals: readonly Odds[]): number[] {
    const pooled = this.byPairing.map((tally) => surprise(tally));
    return [
      ...pooled,
      ...this.byAttacker.map((tally) => surprise(tally)),
      sum(pooled),
      ...rivals.map((odds) => this.supportFor(odds)),
    ];
  }
}
