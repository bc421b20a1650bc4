- id: buys-while-any-points-left
  rule: budget
  about: A unit is bought whenever any points are left, even too few.
  replace: cost <= left;
  with: left > 0;
- id: twelve-of-a-type
  rule: type-limit
  about: Up to 12 units of a type are bought.
  replace: count < 11
  with: count <= 11
- id: exact-price-not-bought
  rule: spending
  about: A unit that costs exactly what is left is not bought.
  replace: cost <= left;
  with: cost < left;
- id: cell-from-type-counter
  rule: placement
  about: Cells are numbered anew for each type, so units of different types share them.
  replace: (10 * army.length) % 63
  with: (10 * count) % 63
- id: worst-value-first
  rule: best-value
  about: The types are bought from the worst value to the best.
  replace: worth(other) - worth(one)
  with: worth(one) - worth(other)
- id: type-in-lower-case
  rule: recruits
  about: The type of each recruit is printed in lower case.
  replace: army.push([type,
  with: army.push([type.toLowerCase(),
- id: dead-are-targets
  rule: living-targets
  about: Dead units count as living when the targets are chosen.
  replace: if (state === 'alive') front
  with: if (state) front
- id: top-row-skipped
  rule: cover
  about: Units with y equal to 0 are never targets.
  replace: if (state === 'alive') front
  with: if (y > 0 && state === 'alive') front
- id: target-printed-y-first
  rule: target-list
  about: Each target is printed as y x instead of x y.
  replace: ([y, x]) => [x, y]
  with: ([y, x]) => [y, x]
- id: route-without-start
  rule: path-ends
  about: The route leaves out the attacker's cell.
  replace: return counted(way);
  with: return counted(way.slice(1));
- id: field-one-column-wider
  rule: path-steps
  about: A route may use the column x = 27, outside the field.
  replace: toX > 26
  with: toX > 27
- id: first-unit-does-not-block
  rule: obstacles
  about: The first unit of the list is never an obstacle.
  replace: units.filter((unit) => unit[2] === 'alive')
  with: units.filter((unit, index) => index > 0 && unit[2] === 'alive')
- id: newest-way-first
  rule: shortest
  about: New ways go to the front of the queue, so the search is depth-first and its routes wander.
  replace: ways.push([...way, [toX, toY]]);
  with: ways.splice(ways.indexOf(way) + 1, 0, [...way, [toX, toY]]);
- id: no-route-gives-start
  rule: no-route
  about: With no route the answer is the attacker's cell alone.
  replace: return [0];
  with: return counted([start]);
- id: zero-health-still-acts
  rule: living-act
  about: A unit with exactly 0 health still attacks.
  replace: if (unit.health <= 0) continue;
  with: if (unit.health < 0) continue;
- id: miss-ends-round
  rule: once-a-round
  about: A unit that hits nobody ends the round for all who come after it.
  replace: target === unit) continue;
  with: target === unit) break;
- id: queue-by-health
  rule: attack-order
  about: The queue is sorted by starting health instead of attack.
  replace: units.toReversed().sort((one, other) => other.attack - one.attack)
  with: units.toReversed().sort((one, other) => other.health - one.health)
- id: log-names-swapped
  rule: battle-log
  about: The log line names the target first and the attacker second.
  replace: log ${unit.name} ${target.name}
  with: log ${target.name} ${unit.name}
- id: kill-not-logged
  rule: battle-log
  about: An attack that kills its target is not logged.
  replace: if (target) events.push
  with: if (target && (target === unit || target.health > unit.attack)) events.push
- id: round-without-kill-ends
  rule: battle-end
  about: A round in which nobody dies is taken for a stalemate.
  replace: |-
    target.health -= unit.attack;
          anyHit = true;
  with: |-
    target.health -= unit.attack;
          if (target.health <= 0) anyHit = true;
