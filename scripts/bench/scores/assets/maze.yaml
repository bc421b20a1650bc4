- id: path-goal-first
  rule: path
  about: The path is printed from the goal to the start.
  replace: path.unshift(tile)
  with: path.push(tile)
- id: path-without-start
  rule: path
  about: The path leaves out the start tile.
  replace: parents.has(tile); tile = parents.get(tile)
  with: parents.has(tile) && tile !== start; tile = parents.get(tile)
- id: unreachable-path-is-goal
  rule: no-route
  about: With no route the path is the goal tile alone.
  replace: let tile = goal; parents.has(tile);
  with: let tile = goal; tile !== undefined;
- id: first-tile-is-wall
  rule: no-route
  about: The top left tile is never entered, so a route that needs it is not found.
  replace: (near) => (tiles[near] ?? '#') !== '#'
  with: (near) => near > 0 && (tiles[near] ?? '#') !== '#'
- id: parent-not-updated
  rule: shortest
  about: On finding a cheaper way to a waiting tile the search updates its steps but keeps its old parent.
  replace: |-
    parents.set(near, tile);
            waiting.add(near);
  with: |-
    if (!parents.has(near)) parents.set(near, tile);
            waiting.add(near);
- id: bfs-goal-not-expanded
  rule: expansion
  about: BFS leaves the goal out of the expanded tiles.
  replace: return expanded.push(goal);
  with: return;
- id: best-first-runs-past-goal
  rule: expansion
  about: Greedy search and A* go on expanding after the goal.
  replace: expanded.at(-1) !== goal
  with: expanded[0] !== goal
- id: dfs-lists-tile-on-return
  rule: expansion
  about: DFS lists a tile as expanded again before each branch that it takes from it.
  replace: parents.set(near, tile) && descend(near)
  with: parents.set(near, tile) && expanded.push(tile) && descend(near)
- id: dfs-runs-bfs
  rule: depth-first
  about: The dfs task runs the breadth-first search.
  replace: "dfs: descend"
  with: "dfs: spread"
- id: bfs-runs-astar-loop
  rule: breadth-first
  about: The bfs task runs the best-first loop, which picks tiles by distance to the goal.
  replace: "bfs: spread"
  with: "bfs: bestFirst"
- id: greedy-adds-steps
  rule: greedy
  about: Greedy search adds the steps so far, as A* does.
  replace: task === 'astar' ?
  with: task !== 'bfs' ?
- id: astar-doubles-steps
  rule: a-star
  about: A* counts the steps so far twice.
  replace: "? steps.get(tile) : 0"
  with: "? 2 * steps.get(tile) : 0"
- id: two-starting-cells
  rule: perfect
  about: The top left cell is also put in the maze at the outset, so the maze usually falls into two parts.
  replace: new Set([Math.floor(
  with: new Set([0, Math.floor(
- id: first-cell-never-walked
  rule: lattice
  about: No walk begins at the top left cell, so it may stay a wall.
  replace: first >= 0;
  with: first > 0;
- id: loops-not-erased
  rule: perfect
  about: The random walk keeps its loops, so the maze has cycles.
  replace: |-
    if (walk.includes(next)) walk.length = walk.indexOf(next);
          walk.push(next);
  with: walk.push(next);
- id: rounded-direction
  rule: uniform
  about: The direction is drawn by rounding, so up and right come half as often as down and left.
  replace: Math.floor(Math.random() * 4)
  with: Math.round(Math.random() * 3)
- id: one-maze-repeated
  rule: uniform
  about: One maze is generated and printed COUNT times.
  replace: "Array.from({ length: count }, () => generate(width, height))"
  with: Array(count).fill(generate(width, height))
- id: comma-between-coordinates
  rule: output-format
  about: Row and column are separated by a comma.
  replace: place(tile).join(' ')
  with: place(tile).join(',')
- id: count-is-steps
  rule: output-format
  about: The count before a list that is not empty is one less than its number of tiles.
  replace: "[list.length, ...list.map"
  with: "[Math.max(list.length - 1, 0), ...list.map"
- id: spaces-between-tiles
  rule: output-format
  about: The tiles of a generated maze are separated by spaces.
  replace: row.join('')
  with: row.join(' ')
