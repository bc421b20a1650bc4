- id: spider-loses-north-west
  rule: moves
  about: A spider never considers North-West.
  replace: DIRECTIONS.slice(4, 8)
  with: DIRECTIONS.slice(4, 7)
- id: butterfly-gains-north-east
  rule: moves
  about: A butterfly may also go North-East.
  replace: return DIRECTIONS.slice(0, 4);
  with: "return DIRECTIONS.slice(0, insect.type === 'Butterfly' ? 5 : 4);"
- id: walk-stops-before-last-column
  rule: moves
  about: A moving insect treats the last column as off the board.
  replace: while (row >= 1 && row <= side && column >= 1 && column <= side)
  with: while (row >= 1 && row <= side && column >= 1 && column < side)
- id: later-jumps-one-column
  rule: grasshopper-jump
  about: After its first jump East or West a grasshopper goes on one cell at a time.
  replace: column += direction.right * stride;
  with: column += direction.right;
- id: grasshopper-looks-at-odd-cells
  rule: grasshopper-jump
  about: A grasshopper counts the food on the cells it jumps over instead of those it lands on.
  replace: let distance = stride;
  with: let distance = 1;
- id: sight-one-short
  rule: most-food
  about: An insect on one edge does not see food on the opposite edge.
  replace: distance < side;
  with: distance < side - 1;
- id: largest-pile-not-sum
  rule: most-food
  about: A direction is valued by its largest pile instead of the sum.
  replace: sum += foodAt.get(key(row, column)) ?? 0;
  with: sum = Math.max(sum, foodAt.get(key(row, column)) ?? 0);
- id: south-west-before-south-east
  rule: direction-priority
  about: South-West wins a tie against South-East.
  replace: |-
    { name: 'South-East', down: 1, right: 1 },
        { name: 'South-West', down: 1, right: -1 },
  with: |-
    { name: 'South-West', down: 1, right: -1 },
        { name: 'South-East', down: 1, right: 1 },
- id: nonzero-tie-goes-last
  rule: direction-priority
  about: A tie above zero goes to the last direction.
  replace: if (sum > most) {
  with: if (sum > most || (sum > 0 && sum === most)) {
- id: eaten-overwritten
  rule: eating
  about: Only the last pile eaten is counted.
  replace: eaten += foodAt.get(cell);
  with: eaten = foodAt.get(cell);
- id: food-removed-transposed
  rule: eating
  about: Eaten food is removed from the cell with row and column swapped.
  replace: foodAt.delete(cell);
  with: foodAt.delete(key(column, row));
- id: killed-by-other-type-only
  rule: kill
  about: A foe of the same type as the mover does not kill it.
  replace: insectAt.get(cell).colour !== insect.colour) break;
  with: insectAt.get(cell).colour !== insect.colour && insectAt.get(cell).type !== insect.type) break;
- id: passed-friend-erased
  rule: same-colour
  about: An insect clears every cell it passes, so a friend there can no longer kill anyone.
  replace: row += direction.down * stride;
  with: |-
    insectAt.delete(cell);
          row += direction.down * stride;
- id: dead-stays-on-start
  rule: turn-order
  about: A killed insect returns early and stays on its starting cell.
  replace: "!== insect.colour) break;"
  with: "!== insect.colour) return eaten;"
- id: two-hundred-foods-refused
  rule: limits
  about: Exactly 200 food points are refused.
  replace: foodCount > 200
  with: foodCount >= 200
- id: food-on-food-allowed
  rule: entity-checks
  about: Two food points on one cell are not reported.
  replace: insectAt.has(cell) || foodAt.has(cell)
  with: insectAt.has(cell)
- id: food-count-checked-first
  rule: validation-order
  about: The number of food points is checked before the number of insects.
  replace: |-
    if (insectCount < 1 || insectCount > 16) return 'Invalid number of insects';
        if (foodCount < 1 || foodCount > 200) return 'Invalid number of food points';
  with: |-
    if (foodCount < 1 || foodCount > 200) return 'Invalid number of food points';
        if (insectCount < 1 || insectCount > 16) return 'Invalid number of insects';
- id: north-west-without-hyphen
  rule: output-format
  about: North-West is printed as NorthWest.
  replace: "name: 'North-West'"
  with: "name: 'NorthWest'"
- id: type-before-colour
  rule: output-format
  about: Each line gives the type before the colour.
  replace: ${insect.colour} ${insect.type}
  with: ${insect.type} ${insect.colour}
- id: no-space-before-amount
  rule: output-format
  about: The space between the direction and the amount is missing.
  replace: ${direction.name} ${eaten}
  with: ${direction.name}${eaten}
