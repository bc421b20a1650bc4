/** A log from a level's index and actions written as `a b dx dy`, with `A` or `B` after them for a death. */
export function logOf(level, ...actions) {
  const lines = actions.map((action) => {
    const numbers = action.split(' ').slice(0, 4).join(' ');
    return `0 ${numbers} ${action.includes('A')} ${action.includes('B')}\n`;
  });
  return `0 ${level}\n${lines.join('')}`;
}

/** On level index 2, the brother in slot 0 kills the snake, the scorpion and then the frog. */
export const GOOD_WINS = [
  ...Array(4).fill('0 -1 1 0'),
  '0 7 1 0 B',
  '1 -1 1 1',
  '1 9 1 1 B',
  '2 -1 0 -1',
  '2 10 1 -1 B',
];
