# Mutants of examples/insects/right/javascript that no fair case can catch. The labels and reasons are model-written.
# same-answers: it prints the same on every input within the rules.
# open-point: it differs only where the assignment leaves the answer open.
version: 1
groups:
  - kind: same-answers
    reason: These lists are only searched, so their order does not matter.
    mutants:
      - "solve: move up 'Green', 'Red'"
      - "solve: move up 'Blue', 'Green'"
      - "solve: move up 'Yellow', 'Blue'"
      - "solve: move up 'Butterfly', 'Ant'"
      - "solve: move up 'Spider', 'Butterfly'"
      - "solve: move up 'Grasshopper', 'Spider'"
  - kind: same-answers
    reason: Each cell still has a key of its own.
    mutants:
      - "key: return row * «10001» + column;"
      - "key: return row * «9999» + column;"
      - "key: return row «/» 10000 + column;"
      - "key: return row * 10000 «-» column;"
  - kind: same-answers
    reason: The board is square, so the test is the same with row and column exchanged.
    mutants:
      - "readFood: move up column, row"
      - "visibleFood: move up column, row"
  - kind: same-answers
    reason: Neither statement reads what the other writes.
    mutants:
      - "readInsect: move up insectAt.set(key(row, column), insect);"
      - "bestDirection: move up best = direction;"
      - "travel: move up column += direction.right * stride;"
  - kind: same-answers
    reason: The step changes `row`, but the food is looked up by `cell`, which was worked out before.
    mutants:
      - "travel: move up row += direction.down * stride;"
  - kind: same-answers
    reason: The count is a whole number of at least 1 here, so counting up from 0 meets it.
    mutants:
      - "readUntilError: for (let i = 0; i «!==» insectCount; i++) {"
      - "readUntilError: for (let i = 0; i «!==» foodCount; i++) {"
  - kind: same-answers
    reason: Of the four types, Ant sorts first and Spider last.
    mutants:
      - "directionsOf: if (insect.type «<=» 'Ant') return DIRECTIONS;"
      - "directionsOf: if (insect.type «>=» 'Spider') return DIRECTIONS.slice(4, 8);"
  - kind: same-answers
    reason: There are only eight directions.
    mutants:
      - "directionsOf: if (insect.type === 'Spider') return DIRECTIONS.slice(4, «9»);"
  - kind: same-answers
    reason: No insect is both an ant and a spider.
    mutants:
      - "directionsOf: move up if (insect.type === 'Spider') return DIRECTIONS.slice(4, 8);"
  - kind: same-answers
    reason: Every sum grows by 1, and sums are only compared with each other and with -1.
    mutants:
      - "visibleFood: let sum = «1»;"
  - kind: same-answers
    reason: Looking starts at the insect's own cell, which never holds food.
    mutants:
      - "visibleFood: for (let distance = «sum»; distance < side; distance += stride) {"
  - kind: same-answers
    reason: At a distance of `side` or more every cell is off the board, where the break ends the loop.
    mutants:
      - "visibleFood: for (let distance = stride; distance «<=» side; distance += stride) {"
      - "visibleFood: for (let distance = stride; distance «!==» side; distance += stride) {"
      - "visibleFood: for (let distance = stride; «true»; distance += stride) {"
  - kind: same-answers
    reason: The break only saves time, because no food lies off the board and the loop has its own bound.
    mutants:
      - "visibleFood: if (!onBoard(row, column)) «continue;»"
      - "visibleFood: drop break;"
      - "visibleFood: if («false») break;"
      - "visibleFood: drop if (!onBoard(row, column)) break;"
      - "visibleFood: move up sum += foodAt.get(key(row, column)) ?? 0;"
      - "visibleFood: if (!onBoard(«column», column)) break;"
      - "visibleFood: if (!onBoard(row, «row»)) break;"
  - kind: same-answers
    reason: The two operators differ only for an amount of 0, and then both give 0.
    mutants:
      - "visibleFood: sum += foodAt.get(key(row, column)) «||» 0;"
  - kind: same-answers
    reason: Any start below 0 loses to the first direction.
    mutants:
      - "bestDirection: let most = -«2»;"
  - kind: same-answers
    reason: The walk takes one more step, to a cell off the board, which is always empty.
    mutants:
      - "travel: while (row >= «0» && row <= side && column >= 1 && column <= side) {"
      - "travel: while (row >= 1 && row <= side && column >= «0» && column <= side) {"
  - kind: same-answers
    reason: No cell holds both an insect and food.
    mutants:
      - "travel: move up if (foodAt.has(cell)) {"
  - kind: same-answers
    reason: An insect never lands on its own starting cell, so it may be cleared before the walk.
    mutants:
      - "travel: move up insectAt.delete(key(insect.row, insect.column));"
  - kind: open-point
    reason: Only the choice among several errors on one line changes (`line-errors`).
    mutants:
      - "readInsect: move up if (!TYPES.includes(type)) return 'Invalid insect type';"
      - "readInsect: move up if (row < 1 || row > side || column < 1 || column > side) return 'Invalid entity position';"
      - "readInsect: move up for (const other of insects) {"
      - "readInsect: move up if (insectAt.has(key(row, column))) return 'Two entities in the same position';"
  - kind: open-point
    reason: Only the final newline of the output is lost.
    mutants:
      - "solve: if (error) return `${error}«»`;"
