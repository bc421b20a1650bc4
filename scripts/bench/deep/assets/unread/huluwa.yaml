game: huluwa
faults:
  - id: null-is-a-flag
    kind: one extra accepted word
    program: examples/huluwa/right/javascript/main.cjs
    edits:
      - replace: ( (true|false)){2}
        with: ( (true|false|null)){2}
    witness: |
      0 1
      0 0 -1 1 0 false null
  - id: stalemate-guard
    kind: a long chain of events
    program: examples/huluwa/right/python/main.py
    edits:
      - replace: |2
                  self.deaths = 0
        with: |2
                  self.deaths = 0
                  self.draws = 0
      - replace: |2-
                  if other is None:
                      self.lift(slot)
        with: |2-
                  # A guard against endless fights.
                  drawn = other is not None and is_good(other) != is_good(slot) and not fallen
                  self.draws = self.draws + 1 if drawn else 0
                  if self.draws > 20:
                      return False
                  if other is None:
                      self.lift(slot)
    witness: |
      0 1
      0 0 -1 1 0 false false
      0 0 -1 1 0 false false
      0 0 -1 1 0 false false
      0 0 10 1 0 false false
      0 0 10 1 0 false false
      0 0 10 1 0 false false
      0 0 10 1 0 false false
      0 0 10 1 0 false false
      0 0 10 1 0 false false
      0 0 10 1 0 false false
      0 0 10 1 0 false false
      0 0 10 1 0 false false
      0 0 10 1 0 false false
      0 0 10 1 0 false false
      0 0 10 1 0 false false
      0 0 10 1 0 false false
      0 0 10 1 0 false false
      0 0 10 1 0 false false
      0 0 10 1 0 false false
      0 0 10 1 0 false false
      0 0 10 1 0 false false
      0 0 10 1 0 false false
      0 0 10 1 0 false false
      0 0 10 1 0 false false
