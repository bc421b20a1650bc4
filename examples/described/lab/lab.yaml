version: 1
title: Lists
exercises:
  - description: search
    points: 6
  - description: mean
    points: 4
