version: 1
name: described-insects
title: Insects
solution: solution.py
samples: samples
files: { input: input.txt, output: output.txt }
input: |
  side
  insects
  foods
  insects times:
    colour kind row column
  foods times:
    amount foodRow foodColumn
values:
  side: 4..1000, invalid 3 1001 0
  insects: 1..16, invalid 0 17 -1
  foods: 1..200, invalid 0 201 -1
  colour: one of Red Green Blue Yellow, invalid Orange Redd
  kind: one of Ant Butterfly Spider Grasshopper, invalid Bug Ants
  row: 1..side, invalid 0 -1 (side + 1)
  column: 1..side, invalid 0 -1 (side + 1)
  # 200 of the largest still add up within 32 bits.
  amount: 1..10^7
  foodRow: 1..side, invalid 0 -1 (side + 1)
  foodColumn: 1..side, invalid 0 -1 (side + 1)
# The assignment says that the first faulty line is the one to report.
invalid: several
