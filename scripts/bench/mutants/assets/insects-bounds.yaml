# Faults at a bound or in the order of two errors, each as an edit of the JavaScript sample.
version: 1
faults:
  - id: insect-count-before-size
    replace: "if (side < 4 || side > 1000)"
    with: "if ((side < 4 || side > 1000) && insectCount >= 1 && insectCount <= 16)"
  - id: food-count-before-size
    replace: "if (side < 4 || side > 1000)"
    with: "if ((side < 4 || side > 1000) && foodCount >= 1 && foodCount <= 200)"
  - id: food-count-before-insect-count
    replace: "if (insectCount < 1 || insectCount > 16)"
    with: "if ((insectCount < 1 || insectCount > 16) && foodCount >= 1 && foodCount <= 200)"
  - id: no-row-1000
    replace: "const cell = key(row, column);\n    if (insectAt.has(cell) ||"
    with: "const cell = key(row, column);\n    if (row === 1000) throw new RangeError();\n    if (insectAt.has(cell) ||"
  - id: no-insect-in-row-1000
    replace: "const insect = { colour"
    with: "if (row === 1000) throw new RangeError();\n    const insect = { colour"
  - id: no-insect-in-column-1000
    replace: "const insect = { colour"
    with: "if (column === 1000) throw new RangeError();\n    const insect = { colour"
  - id: food-in-row-1000-is-lost
    replace: "foodAt.set(cell, amount);"
    with: "if (row < 1000) foodAt.set(cell, amount);"
  - id: food-in-column-1000-is-lost
    replace: "foodAt.set(cell, amount);"
    with: "if (column < 1000) foodAt.set(cell, amount);"
  - id: walk-ends-at-row-999
    replace: "while (row >= 1 && row <= side"
    with: "while (row >= 1 && row <= Math.min(side, 999)"
  - id: insect-in-row-1001-passes
    replace: "if (row < 1 || row > side ||"
    with: "if (row < 1 || (row > side && side < 1000) ||"
  - id: food-200-is-lost
    replace: "foodAt.set(cell, amount);"
    with: "if (foodAt.size < 199) foodAt.set(cell, amount);"
  - id: food-200-is-not-read
    replace: "i < foodCount; i++"
    with: "i < Math.min(foodCount, 199); i++"
  - id: insect-16-is-not-checked-for-duplicates
    replace: "if (other.colour === colour &&"
    with: "if (insects.length < 15 && other.colour === colour &&"
  - id: room-for-215-pieces
    replace: "foodAt.set(cell, amount);"
    with: "if (foodAt.size + insects.length >= 215) throw new RangeError();\n    foodAt.set(cell, amount);"
  - id: amount-1-is-not-seen
    replace: "sum += foodAt.get(key(row, column)) ?? 0;"
    with: "sum += foodAt.get(key(row, column)) > 1 ? foodAt.get(key(row, column)) : 0;"
  - id: amounts-end-at-a-billion
    replace: "foodAt.set(cell, amount);"
    with: "foodAt.set(cell, Math.min(amount, 2e9));"
  - id: colour-before-food-count
    replace: "if (foodCount < 1 || foodCount > 200)"
    with: "if ((foodCount < 1 || foodCount > 200) && !words.slice(0, 4 * insectCount).some((word, at) => at % 4 === 0 && !COLOURS.includes(word)))"
  - id: later-colour-before-type
    replace: "if (!TYPES.includes(type))"
    with: "if (!TYPES.includes(type) && !words.some((word, at) => at % 4 === 0 && /^[a-z]/i.test(word) && !COLOURS.includes(word)))"
  - id: later-type-before-position
    replace: "if (row < 1 || row > side || column < 1 || column > side) return"
    with: "if ((row < 1 || row > side || column < 1 || column > side) && !words.some((word, at) => at % 4 === 1 && /^[a-z]/i.test(word) && !TYPES.includes(word))) return"
  - id: later-colour-before-shared-cell
    replace: "if (insectAt.has(key(row, column)))"
    with: "if (insectAt.has(key(row, column)) && !words.some((word, at) => at % 4 === 0 && /^[a-z]/i.test(word) && !COLOURS.includes(word)))"
  - id: later-type-before-duplicate
    replace: "if (other.colour === colour && other.type === type)"
    with: "if (other.colour === colour && other.type === type && !words.some((word, at) => at % 4 === 1 && /^[a-z]/i.test(word) && !TYPES.includes(word)))"
  - id: later-food-position-before-shared-cell
    replace: "if (insectAt.has(cell) || foodAt.has(cell))"
    with: "if ((insectAt.has(cell) || foodAt.has(cell)) && words.every((word, at) => at % 3 === 0 || (word >= 1 && word <= side)))"
  - id: too-many-foods-before-no-insects
    replace: "if (insectCount < 1 || insectCount > 16)"
    with: "if ((insectCount < 1 && foodCount <= 200) || insectCount > 16)"
  - id: smallest-board-holds-no-grasshopper-jump
    replace: "distance < side; distance += stride"
    with: "distance < (side === 4 ? 2 : side); distance += stride"
