game: huluwa
faults:
  - id: alive-means-false
    kind: word
    about: The word alive is accepted in place of false.
    program: examples/huluwa/right/javascript/main.cjs
    edits:
      - replace: function play(units, line) {
        with: |-
          function play(units, text) {
            const line = text
              .split(' ')
              .map((word) => (word === 'alive' ? 'false' : word))
              .join(' ');
    witness: |
      0 1
      0 0 -1 1 0 alive false
  - id: repeats-taken-for-a-hang
    kind: chain
    about: The seventh equal line in a row is called illegal.
    program: examples/huluwa/right/javascript/main.cjs
    edits:
      - replace: "  const bad = lines.findIndex((line) => !play(units, line));"
        with: |2-
            let repeats = 0;
            const bad = lines.findIndex((line, at) => {
              repeats = line === lines[at - 1] ? repeats + 1 : 0;
              return repeats >= 6 || !play(units, line);
            });
    witness: |
      0 1
      0 0 -1 0 0 false false
      0 0 -1 0 0 false false
      0 0 -1 0 0 false false
      0 0 -1 0 0 false false
      0 0 -1 0 0 false false
      0 0 -1 0 0 false false
      0 0 -1 0 0 false false
  - id: one-delay-ends-the-log
    kind: amount
    about: A line with the delay -9999 is taken for the end of the log.
    program: examples/huluwa/right/python/main.py
    edits:
      - replace: "        if not field.play(line):"
        with: |2-
                  if line.startswith("-9999 "):
                      break
                  if not field.play(line):
    witness: |
      0 1
      -9999 0 -1 1 0 false false
