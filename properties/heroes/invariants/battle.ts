/** These read a record with nothing but sums of damage, so they share no step with the engine's queues. */

import { isAlive, muster, type Soldier } from '../../../engine/heroes/attack.ts';
import type { Battle, Case } from '../../../engine/heroes/vocabulary.ts';
import type { Invariant } from '../../../harness/model/game.ts';
import { pairs } from '../../shared/lists.ts';
import type { Answer } from '../common/answer.ts';
import { lawsOf } from './observe.ts';

interface Move {
  readonly attacker: Soldier;
  readonly hit: Soldier | undefined;
  /** Just before the move. */
  readonly living: readonly Soldier[];
}

interface Seen {
  readonly lines: readonly string[];
  /** A round lasts until all who live have moved in it. */
  readonly rounds: readonly (readonly Move[])[];
  readonly survivors: readonly Soldier[];
}

function read({ lines }: Answer, battle: Battle): Seen | undefined {
  const soldiers = muster(battle);
  const rounds: Move[][] = [];
  for (const line of lines.filter((each) => each.startsWith('attack '))) {
    const [, attacker, target] = line.split(' ').map((word) => soldiers.find(({ name }) => name === word));
    if (!attacker) return undefined;
    const living = soldiers.filter(isAlive);
    if (living.every((soldier) => rounds.at(-1)?.some((move) => move.attacker === soldier) ?? true))
      rounds.push([]);
    const hit = target === attacker ? undefined : target;
    rounds.at(-1)?.push({ attacker, hit, living });
    if (hit) hit.health -= attacker.attack;
  }
  return { lines, rounds, survivors: soldiers.filter(isAlive) };
}

function holdsBothArmies(soldiers: readonly Soldier[]): boolean {
  return soldiers.some(({ side }) => side !== soldiers[0]?.side);
}

function alternates(round: readonly Move[]): boolean {
  return round.every(({ attacker, living }, index) => {
    const before = round.slice(0, index).map((move) => move.attacker);
    const resting = before.at(-1)?.side ?? 'left';
    return (
      attacker.side !== resting || living.every((other) => other.side === resting || before.includes(other))
    );
  });
}

const law = lawsOf('battle', read);

export const battleInvariants: readonly Invariant<Case>[] = [
  law('only-the-living-act', 'living-act', 'Every attacker is alive.', (_battle, { rounds }) =>
    rounds.flat().every(({ attacker, living }) => living.includes(attacker)),
  ),
  law(
    'once-each-per-round',
    'once-a-round',
    'Nobody attacks again until all who live have moved.',
    (_battle, { rounds }) =>
      rounds.every((round) => new Set(round.map(({ attacker }) => attacker)).size === round.length),
  ),
  law(
    'attacks-never-rise',
    'attack-order',
    'Within an army and a round, attack values never rise.',
    (_battle, { rounds }) =>
      rounds.every((round) =>
        pairs(round.map(({ attacker }) => attacker)).every(
          ([first, later]) => first.side !== later.side || first.attack >= later.attack,
        ),
      ),
  ),
  law(
    'armies-alternate',
    'taking-turns',
    'The player opens a round, and an army moves twice in a row only when the other has nobody left to move.',
    (_battle, { rounds }) => rounds.every(alternates),
  ),
  law(
    'one-log-per-attack',
    'battle-log',
    'Each attack is followed by its one log line, with the same two units.',
    (_battle, { lines }) =>
      lines.every(
        (line, index) => line.startsWith('attack ') === (lines[index + 1]?.startsWith('log ') ?? false),
      ) &&
      lines.every(
        (line, index) => !line.startsWith('log ') || lines[index - 1] === line.replace('log', 'attack'),
      ),
  ),
  law(
    'only-attacks-hurt',
    'damage',
    'Health changes only by attacks, and those hit living enemies.',
    (_battle, { lines, rounds }) =>
      !lines.some((line) => line.startsWith('change ')) &&
      rounds
        .flat()
        .every(({ attacker, hit, living }) => !hit || (hit.side !== attacker.side && living.includes(hit))),
  ),
  law(
    'fought-to-the-end',
    'battle-end',
    'The battle returns when an army is dead, or after a round without a hit.',
    (_battle, { lines, rounds, survivors }) => {
      const last = rounds.at(-1) ?? [];
      const isStalemate = last.length === survivors.length && last.every(({ hit }) => !hit);
      return lines.at(-1) === 'end' && (!holdsBothArmies(survivors) || isStalemate);
    },
  ),
  law(
    'no-fight-without-an-enemy',
    'battle-end',
    'Nobody attacks once an army is dead, so an empty army ends the battle at once.',
    (_battle, { rounds }) => rounds.flat().every(({ living }) => holdsBothArmies(living)),
  ),
];
