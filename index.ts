export type { Game } from './harness/game.ts';
