import type { Cell } from './map.ts';

export function breadcrumbs(
  spectre: Cell,
  index: number,
  trail: readonly Cell[],
): { readonly index: number; readonly spectre: Cell } {
  // trail-index: the latest entry under the spectre, from `index` on.
  const latest = trail.findLastIndex((cell, entry) => entry >= index && cell === spectre);
  // trail-move: it stays off the trail, and at its end.
  if (latest === -1) return { index, spectre };
  return { index: latest, spectre: trail[latest + 1] ?? spectre };
}
