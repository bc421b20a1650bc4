import type { Game } from '../harness/model/game.ts';
import { dungeon } from './dungeon/game.ts';
import { heroes } from './heroes/game.ts';
import { huluwa } from './huluwa/game.ts';
import { insects } from './insects/game.ts';
import { maze } from './maze/game.ts';

/** The first is the default. */
export const GAMES: readonly Game[] = [insects, heroes, maze, dungeon, huluwa];
