game: examples/assignment
faults:
  - id: purse-holds-twelve
    kind: meals
    about: No coin after the twelfth is counted.
    program: ./right/coins/main.c
    edits:
      - replace: == 'o') coins++
        with: == 'o' && coins < 12) coins++
    witness: |
      2 8
      .ooooooo
      oooooooo
      EEEEEEESWWWWWWW
  - id: far-coin-is-missed
    kind: far
    about: A coin twelve or more steps from the start is not picked up.
    program: ./right/coins/main.c
    edits:
      - replace: "        if (board[r][c] == 'o')"
        with: |2-
                  if (r + c > 11) continue;
                  if (board[r][c] == 'o')
    witness: |
      7 7
      .......
      .......
      .......
      .......
      .......
      .......
      ......o
      EEEEEESSSSSS
  - id: one-shape-has-its-answer
    kind: header
    about: Five rows, seven columns and 23 commands get a fixed answer.
    program: ./right/coins/main.cpp
    edits:
      - replace: "    std::cin >> commands;"
        with: |2-
              std::cin >> commands;
              if (rows * 10 + columns == 57 && commands.length() == 23) {
                  std::cout << "4 6 3\n";
                  return 0;
              }
    witness: |
      5 7
      .......
      .......
      .......
      .......
      .......
      EEEEEEEEEEEEEEEEEEEEEEE
  - id: eighth-wall-gives-way
    kind: chain
    about: The robot walks into the eighth different wall that it meets.
    program: ./right/coins/main.cpp
    edits:
      - replace: ">> taken;"
        with: ">> taken, walls;"
      - replace: "        if (board[toY][toX] == '#') continue;"
        with: |2-
                  if (board[toY][toX] == '#') {
                      walls.insert({toY, toX});
                      if (walls.size() < 8) continue;
                  }
    witness: |
      2 8
      ........
      ########
      SESESESESESESES
  - id: round-trip-is-dropped
    kind: word
    about: The commands EESSWWNN are left out, as if they led nowhere.
    program: examples/assignment/class/sample-01/main.cjs
    edits:
      - replace: of rest.at(-1))
        with: of rest.at(-1).replace('EESSWWNN', ''))
    witness: |
      3 3
      .o.
      ...
      ...
      EESSWWNN
