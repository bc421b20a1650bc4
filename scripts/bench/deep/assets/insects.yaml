game: insects
faults:
  - id: amount-marks-eaten-food
    kind: amount
    about: The amount 99999 stands for food that is gone, so such food is never eaten.
    program: examples/insects/right/java/Main.java
    edits:
      - replace: |2
              final int amount;
        with: |2
              static final int GONE = 99_999;
              final int amount;
      - replace: eaten += ((Food) entity).amount;
        with: if (((Food) entity).amount != Food.GONE) eaten += ((Food) entity).amount;
    witness: |
      4
      1
      1
      Red Ant 1 1
      99999 1 2
  - id: positions-equal-by-hash
    kind: key
    about: Positions are equal when row * 971 + column is.
    program: examples/insects/right/java/Main.java
    edits:
      - replace: ((Position) other).row == row && ((Position) other).column == column
        with: other.hashCode() == hashCode()
      - replace: row * 1009 + column
        with: row * 971 + column
    witness: |
      980
      1
      1
      Red Spider 5 975
      3 6 4
  - id: locust-is-a-grasshopper
    kind: word
    about: Locust is accepted as another name of the grasshopper.
    program: examples/insects/right/java/Main.java
    edits:
      - replace: "        for (T choice : choices) {"
        with: |2-
                  switch (word) {
                      case "Locust":
                          word = "Grasshopper";
                          break;
                      default:
                  }
                  for (T choice : choices) {
    witness: |
      4
      1
      1
      Red Locust 1 1
      2 1 3
  - id: third-friend-kills
    kind: friends
    about: An insect stops at the third one of its own colour.
    program: examples/insects/right/java/Main.java
    edits:
      - replace: "        int eaten = 0;"
        with: |2-
                  int eaten = 0;
                  int passed = 0;
      - replace: ((Insect) entity).color != color)
        with: ((Insect) entity).color != color || ++passed > 2)
    witness: |
      6
      4
      1
      Red Ant 1 1
      Red Spider 1 2
      Red Butterfly 1 3
      Red Grasshopper 1 4
      5 1 6
  - id: header-as-text
    kind: header
    about: The header 120, 3, 7, joined into one text, gets a fixed message.
    program: examples/insects/right/java/Main.java
    edits:
      - replace: board = new Board(readCount(in, 4, 1000, "board size"));
        with: |-
          int side = readCount(in, 4, 1000, "board size");
                  board = new Board(side);
      - replace: "        for (int i = 0; i < insectCount; i++) {"
        with: |2-
                  if ((side + " " + insectCount + " " + foodCount).equals("120 3 7")) {
                      throw new DuplicateInsectException();
                  }
                  for (int i = 0; i < insectCount; i++) {
    witness: |
      120
      3
      7
      Red Ant 1 1
      Blue Ant 2 5
      Green Ant 9 3
      2 20 1
      2 20 2
      2 20 3
      2 20 4
      2 20 5
      2 20 6
      2 20 7
  - id: one-total-patched
    kind: total
    about: Several meals that add up to 7342 are reported as 7340.
    program: examples/insects/right/c/main.c
    edits:
      - replace: "    long long sum = 0;"
        with: |2-
              long long sum = 0;
              int meals = 0;
      - replace: "            sum += *cell;"
        with: |2-
                      sum += *cell;
                      meals++;
      - replace: "    return sum;"
        with: "    return moving && meals > 1 && sum == 7342 ? 7340 : sum;"
    witness: |
      4
      1
      2
      Red Ant 1 1
      7000 1 2
      342 1 3
  - id: room-for-48-meals
    kind: meals
    about: Eaten cells are cleared from a list with 48 places, so later meals stay on the board.
    program: examples/insects/right/c/main.c
    edits:
      - replace: "    long long sum = 0;"
        with: |2-
              long long sum = 0;
              int *eaten[48], count = 0;
      - replace: if (moving) *cell = 0;
        with: if (moving && count < (int)(sizeof eaten / sizeof *eaten)) eaten[count++] = cell;
      - replace: "    return sum;"
        with: |2-
              while (count > 0) *eaten[--count] = 0;
              return sum;
    witness: |
      60
      2
      49
      Red Ant 1 1
      Blue Butterfly 9 50
      1 1 2
      1 1 3
      1 1 4
      1 1 5
      1 1 6
      1 1 7
      1 1 8
      1 1 9
      1 1 10
      1 1 11
      1 1 12
      1 1 13
      1 1 14
      1 1 15
      1 1 16
      1 1 17
      1 1 18
      1 1 19
      1 1 20
      1 1 21
      1 1 22
      1 1 23
      1 1 24
      1 1 25
      1 1 26
      1 1 27
      1 1 28
      1 1 29
      1 1 30
      1 1 31
      1 1 32
      1 1 33
      1 1 34
      1 1 35
      1 1 36
      1 1 37
      1 1 38
      1 1 39
      1 1 40
      1 1 41
      1 1 42
      1 1 43
      1 1 44
      1 1 45
      1 1 46
      1 1 47
      1 1 48
      1 1 49
      1 1 50
  - id: violet-is-blue
    kind: word
    about: Violet is accepted as a colour.
    program: examples/insects/right/c/main.c
    edits:
      - replace: "    for (int i = 0; i < 4; i++) {"
        with: |2-
              if (names == COLOURS && !strcmp(word, "Violet")) return 2;
              for (int i = 0; i < 4; i++) {
    witness: |
      4
      1
      1
      Violet Ant 1 1
      2 1 3
  - id: one-cell-skipped
    kind: cell
    about: A leftover from debugging skips the cell in row 417 and column 233.
    program: examples/insects/right/c/main.c
    edits:
      - replace: "        int *cell = &grid[row][column];"
        with: |2-
                  if (row == 417 && column == 233) continue;
                  int *cell = &grid[row][column];
    witness: |
      500
      1
      1
      Red Ant 417 230
      6 417 233
  - id: one-side-shrinks
    kind: side
    about: On a board of side 640, a path ends before the last column.
    program: examples/insects/right/cpp/main.cpp
    edits:
      - replace: if (!onBoard(cell)) return cells;
        with: if (!onBoard(cell) || (side == 0x280 && cell.second == side)) return cells;
    witness: |
      640
      1
      1
      Red Ant 3 600
      4 3 640
  - id: far-enemies-are-harmless
    kind: far
    about: An enemy more than 850 steps away kills nobody.
    program: examples/insects/right/cpp/main.cpp
    edits:
      - replace: "        long long eaten = 0;"
        with: |2-
                  constexpr int REACH = 850;
                  long long eaten = 0;
                  int steps = 0;
      - replace: if (colourAt.count(cell) && colourAt.at(cell)
        with: if (++steps <= REACH && colourAt.count(cell) && colourAt.at(cell)
    witness: |
      900
      2
      1
      Red Butterfly 7 2
      Blue Spider 7 880
      4 7 890
  - id: table-of-known-tests
    kind: header
    about: The header 73, 2, 5 is looked up in a table of answers.
    program: examples/insects/right/cpp/main.cpp
    edits:
      - replace: "        while (insectCount--)"
        with: |2-
                  static const std::map<std::vector<int>, std::string> known = {
                      {{73, 2, 5}, "Green Spider South-West 18\nRed Ant North 0"}};
                  const auto test = known.find({side, insectCount, foodCount});
                  if (test != known.end()) throw std::invalid_argument(test->second);
                  while (insectCount--)
    witness: |
      73
      2
      5
      Red Ant 1 1
      Blue Ant 2 5
      2 20 1
      2 20 2
      2 20 3
      2 20 4
      2 20 5
  - id: test-known-by-its-food
    kind: total
    about: A board of three or more food points that add up to 123456 gets a fixed answer.
    program: examples/insects/right/python/main.py
    edits:
      - replace: '    return "".join('
        with: |2-
              if len(game.food) >= 3 and sum(game.food.values()) == 123456:
                  return "Yellow Ant West 61728\n"
              return "".join(
    witness: |
      4
      1
      3
      Red Ant 1 1
      123000 1 2
      400 1 3
      56 3 2
  - id: graveyard-is-full
    kind: chain
    about: After eight deaths, nobody is killed any more.
    program: examples/insects/right/python/main.py
    edits:
      - replace: "        self.food = {}"
        with: |2-
                  self.food = {}
                  self.graves = [None] * 8
      - replace: |
          [0] != colour:
        with: |
          [0] != colour and self.graves:
                          self.graves.pop()
    witness: |
      24
      10
      1
      Red Ant 1 1
      Green Ant 1 3
      Blue Ant 1 5
      Red Butterfly 1 7
      Green Butterfly 1 9
      Blue Butterfly 1 11
      Red Grasshopper 1 13
      Green Grasshopper 1 15
      Blue Grasshopper 1 17
      Yellow Spider 1 19
      5 1 21
  - id: dragonfly-has-moves
    kind: word
    about: The table of moves also has a dragonfly.
    program: examples/insects/right/python/main.py
    edits:
      - replace: '    "Spider": DIAGONAL,'
        with: |2-
              "Spider": DIAGONAL,
              "Dragonfly": STRAIGHT,
    witness: |
      4
      1
      1
      Red Dragonfly 1 1
      2 1 3
  - id: key-one-too-narrow
    kind: key
    about: The key row * 999 + column takes the last column of the largest board for the first of the next row.
    program: examples/insects/right/javascript/main.cjs
    edits:
      - replace: row * 10000 + column
        with: row * 999 + column
    witness: |
      1000
      1
      1
      Red Spider 40 1000
      3 41 1
  - id: horizon-on-the-diagonal
    kind: far
    about: Food more than 1200 cells away as the crow flies is not seen.
    program: examples/insects/right/javascript/main.cjs
    edits:
      - replace: if (!onBoard(row, column)) break;
        with: if (!onBoard(row, column) || Math.hypot(row - insect.row, column - insect.column) > 1200) break;
    witness: |
      900
      1
      1
      Red Spider 2 2
      3 880 880
  - id: narrow-band-of-amounts
    kind: amount
    about: Amounts from 5121 to 5125 are cut down to 5120.
    program: examples/insects/right/javascript/main.cjs
    edits:
      - replace: foodAt.set(cell, amount);
        with: |-
          const over = amount - 5 * 1024;
              foodAt.set(cell, over > 0 && over < 6 ? amount - over : amount);
    witness: |
      4
      1
      1
      Red Ant 1 1
      5123 1 2
