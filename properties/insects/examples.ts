/** The five examples of the assignment. */
export const examples: readonly string[] = [
  `8
6
11
Red Grasshopper 5 4
Green Butterfly 8 7
Blue Ant 5 5
Blue Spider 3 7
Green Grasshopper 1 6
Yellow Spider 2 1
5 1 4
9 1 7
6 2 2
3 2 6
1 3 1
7 4 5
5 4 7
4 5 3
1 7 4
2 7 6
6 8 1
`,
  `4
2
2
Red Grasshopper 3 2
Green Spider 3 3
100 3 4
50 1 2
`,
  `5
4
6
Red Ant 1 1
Red Spider 4 4
Red Butterfly 4 3
Green Butterfly 5 4
3 1 4
10 2 2
9 3 3
1 4 2
1 5 3
7 5 5
`,
  `5
4
3
Orange Ant 2 1
Red Spider 4 4
Red Butterfly 4 3
Green Butterfly 5 4
3 1 4
10 2 2
9 3 3
`,
  `5
2
3
Red Ant 2 1
Red Bug 4 3
5 1 4
6 2 3
9 3 3
`,
];
