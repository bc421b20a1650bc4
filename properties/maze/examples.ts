/** The assignment prints no cases, so these are ours: one for each task, and one without a route. */
export const examples: readonly string[] = [
  'bfs\n2 3\nS.#\n..G\n',
  'dfs\n5 7\n#######\n#S....#\n#.###.#\n#..G#.#\n#######\n',
  'gbfs\n3 5\n.....\nS.#.G\n..#..\n',
  'astar\n4 5\nS....\n.##.#\n...#G\n.#...\n',
  'bfs\n2 4\nS.#G\n..#.\n',
  'wilson\n3 2 1 7\n',
];
