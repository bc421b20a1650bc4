/** Mistakes about where units are, how large they are, and where a step takes them. */

import type { State } from '../../../engine/huluwa/field.ts';
import { KINDS, type Kind, SLOTS, type Unit } from '../../../engine/huluwa/vocabulary.ts';
import type { Mutant } from '../../shared/mutants.ts';
import { byRows, cellsOf, type Size } from '../common/encounters.ts';
import type { RuleId } from '../rules.ts';
import type { Model } from './models/steps.ts';

const ONE_CELL = { width: 1, height: 1 };

function reslotted(old: Model, order: (one: Unit, other: Unit) => number): Partial<Model> {
  return {
    start(level) {
      const state = old.start(level);
      if (!state) return undefined;
      const kinds = [...new Set(SLOTS)].map((kind) =>
        state.living.filter((unit) => unit.kind === kind).sort(order),
      );
      const living = kinds.flatMap((units) =>
        units.map((unit, index) => ({ ...unit, slot: SLOTS.indexOf(unit.kind) + index })),
      );
      return { ...state, living };
    },
  };
}

function resized(kinds: string, size: Size): (old: Model) => Partial<Model> {
  return (old) => ({ size: (kind: Kind) => (kinds.includes(kind) ? size : old.size(kind)) });
}

function isUsed(state: State, number: number): boolean {
  return [...state.dead, ...state.living].some(({ slot }) => slot === state.slots[number]);
}

export const placingMutants: readonly Mutant<RuleId, Model>[] = [
  {
    id: 'level-counted-from-1',
    rule: 'levels',
    sentence: "It reads the header's index as a level number from 1.",
    tasks: ['replay'],
    change: (old) => ({ start: (level) => old.start(level - 1) }),
  },
  {
    id: 'map-read-by-columns',
    rule: 'levels',
    sentence: 'It hands out slots column by column, not row by row.',
    change: (old) => reslotted(old, (one, other) => one.x - other.x || one.y - other.y),
  },
  {
    id: 'unused-slots-act',
    rule: 'levels',
    sentence: 'It lets a line pass whose actor is a slot that the level does not use.',
    tasks: ['replay'],
    change: (old) => ({
      skips: (line, state) =>
        old.skips(line, state) || ('actor' in line && line.actor in SLOTS && !isUsed(state, line.actor)),
    }),
  },
  {
    id: 'frog-upright',
    rule: 'footprints',
    sentence: 'Its frog is 1 wide and 2 high.',
    change: resized('f', { width: 1, height: 2 }),
  },
  {
    id: 'all-units-one-cell',
    rule: 'footprints',
    sentence: 'Every unit takes up one cell.',
    change: resized('fsS', ONE_CELL),
  },
  {
    id: 'snake-as-flat-as-frog',
    rule: 'footprints',
    sentence: 'Its snake is 2 wide and only 1 high.',
    change: resized('s', KINDS.f),
  },
  {
    id: 'only-first-cell-scanned',
    rule: 'footprints',
    sentence: "It looks for others only in the top-left cell of the mover's footprint.",
    change: () => ({ scan: (to) => [to] }),
  },
  {
    id: 'unit-blocks-itself',
    rule: 'footprints',
    sentence: "It finds a unit in the unit's own way.",
    change: (old) => ({ obstacles: (state, actor) => [...old.obstacles(state, actor), actor] }),
  },
  {
    id: 'no-sliding',
    rule: 'edges',
    sentence: 'A unit stays where it is when one axis of its step would leave the field.',
    change: (old) => ({
      slide: (step, fits) => (fits.x === fits.y ? old.slide(step, fits) : { dx: 0, dy: 0 }),
    }),
  },
  {
    id: 'edge-steps-refused',
    rule: 'edges',
    sentence: 'It refuses a step when just one axis would leave the field.',
    tasks: ['replay'],
    change: (old) => ({ slide: (step, fits) => (fits.x && fits.y ? old.slide(step, fits) : undefined) }),
  },
  {
    id: 'corner-steps-logged',
    rule: 'edges',
    sentence: 'It takes a step over both edges for a logged step of (0, 0).',
    change: (old) => ({ slide: (step, fits) => old.slide(step, fits) ?? { dx: 0, dy: 0 } }),
  },
  {
    id: 'edges-ignore-footprint',
    rule: 'edges',
    sentence: 'It keeps only the top-left cell of a unit on the field.',
    change: () => ({ bounds: () => ONE_CELL }),
  },
  {
    id: 'standing-still-refused',
    rule: 'moving',
    sentence: 'It refuses a step of (0, 0).',
    tasks: ['replay'],
    change: (old) => ({
      slide: (step, fits) => (step.dx === 0 && step.dy === 0 ? undefined : old.slide(step, fits)),
    }),
  },
  {
    id: 'diagonals-need-room',
    rule: 'moving',
    sentence: 'A diagonal step is also stopped by a unit beside its way.',
    change: (old) => ({
      scan: (to, size, from) => [
        ...old.scan(to, size, from),
        ...cellsOf({ x: to.x, y: from.y }, size),
        ...cellsOf({ x: from.x, y: to.y }, size),
      ],
    }),
  },
  {
    id: 'scan-by-rows',
    rule: 'meeting',
    sentence: 'It scans the destination row by row, not column by column.',
    change: (old) => ({ scan: (to, size, from) => byRows(old.scan(to, size, from)) }),
  },
];
