# The sample classes are made of the right solutions in examples/, each with one small edit.
# `students` is how many of the samples get that edit.
javascript:
  source: examples/insects/right/javascript/main.cjs
  variations:
    - about: right
      students: 5
    - about: the last of equally good directions wins
      students: 3
      replace: sum > most
      with: sum >= most
    - about: an insect of the same colour kills too
      students: 2
      replace: " && insectAt.get(cell).colour !== insect.colour"
      with: ""
    - about: eaten food stays on the board
      students: 1
      replace: foodAt.delete(cell);
      with: ""
    - about: a board of side 1000 is refused
      students: 1
      replace: side > 1000
      with: side >= 1000
    - about: an insect stays on its cell after it has moved
      students: 1
      replace: insectAt.delete(key(insect.row, insect.column));
      with: ""
    - about: it crashes when no food is in sight
      students: 1
      replace: let most = -1;
      with: let most = 0;
java:
  source: examples/insects/right/java/Main.java
  variations:
    - about: right
      students: 2
    - about: the last of equally good directions wins
      students: 1
      replace: visible > most
      with: visible >= most
    - about: nothing kills
      students: 1
      replace: ((Insect) entity).color != color
      with: "false"
    - about: eaten food stays on the board
      students: 1
      replace: board.remove(entity);
      with: ""
    - about: the last column is off the board
      students: 1
      replace: position.column <= side
      with: position.column < side
python:
  source: examples/insects/right/python/main.py
  variations:
    - about: right
      students: 2
    - about: an insect of the same colour kills too
      students: 1
      replace: " and self.insects[cell][0] != colour"
      with: ""
    - about: eaten food stays on the board
      students: 1
      replace: self.food.pop(cell, 0)
      with: self.food.get(cell, 0)
    - about: a board of side 1000 is refused
      students: 1
      replace: self.side <= 1000
      with: self.side < 1000
c:
  source: examples/described/peaks/solution.c
  variations:
    - about: right
      students: 2
    - about: a cell as high as the one above it is a peak
      students: 1
      replace: own > height[r - 1][c]
      with: own >= height[r - 1][c]
    - about: the neighbour on the right is never looked at
      students: 1
      replace: " && own > height[r][c + 1]"
      with: ""
    - about: the count stops at the first peak
      students: 1
      replace: peaks++
      with: peaks = 1
