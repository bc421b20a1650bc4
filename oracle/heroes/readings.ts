import { type Settings, TURNS } from './battle.ts';
import { MOVES } from './path.ts';
import { COVERS } from './targets.ts';

export function settingsOf(readings: Readonly<Record<string, string>>): Settings {
  const moves = new Map(Object.entries(MOVES)).get(readings.moves ?? 'eight');
  const cover = new Map(Object.entries(COVERS)).get(readings.cover ?? 'adjacent');
  const turns = new Map(Object.entries(TURNS)).get(readings.turns ?? 'player-first');
  if (!moves || !cover || !turns) throw new Error(`unknown reading in ${JSON.stringify(readings)}`);
  return { moves, cover, turns };
}
