version: 1
cases: 8
points: 20
weights: { kill: 2 }
rubric:
  forbidden: { weight: 0.1, text: [eval] }
