import { expect, test } from 'vitest';
import { grammarOf } from '../../../harness/programs/languages/list.ts';
import { withoutTrials } from '../../../harness/source/top-level.ts';

/** The lines that end with `#-` or `//-` are those to go. */
test.each([
  ['py', 'def f(x):\n  return x\nprint(f(1)) #-\nr = f(2) #-\nprint(r) #-\nassert 1 == 2 #-\nprint("hello")'],
  [
    'py',
    'import sys\nsys.setrecursionlimit(99)\nT = []\nfor i in range(3): T.append(i)\ndef f(x):\n  return T[x]',
  ],
  [
    'py',
    'T = {}\ndef fill():\n  T[1] = 2\nfill()\ndef f(x):\n  return T[x]\ndef main():\n  print(f(1))\nmain() #-',
  ],
  [
    'py',
    'def f(x):\n  "exit(1) on input()"\n  return x\nwhile True: #-\n  x = input() #-\nif __name__ == "__main__": #-\n  pass #-',
  ],
  [
    'py',
    'def g(n):\n  return n\nN = g(3)\ndef f(x, m=N):\n  return x\nf = g(f)\ng(1) #-\nraise SystemExit #-',
  ],
  ['py', 'M = 5\ndef f(x):\n  return x % M\ndef menu():\n  return input(M)\nmenu() #-'],
  ['py', 'def f(x:\nprint(f(1))'],
  [
    'js',
    "const fs = require('fs');\nconst text = fs.readFileSync('/dev/stdin'); //-\nconst f = (text) => text;\nconsole.log(text); //-\nmodule.exports = { f };",
  ],
  [
    'js',
    'let seen;\nfunction start() { seen = 1; }\nstart();\nfunction f() { return seen; }\n[1].forEach(f); //-\nprocess.exit(0); //-',
  ],
])('in %s, only what tries the function is left out of %j', async (language, marked) => {
  const lines = marked.split('\n');
  const text = marked.replace(/ (#|\/\/)-$/gm, '');
  const trimmed = await withoutTrials(text, 'f', grammarOf(`a.${language}`), 'pass');
  expect(trimmed.unused).toEqual(lines.flatMap((line, at) => (line.endsWith('-') ? at + 1 : [])));
  expect(trimmed.text.split('\n').filter((_, at) => !lines[at].endsWith('-'))).toEqual(
    lines.filter((line) => !line.endsWith('-')),
  );
});
