import type { BuiltIn } from '../harness/model/game.ts';

/** The games of games.ts, each loaded when it is asked for, since a command seldom needs more than one. */
export const BY_NAME: BuiltIn = new Map(
  Object.entries({
    insects: async () => (await import('./insects/game.ts')).insects,
    heroes: async () => (await import('./heroes/game.ts')).heroes,
    maze: async () => (await import('./maze/game.ts')).maze,
    dungeon: async () => (await import('./dungeon/game.ts')).dungeon,
    huluwa: async () => (await import('./huluwa/game.ts')).huluwa,
  }),
);
