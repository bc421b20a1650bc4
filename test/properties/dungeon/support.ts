import { dungeon } from '../../../properties/dungeon/game.ts';

export const text = (lines) => `${lines.replaceAll('|', '\n')}\n`;
export const caseOf = (lines) => dungeon.parse(text(lines));
export const known = (id) => dungeon.mistakes.find((mistake) => mistake.id === id);
