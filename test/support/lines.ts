/** A text from its lines. A comma also ends a line, which keeps a worked example short. */
export const lines = (...parts) => `${parts.join(', ').split(', ').join('\n')}\n`;

/** How often each value occurs. */
export function tally(values) {
  const counts = {};
  for (const value of values) counts[value] = (counts[value] ?? 0) + 1;
  return counts;
}

/** How many standard deviations a count lies from what its chance predicts. */
export const deviations = (count, tries, chance) =>
  Math.abs(count - tries * chance) / Math.sqrt(tries * chance * (1 - chance));
