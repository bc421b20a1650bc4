version: 1
title: Search
solution: solution.py
samples: samples.txt
function: search
arguments:
  x: int
  seq: list[int]
returns: int
values:
  x: -20..20
  seq_length: 0..10
  seq: -20..20, sorted
