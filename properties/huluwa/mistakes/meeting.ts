/** Mistakes about meetings, deaths and the end. */

import { countOf, livingIn } from '../../../engine/huluwa/field.ts';
import { GRANDPA, NOBODY, sideOf } from '../../../engine/huluwa/vocabulary.ts';
import type { Mutant } from '../../shared/mutants.ts';
import type { RuleId } from '../rules.ts';
import type { Model } from './models/steps.ts';

export const meetingMutants: readonly Mutant<RuleId, Model>[] = [
  {
    id: 'last-found-is-met',
    rule: 'meeting',
    sentence: 'b is the last unit found at the destination, not the first.',
    change: () => ({ choose: (found) => found.at(-1) }),
  },
  {
    id: 'enemies-met-first',
    rule: 'meeting',
    sentence: 'It prefers an enemy at the destination to an ally that is found earlier.',
    change: (old) => ({
      choose: (found, actor) =>
        found.find((unit) => sideOf(unit) !== sideOf(actor)) ?? old.choose(found, actor),
    }),
  },
  {
    id: 'lowest-slot-is-met',
    rule: 'meeting',
    sentence: 'Of several units at the destination it takes the lowest slot, not the first in the scan.',
    change: () => ({ choose: (found) => found.toSorted((one, other) => one.slot - other.slot)[0] }),
  },
  {
    id: 'b-only-checked-for-presence',
    rule: 'meeting',
    sentence: 'It checks whether b is -1, but not that it names the right unit.',
    tasks: ['replay'],
    change: () => ({ acceptsOther: (claimed, real) => (claimed === NOBODY) === (real === NOBODY) }),
  },
  {
    id: 'allies-pass-through',
    rule: 'allies',
    sentence: 'Allies can share cells.',
    change: (old) => ({
      obstacles: (state, actor) =>
        old.obstacles(state, actor).filter((unit) => sideOf(unit) !== sideOf(actor)),
    }),
  },
  {
    id: 'ally-logged-as-nobody',
    rule: 'allies',
    sentence: 'It has -1 for b when a unit is stopped by an ally.',
    change: () => ({ named: (actor, other) => (sideOf(actor) === sideOf(other) ? undefined : other) }),
  },
  {
    id: 'allies-may-kill',
    rule: 'allies',
    sentence: 'It accepts a death in a meeting of allies.',
    tasks: ['replay'],
    change: (old) => ({
      acceptsPeacefulDeath: (other) => other !== undefined || old.acceptsPeacefulDeath(other),
    }),
  },
  {
    id: 'winner-advances',
    rule: 'fights',
    sentence: 'An attacker that kills its enemy and survives takes the step.',
    change: () => ({ advances: ({ actorDied, otherDied }) => otherDied && !actorDied }),
  },
  {
    id: 'only-one-dies',
    rule: 'fights',
    sentence: 'When a line says that both died, it removes only a.',
    tasks: ['replay'],
    change: (old) => ({ fallen: (actor, other, deaths) => old.fallen(actor, other, deaths).slice(0, 1) }),
  },
  {
    id: 'death-flags-swapped',
    rule: 'fights',
    sentence: 'It takes the sixth field for the death of b, and the seventh for that of a.',
    change: (old) => ({
      fallen: (actor, other, { actorDied, otherDied }) =>
        old.fallen(actor, other, { actorDied: otherDied, otherDied: actorDied }),
    }),
  },
  {
    id: 'flags-ignored-when-alone',
    rule: 'fights',
    sentence: 'It does not look at the death flags when b is -1.',
    tasks: ['replay'],
    change: (old) => ({
      acceptsPeacefulDeath: (other) => other === undefined || old.acceptsPeacefulDeath(other),
    }),
  },
  {
    id: 'dead-still-block',
    rule: 'the-dead',
    sentence: 'A dead unit keeps its cells.',
    change: (old) => ({ obstacles: (state, actor) => [...old.obstacles(state, actor), ...state.dead] }),
  },
  {
    id: 'dead-may-act',
    rule: 'the-dead',
    sentence: 'It lets a line pass whose actor is dead.',
    tasks: ['replay'],
    change: (old) => ({
      skips: (line, state) => old.skips(line, state) || ('actor' in line && line.actor in state.dead),
    }),
  },
  {
    id: 'numbers-never-shift',
    rule: 'numbering',
    sentence: "A unit's number is always its slot.",
    change: () => ({ renumber: ({ slots }) => slots }),
  },
  {
    id: 'dead-go-last',
    rule: 'numbering',
    sentence: 'A dead unit goes to the end of the list, or out of it.',
    change: () => ({ renumber: ({ slots }, slot) => [...slots.filter((each) => each !== slot), slot] }),
  },
  {
    id: 'unused-slots-not-counted',
    rule: 'numbering',
    sentence: 'It numbers only the units of the level, and leaves out the unused slots.',
    change: (old) => ({
      start(level) {
        const state = old.start(level);
        return state && { ...state, slots: state.living.map(({ slot }) => slot) };
      },
    }),
  },
  {
    id: 'good-wins-a-draw',
    rule: 'ending',
    sentence: 'The good side wins when both are wiped out.',
    tasks: ['replay'],
    change: (old) => ({
      ending: (state) => (countOf(state, 'evil') === 0 ? 'good wins' : old.ending(state)),
    }),
  },
  {
    id: 'grandpa-decides',
    rule: 'ending',
    sentence: "Grandpa's death ends the battle.",
    change: (old) => ({
      ending: (state) => (livingIn(state, GRANDPA) ? old.ending(state) : 'evil wins'),
    }),
  },
  {
    id: 'grandpa-not-counted',
    rule: 'ending',
    sentence: 'Evil wins as soon as the brothers are dead, even if Grandpa lives.',
    change: (old) => ({
      ending: (state) => (state.living.some(({ kind }) => kind === 'c') ? old.ending(state) : 'evil wins'),
    }),
  },
  {
    id: 'late-lines-refused',
    rule: 'ending',
    sentence: 'It refuses any line after the deciding death.',
    tasks: ['replay'],
    change: () => ({ afterEnd: 'refuse' }),
  },
  {
    id: 'late-lines-ignored',
    rule: 'ending',
    sentence: 'It stops reading at the deciding death.',
    tasks: ['replay'],
    change: () => ({ afterEnd: 'stop' }),
  },
];
