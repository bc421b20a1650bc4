import type { Game } from '../harness/game.ts';

/** The first is the default. */
export const GAMES: readonly Game[] = [];
