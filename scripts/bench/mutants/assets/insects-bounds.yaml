# Faults at a bound or in the order of two errors, each as an edit of the JavaScript sample.
version: 1
faults:
  - id: insect-count-before-size
    before: "if (side < 4 || side > 1000)"
    after: "if ((side < 4 || side > 1000) && insectCount >= 1 && insectCount <= 16)"
  - id: food-count-before-size
    before: "if (side < 4 || side > 1000)"
    after: "if ((side < 4 || side > 1000) && foodCount >= 1 && foodCount <= 200)"
  - id: food-count-before-insect-count
    before: "if (insectCount < 1 || insectCount > 16)"
    after: "if ((insectCount < 1 || insectCount > 16) && foodCount >= 1 && foodCount <= 200)"
  - id: no-row-1000
    before: "const cell = key(row, column);\n    if (insectAt.has(cell) ||"
    after: "const cell = key(row, column);\n    if (row === 1000) throw new RangeError();\n    if (insectAt.has(cell) ||"
  - id: no-insect-in-row-1000
    before: "const insect = { colour"
    after: "if (row === 1000) throw new RangeError();\n    const insect = { colour"
  - id: no-insect-in-column-1000
    before: "const insect = { colour"
    after: "if (column === 1000) throw new RangeError();\n    const insect = { colour"
  - id: food-in-row-1000-is-lost
    before: "foodAt.set(cell, amount);"
    after: "if (row < 1000) foodAt.set(cell, amount);"
  - id: food-in-column-1000-is-lost
    before: "foodAt.set(cell, amount);"
    after: "if (column < 1000) foodAt.set(cell, amount);"
  - id: walk-ends-at-row-999
    before: "while (row >= 1 && row <= side"
    after: "while (row >= 1 && row <= Math.min(side, 999)"
  - id: insect-in-row-1001-passes
    before: "if (row < 1 || row > side ||"
    after: "if (row < 1 || (row > side && side < 1000) ||"
  - id: food-200-is-lost
    before: "foodAt.set(cell, amount);"
    after: "if (foodAt.size < 199) foodAt.set(cell, amount);"
  - id: food-200-is-not-read
    before: "i < foodCount; i++"
    after: "i < Math.min(foodCount, 199); i++"
  - id: insect-16-is-not-checked-for-duplicates
    before: "if (other.colour === colour &&"
    after: "if (insects.length < 15 && other.colour === colour &&"
  - id: room-for-215-pieces
    before: "foodAt.set(cell, amount);"
    after: "if (foodAt.size + insects.length >= 215) throw new RangeError();\n    foodAt.set(cell, amount);"
  - id: amount-1-is-not-seen
    before: "sum += foodAt.get(key(row, column)) ?? 0;"
    after: "sum += foodAt.get(key(row, column)) > 1 ? foodAt.get(key(row, column)) : 0;"
  - id: amounts-end-at-a-billion
    before: "foodAt.set(cell, amount);"
    after: "foodAt.set(cell, Math.min(amount, 2e9));"
  - id: colour-before-food-count
    before: "if (foodCount < 1 || foodCount > 200)"
    after: "if ((foodCount < 1 || foodCount > 200) && !words.slice(0, 4 * insectCount).some((word, at) => at % 4 === 0 && !COLOURS.includes(word)))"
  - id: later-colour-before-type
    before: "if (!TYPES.includes(type))"
    after: "if (!TYPES.includes(type) && !words.some((word, at) => at % 4 === 0 && /^[a-z]/i.test(word) && !COLOURS.includes(word)))"
  - id: later-type-before-position
    before: "if (row < 1 || row > side || column < 1 || column > side) return"
    after: "if ((row < 1 || row > side || column < 1 || column > side) && !words.some((word, at) => at % 4 === 1 && /^[a-z]/i.test(word) && !TYPES.includes(word))) return"
  - id: later-colour-before-shared-cell
    before: "if (insectAt.has(key(row, column)))"
    after: "if (insectAt.has(key(row, column)) && !words.some((word, at) => at % 4 === 0 && /^[a-z]/i.test(word) && !COLOURS.includes(word)))"
  - id: later-type-before-duplicate
    before: "if (other.colour === colour && other.type === type)"
    after: "if (other.colour === colour && other.type === type && !words.some((word, at) => at % 4 === 1 && /^[a-z]/i.test(word) && !TYPES.includes(word)))"
  - id: later-food-position-before-shared-cell
    before: "if (insectAt.has(cell) || foodAt.has(cell))"
    after: "if ((insectAt.has(cell) || foodAt.has(cell)) && words.every((word, at) => at % 3 === 0 || (word >= 1 && word <= side)))"
  - id: too-many-foods-before-no-insects
    before: "if (insectCount < 1 || insectCount > 16)"
    after: "if ((insectCount < 1 && foodCount <= 200) || insectCount > 16)"
  - id: smallest-board-holds-no-grasshopper-jump
    before: "distance < side; distance += stride"
    after: "distance < (side === 4 ? 2 : side); distance += stride"
