interface Settings {
  readonly bfsStop: 'removed' | 'added';
}

export function settingsOf(readings: Readonly<Record<string, string>>): Settings {
  const bfsStop = readings['bfs-stop'] ?? 'removed';
  if (bfsStop !== 'removed' && bfsStop !== 'added') throw new Error(`unknown reading bfs-stop=${bfsStop}`);
  return { bfsStop };
}
