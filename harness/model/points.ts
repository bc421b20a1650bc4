/** Shares and points, rounded as they are published. */

/** To four places. */
export function rounded(share: number): number {
  return Math.round(share * 10_000) / 10_000;
}

/** To two places. Rounding never lifts less than a full share to full marks. */
export function pointsFor(share: number, fullMarks: number): number {
  const points = Math.round(share * fullMarks * 100) / 100;
  return share < 1 && points >= fullMarks ? Math.ceil(fullMarks * 100 - 1) / 100 : points;
}
