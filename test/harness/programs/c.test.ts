import { expect } from 'vitest';
import { describeWithEach, testWith } from '../../support/tools.ts';
import { breachesOf, expectBothWays, sharedRunner } from './support.ts';

const DOUBLE = 'int n; scanf("%d", &n); printf("%d", 2 * n);';
const program = (body, head = '', main = 'int main()') =>
  `#include <stdio.h>\n${head}\n${main} {\n${body}\n}\n`;

/** Each prints 42 for 21, as C and as C++, with a breach that says this. */
const HABITS = {
  'void main': [program(`${DOUBLE} if (n) return; puts("late");`, '', 'void main(void)'), 'void main'],
  'conio.h': [
    program(`clrscr(); ${DOUBLE} while (!_kbhit()); while (getch() != 27);`, '#include <conio.h>'),
    /conio\.h[\s\S]*getch/,
  ],
  'windows.h': [
    program(
      `SetConsoleOutputCP(CP_UTF8); HANDLE h = GetStdHandle(STD_OUTPUT_HANDLE); SetConsoleTextAttribute(h, FOREGROUND_RED); DWORD d = 9000; Sleep(d); ${DOUBLE}`,
      '#include <Windows.h>',
    ),
    /Windows\.h[\s\S]*Sleep/,
  ],
  'a project of Visual Studio': [
    program(
      '__int64 n; scanf_s("%I64d", &n); printf_s(_T("%I64d"), 2 * n); mkdir("a"); return _access("a", 0);',
      '#include "stdafx.h"\n#include <tchar.h>\n#include <io.h>\n#include <direct.h>\n#include <process.h>',
      'int _tmain(int argc, _TCHAR *argv[])',
    ),
    /_tmain[\s\S]*stdafx\.h/,
  ],
  'the sizes of scanf_s': [
    program(`char c, a[3], b[9]; int n, m; scanf_s("%c%d", &c, 1, &m);
      sscanf_s("x abc% ]7 2", "%*s %s%*c%% %[]7] %d", a, (unsigned)sizeof a, b, 9, &n); printf("%d", n * (10 * (c - 48) + m) * (a[2] == 0) * (b[1] == 55));`),
    'sscanf_s',
  ],
  'the other safe functions': [
    program(
      `FILE *f; char a[9], b[9], *rest; errno_t e = fopen_s(&f, "none", "r"); gets_s(a, 9); strcpy_s(b, 9, "4"); strcat_s(b, _countof(b), a);
      strncpy_s(a, 3, b, _TRUNCATE); sprintf_s(b, 9, "%s,", a); _itoa_s(24, a, 9, 10); if (e && !strcmp(_strrev(a), strtok_s(b, ",", &rest))) puts(b);`,
      '#include <string.h>',
    ),
    'strcpy_s',
  ],
  'a pause': [program(`system("cls"); ${DOUBLE} system("PAUSE");`, '#include <stdlib.h>'), /cls[\s\S]*pause/],
  'a loop that waits for Enter': [program(`${DOUBLE} while (getchar() != '\\n');`), 'Waits for a key'],
  'a header in capitals': [program(DOUBLE, '#include <Stdlib.H>'), 'Includes Stdlib.H'],
  'a header of its own in another case': [
    program('printf("%d", N);', '#include "Lib\\Two.H"'),
    'the file is called lib/two.h',
  ],
  'a missing #include': [program('printf("%d", INT_MAX / 51130563);'), 'without the #include'],
};

/** These too print 42, and are no breach. */
const PLAIN = {
  'old.c':
    'twice(n) { return 2 * n; }\nmain() { int n, *p = malloc(9); scanf("%d", &n); printf("%d", twice(n)); }',
  'sort.c': program(
    'int a[] = {2, 4}; qsort(a, 2, sizeof *a, down); printf("%d%d", a[0], a[1]);',
    '#include <stdlib.h>\nint down(int *a, int *b) { return *b - *a; }',
  ),
  'wide.c': program('char a[] = "x 21"; strtok(a, " "); printf("%.0f", 2 * atof(strtok(NULL, " ")));'),
  'inline.c': program(
    'int (*volatile f)(int) = twice; printf("%d", f(21));',
    'inline int twice(int n) { return 2 * n; }',
  ),
  'names.c': program('printf("%d", nullptr + true);', 'enum bool { false, true }; int nullptr = 41;'),
  'old.cpp': program(
    'int concept = 42; std::random_shuffle(&concept, &concept); printf("%d", concept);',
    '#include <algorithm>',
    'main()',
  ),
  'cpp17.cpp': program('std::optional<int> requires = 42; printf("%d", *requires);', '#include <optional>'),
  'cpp23.cpp': program('printf("%d", 42 * std::string("ab").contains(\'a\'));', '#include <string>'),
  'method.cpp': program('Game().main();', 'struct Game { void main() { puts("42"); return; } };'),
  'portable.c': program(
    `${DOUBLE}\n#ifdef _WIN32\nsystem("pause"); getch();\n#endif`,
    '#ifdef _WIN32\n#include <conio.h>\n#endif',
  ),
  'flush.c': program(`ungetc(10, stdin); while (getchar() != '\\n'); ${DOUBLE}`),
};

describeWithEach('gcc', () => {
  const { open, ready } = sharedRunner();
  const cTest = testWith('gcc', 'g++');

  for (const [name, [text, breach]] of Object.entries(HABITS)) {
    for (const file of ['main.c', 'main.cpp']) {
      cTest(`${file} runs with ${name}`, async () => {
        const built = await ready({ [file]: text, 'lib/two.h': '#define N 42' });
        await expectBothWays(built, '42');
        expect(breachesOf(built)).toMatch(breach);
      });
    }
  }

  for (const [file, text] of Object.entries(PLAIN)) {
    cTest(`${file} runs as it is`, async () => {
      const built = await ready({ [file]: text });
      await expectBothWays(built, '42');
      expect(built.notes()).toEqual([]);
    });
  }

  cTest('C++ has the forms without a size, and a lambda in void main keeps its return', async () => {
    const body =
      'char a[9], b[9]; [&] { strcpy_s(a, "4"); return; }(); strcat_s(a, "2"); sprintf_s(b, "%s", a); puts(b);';
    await expectBothWays(await ready({ 'a.cpp': program(body, '', 'void main()') }), '42');
  });

  cTest('a function of its own comes before a stand-in of the same name', async () => {
    const built = await ready({
      'a.c': program('printf("%d", itoa());', 'int itoa(void);'),
      'b.c': 'int itoa(void) { return 42; }',
    });
    await expectBothWays(built, '42');
    expect(built.notes()).toEqual([]);
  });

  cTest('the error that is shown is the one that no dialect and no stand-in mends', async () => {
    const text = program(
      'std::string("ab").contains(\'a\'); getch();\nmisspelt();',
      '#include <conio.h>\n#include <string>',
    );
    const { messages } = await open({ 'a.cpp': text });
    expect(messages.match(/.*error.*/g)).toEqual([expect.stringMatching(/a.cpp:6:1: .*misspelt/)]);
  });

  cTest('a path in a macro is served, even beside what the grammar cannot parse', async () => {
    const head = '#define IN "C:\\\\me\\\\input.txt"\n#define BEGIN {\nvoid f() BEGIN }';
    await expectBothWays(await ready({ 'a.c': program(`freopen(IN, "r", stdin); ${DOUBLE}`, head) }), '42');
  });

  cTest('a header that nobody has is named as it was written', async () => {
    expect((await open({ 'a.c': program('', '#include "Lost.h"') })).messages).toContain('Lost.h');
  });
});
