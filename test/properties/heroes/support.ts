import { heroes } from '../../../properties/heroes/game.ts';

/** Cases and answers are written on one line, with bars for line ends. */
export const text = (bars) => `${bars.replaceAll('|', '\n')}\n`;
export const caseOf = (bars) => heroes.parse(text(bars));
export const known = (id) => heroes.mistakes.find((mistake) => mistake.id === id);
