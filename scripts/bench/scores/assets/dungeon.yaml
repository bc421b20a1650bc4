- id: direction-seven-wraps
  rule: sight-direction
  about: Direction 7 is taken for direction 0.
  replace: number() % 8
  with: number() % 7
- id: sight-tests-current-cell
  rule: sight-stop
  about: The line tests its last cell instead of the next, so it ends on the wall or off the map.
  replace: isFloor(step(line.at(-1), direction)))
  with: isFloor(line.at(-1)))
- id: sight-five-steps
  rule: sight-limit
  about: The line takes up to five steps.
  replace: line.length < 5
  with: line.length <= 5
- id: child-replaces-last
  rule: selection
  about: The child always takes the third line, whoever is least fit.
  replace: population.with(worst, child)
  with: population.with(2, child)
- id: fitness-skips-last-gene
  rule: selection
  about: Fitness leaves out the fourth gene.
  replace: genes.reduce(
  with: genes.slice(0, 3).reduce(
- id: second-parent-from-front
  rule: crossover
  about: The second parent gives its first genes instead of those at the same positions.
  replace: population[second].slice(cut)
  with: population[second].slice(0, 4 - cut)
- id: cut-always-in-middle
  rule: crossover
  about: The child always takes two genes from each parent.
  replace: const cut = between(0, 4);
  with: const cut = 2;
- id: mutation-chance-inverted
  rule: mutation
  about: The child mutates with the chance that it should not.
  replace: between(1, 100) <= mutation
  with: between(1, 100) > mutation
- id: mutation-above-range
  rule: mutation
  about: A mutated gene can be one above its range.
  replace: between(lows[gene], highs[gene])
  with: between(lows[gene], highs[gene] + 1)
- id: return-omits-spectre
  rule: return-moves
  about: The way back leaves out the spectre's own cell when it has to move.
  replace: return list(path);
  with: "return list(path.length > 1 ? path.slice(1) : path);"
- id: return-to-higher-route
  rule: return-arrival
  about: The spectre also stops on a route with a higher number than its own.
  replace: === route) break;
  with: ">= route) break;"
- id: dead-end-pops-twice
  rule: return-search
  about: At a dead end the search goes back two cells, so it can miss a way back.
  replace: else path.pop();
  with: else path.splice(-2);
- id: pursuit-omits-spectre
  rule: pursuit-path
  about: The pursuit path leaves out the spectre's cell.
  replace: let at = node; at;
  with: let at = node; at.parent;
- id: estimate-forgets-cost
  rule: pursuit-cost
  about: The estimate leaves out the cost so far, so the pursuit is greedy.
  replace: "estimate: cost + apart(cell, player)"
  with: "estimate: apart(cell, player)"
- id: closed-omits-start
  rule: pursuit-closed
  about: The printed closed list leaves out the spectre's cell.
  replace: "[...closed.values()]"
  with: "[...closed.values()].slice(1)"
- id: trail-index-can-fall
  rule: trail-index
  about: The whole trail is searched, so the index can fall.
  replace: entry >= Math.max(index, 0)
  with: entry >= 0
- id: trail-end-wraps
  rule: trail-move
  about: At the end of the trail the spectre jumps to its first entry.
  replace: trail[entry + 1] ?? spectre
  with: trail[entry + 1] ?? trail[0]
- id: fitness-not-printed
  rule: output-format
  about: A spectre's line has its genes but no fitness.
  replace: "[...genes, fitness(genes)].join(' ')"
  with: genes.join(' ')
- id: off-trail-comma
  rule: output-format
  about: Off the trail, the spectre's position is printed with a comma.
  replace: return [index, spectre.join(' ')];
  with: return [index, spectre];
- id: empty-list-no-count
  rule: output-format
  about: An empty list is printed without its count of 0.
  replace: (cells) => [cells.length, ...cells.map((cell) => cell.join(' '))]
  with: "(cells) => (cells.length ? [cells.length, ...cells.map((cell) => cell.join(' '))] : [])"
