/** A legal log with a death, an illegal one, and a new battle. */
export const examples: readonly string[] = [
  `0 1
0 0 -1 1 -1 false false
0 0 -1 1 0 false false
0 0 -1 1 0 false false
0 10 0 -1 0 true false
0 1 -1 1 0 false false
`,
  `0 0
12 15 -1 1 0 false false
40 10 -1 0 1 false false
`,
  `battle 42
0 2
`,
];
