game: dungeon
faults:
  - id: sight-ends-at-one-cell
    kind: cell
    about: A line of sight stops before row 31, column 12.
    program: examples/dungeon/right/python/main.py
    edits:
      - replace: "        line.append((row, column))"
        with: |2-
                  if line and (row, column) == (31, 12):
                      break
                  line.append((row, column))
    witness: |
      sight
      32 14
      00000000000000
      00000000000000
      00000000000000
      00000000000000
      00000000000000
      00000000000000
      00000000000000
      00000000000000
      00000000000000
      00000000000000
      00000000000000
      00000000000000
      00000000000000
      00000000000000
      00000000000000
      00000000000000
      00000000000000
      00000000000000
      00000000000000
      00000000000000
      00000000000000
      00000000000000
      00000000000000
      00000000000000
      00000000000000
      00000000000000
      00000000000000
      00000000000000
      00000000000000
      00000000000000
      00000000000000
      00000000000000
      31 10
      0
  - id: twelve-visits-remembered
    kind: chain
    about: Only the first twelve visits to the spectre's cell are looked at.
    program: examples/dungeon/right/python/main.py
    edits:
      - replace: index = under[-1]
        with: index = under[:12][-1]
    witness: |
      breadcrumbs
      1 2
      00
      0 0
      -1
      26
      0 0
      0 1
      0 0
      0 1
      0 0
      0 1
      0 0
      0 1
      0 0
      0 1
      0 0
      0 1
      0 0
      0 1
      0 0
      0 1
      0 0
      0 1
      0 0
      0 1
      0 0
      0 1
      0 0
      0 1
      0 0
      0 1
  - id: visited-key-of-47
    kind: key
    about: The way back marks cells by row * 47 + column.
    program: examples/dungeon/right/javascript/main.cjs
    edits:
      - replace: visited.add(String(cell));
        with: visited.add(cell[0] * 47 + cell[1]);
      - replace: (each) => !visited.has(String(each))
        with: ([row, column]) => !visited.has(row * 47 + column)
    witness: |
      backtrack
      2 49
      0000000000000000000000000000000000000000000000002
      0111111111111111111111111111111111111111111111111
      1
      2 1 0
  - id: one-fitness-is-halved
    kind: total
    about: A fitness of exactly 2717 is printed as half of that.
    program: examples/dungeon/right/javascript/main.cjs
    edits:
      - replace: "[...genes, fitness(genes)]"
        with: "[...genes, { 2717: 1358 }[fitness(genes)] ?? fitness(genes)]"
    witness: |
      genetic
      0 1 7
      0 0 0 0
      999 999 999 999
      900 900 900 17
      1 1 2 0
      2 1 2 1
