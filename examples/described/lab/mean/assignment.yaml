version: 1
title: Mean
solution: solution.py
function: mean
arguments:
  marks: list[int]
returns: float
raises: [ValueError]
values:
  marks_length: 0..10
  marks: 0..100
