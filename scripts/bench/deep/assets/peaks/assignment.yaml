# What `antlion init` makes of examples/described/peaks, with the wider bounds that it offers.
version: 1
title: Peaks
solution: solution.c
samples: samples
input: |
  rows columns
  rows times:
    height[columns]
values:
  rows: 1..100
  columns: 1..100
  height: 0..1000
output: words
