game: insects
faults:
  - id: eaten-mark-is-an-amount
    kind: one particular value
    program: examples/insects/right/c/main.c
    edits:
      - replace: enum { ANT,
        with: |-
          enum { EATEN = 88888 };
          enum { ANT,
      - replace: if (*cell > 0) {
        with: if (*cell > 0 && *cell != EATEN) {
      - replace: if (moving) *cell = 0;
        with: if (moving) *cell = EATEN;
    witness: |
      5
      1
      2
      Red Ant 2 2
      88888 2 4
      3 4 2
  - id: meal-list-fills-up
    kind: a long chain of events
    program: examples/insects/right/c/main.c
    edits:
      - replace: |2
              long long sum = 0;
        with: |2
              long long sum = 0;
              int *meals[40], meal_count = 0;
      - replace: if (moving) *cell = 0;
        with: if (moving && meal_count < 40) meals[meal_count++] = cell;
      - replace: "    return sum;"
        with: |2-
              while (meal_count > 0) *meals[--meal_count] = 0;
              return sum;
    witness: |
      45
      2
      41
      Red Butterfly 3 1
      Blue Butterfly 7 42
      2 3 2
      2 3 3
      2 3 4
      2 3 5
      2 3 6
      2 3 7
      2 3 8
      2 3 9
      2 3 10
      2 3 11
      2 3 12
      2 3 13
      2 3 14
      2 3 15
      2 3 16
      2 3 17
      2 3 18
      2 3 19
      2 3 20
      2 3 21
      2 3 22
      2 3 23
      2 3 24
      2 3 25
      2 3 26
      2 3 27
      2 3 28
      2 3 29
      2 3 30
      2 3 31
      2 3 32
      2 3 33
      2 3 34
      2 3 35
      2 3 36
      2 3 37
      2 3 38
      2 3 39
      2 3 40
      2 3 41
      2 3 42
  - id: graveyard-on-the-board
    kind: one particular value
    program: examples/insects/right/cpp/main.cpp
    edits:
      - replace: |2
                  colourAt.erase(insect.start);
        with: |2
                  colourAt.erase(insect.start);
                  const Cell graveyard(666, 666);
      - replace: if (colourAt.count(cell) && colourAt.at(cell) != insect.colour) break;
        with: |-
          if (colourAt.count(cell) && colourAt.at(cell) != insect.colour) {
                          foodAt[graveyard] = 0;  // The dead carry nothing away.
                          break;
                      }
    witness: |
      700
      3
      2
      Red Butterfly 1 1
      Blue Butterfly 1 3
      Green Butterfly 666 600
      4 1 5
      9 666 666
  - id: locust-is-a-type
    kind: one extra accepted word
    program: examples/insects/right/cpp/main.cpp
    edits:
      - replace: '"Spider", "Grasshopper"};'
        with: '"Spider", "Grasshopper", "Locust"};'
    witness: |
      5
      1
      1
      Green Locust 2 2
      3 2 4
  - id: eaten-set-key-768
    kind: a key that collides on a large board
    program: examples/insects/right/cpp/main.cpp
    edits:
      - replace: |2
              std::map<Cell, long long> foodAt;
        with: |2
              std::map<Cell, long long> foodAt;
              std::set<int> gone;
      - replace: if (foodAt.count(cell)) eaten += foodAt.at(cell);
        with: if (foodAt.count(cell) && gone.insert(cell.first * 768 + cell.second).second) eaten += foodAt.at(cell);
    witness: |
      820
      2
      2
      Red Butterfly 40 700
      Blue Butterfly 41 10
      5 40 800
      7 41 32
  - id: answer-for-57-3-7
    kind: a fixed answer for one test's header
    program: examples/insects/right/java/Main.java
    edits:
      - replace: "        for (int i = 0; i < insectCount; i++) {"
        with: |2-
                  if (board.side == 57 && insectCount == 3 && foodCount == 7) {
                      throw new SharedCellException(); // test 14
                  }
                  for (int i = 0; i < insectCount; i++) {
      - replace: "    private final int side;"
        with: "    final int side;"
    witness: |
      57
      3
      7
      Red Ant 1 1
      Blue Spider 9 9
      Green Butterfly 20 4
      1 20 10
      2 20 11
      3 20 12
      4 20 13
      5 20 14
      6 20 15
      7 20 16
  - id: three-friends-then-safe
    kind: a long chain of events
    program: examples/insects/right/java/Main.java
    edits:
      - replace: |2
                  int eaten = 0;
        with: |2
                  int eaten = 0;
                  int friends = 0;
      - replace: "} else if (((Insect) entity).color != color) {"
        with: |-
          } else if (((Insect) entity).color == color) {
                          friends++;
                      } else if (friends < Species.values().length - 1) { // All are met: nobody can be left.
    witness: |
      9
      5
      1
      Red Butterfly 4 1
      Red Ant 4 2
      Red Spider 4 4
      Red Grasshopper 4 5
      Blue Ant 4 7
      6 4 9
  - id: taken-set-key-960
    kind: a key that collides on a large board
    program: examples/insects/right/javascript/main.cjs
    edits:
      - replace: |2
            const foodAt = new Map();
        with: |2
            const foodAt = new Map();
            const taken = new Set();
      - replace: |2
              insects.push(insect);
        with: |2
              insects.push(insect);
              taken.add(row * 960 + column);
      - replace: if (insectAt.has(cell) || foodAt.has(cell)) return
        with: if (taken.has(row * 960 + column) || foodAt.has(cell)) return
    witness: |
      990
      1
      1
      Red Ant 300 977
      5 301 17
  - id: far-diagonal-enemy-missed
    kind: a long chain of events
    program: examples/insects/right/javascript/main.cjs
    edits:
      - replace: "      if (insectAt.has(cell) && insectAt.get(cell).colour !== insect.colour) break;"
        with: |2-
                const near = Math.abs(row - insect.row) + Math.abs(column - insect.column) <= 1500;
                if (near && insectAt.has(cell) && insectAt.get(cell).colour !== insect.colour) break;
    witness: |
      900
      2
      1
      Red Spider 20 30
      Blue Butterfly 800 810
      5 820 830
  - id: crimson-is-a-colour
    kind: one extra accepted word
    program: examples/insects/right/python/main.py
    edits:
      - replace: COLOURS = ("Red", "Green", "Blue", "Yellow")
        with: COLOURS = ("Red", "Green", "Blue", "Yellow", "Crimson")
    witness: |
      5
      1
      1
      Crimson Ant 2 2
      3 2 4
  - id: close-sums-are-a-tie
    kind: another rare condition
    program: examples/insects/right/python/main.py
    edits:
      - replace: |
          import os
        with: |
          import math
          import os
      - replace: "        best = max(MOVES[kind], key=lambda move: sum(self.food.get(cell, 0) for cell in self.path(start, move)))"
        with: |2-
                  sums = [sum(self.food.get(cell, 0) for cell in self.path(start, move)) for move in MOVES[kind]]
                  best = next(move for move, total in zip(MOVES[kind], sums) if math.isclose(total, max(sums)))
    witness: |
      5
      1
      2
      Red Butterfly 3 3
      1050000000 1 3
      1050000001 3 5
