/** The cases of the manual, and the assignment's one example: a path across an empty field. */
export const examples: readonly string[] = [
  'preset\n70\nArcher 10 2 10\nKnight 40 9 30\nPikeman 30 3 20\nSwordsman 30 4 25\n',
  'targets\nleft\n4\n1 5 alive\n2 5 alive\n0 7 alive\n1 7 dead\n',
  'path\n1 2\n0 0\n0\n',
  'battle\n1 2\nKnight 9 5 24 0 first\nArcher 5 4 0 0 first\nPikeman 4 2 2 0 first\n',
  'path\n1 2\n0 0\n1\n1 1 alive\n',
];
