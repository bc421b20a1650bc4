/** Cases and answers are written on one line, with bars for line ends. */
export const fromBars = (bars) => `${bars.replaceAll('|', '\n')}\n`;
export const toBars = (text) => text.trimEnd().replaceAll('\n', '|');
