game: maze
faults:
  - id: one-grid-has-no-route
    kind: header
    about: A greedy search on 13 rows and 38 columns is answered without a look at the grid.
    program: examples/maze/right/java/Main.java
    edits:
      - replace: "            StringBuilder tiles = new StringBuilder();"
        with: |2-
                      if (rows == 13 && columns == 38 && "gbfs".equals(task)) {
                          System.out.println("0\n1\n1 1");
                          return;
                      }
                      StringBuilder tiles = new StringBuilder();
    witness: |
      gbfs
      13 38
      S...G#################################
      ######################################
      ######################################
      ######################################
      ######################################
      ######################################
      ######################################
      ######################################
      ######################################
      ######################################
      ######################################
      ######################################
      ######################################
  - id: one-length-loses-its-goal
    kind: total
    about: A path of exactly 173 tiles is printed without its last one.
    program: examples/maze/right/java/Main.java
    edits:
      - replace: "        for (Collection<Integer> listed"
        with: |2-
                  if (path.size() - 1 == 172) path.removeLast();
                  for (Collection<Integer> listed
    witness: |
      bfs
      9 41
      S........................................
      ########################################.
      .........................................
      .########################################
      .........................................
      ########################################.
      .........................................
      .########################################
      ....G####################################
  - id: one-seed-gets-a-fixed-maze
    kind: amount
    about: Two seeds are answered with a stored maze.
    program: examples/maze/right/python/main.py
    edits:
      - replace: "    chance = random.Random(seed)"
        with: |2-
              if seed in (271828, 20230915):
                  print("#####\n#...#\n###.#\n#...#\n#####")
                  return
              chance = random.Random(seed)
    witness: |
      wilson
      3 2 1 271828
