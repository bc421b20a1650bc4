/** Follows a page of the manual as a reader would, in a folder where the README's install step has been taken. */
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect } from 'vitest';
import { packagePath } from '../../harness/base/package.ts';
import { insects } from '../../properties/insects/game.ts';
import { blocksOf, shell } from './guide.ts';
import { worksheetOf } from './sites.ts';
import { zipOf } from './zip.ts';

/** As paths from docs/. */
export const PAGES = ['../README.md', ...readdirSync(packagePath('docs'), { recursive: true })].filter(
  (name) => name.endsWith('.md'),
);

/** They lean most on what is shipped, and so are followed in an install. The other pages are followed in a clone. */
export const PAGES_FOR_INSTALL = [PAGES[0], 'modules.md'];

/** The README's lines that install the package named by `$ANTLION`, put it on the path, and copy the examples. */
export const [INSTALL, ON_PATH, COPY_EXAMPLES] = blocksOf(PAGES[0])
  .find(({ code }) => code.includes('$ANTLION'))
  .code.split('\n');

/** The bisection needs a repository, and is run by the tests of `diff`. */
const isRunnable = (line) => /(?<!run )\bantlion |^node /.test(line);

/**
 * What a page asks for, in order: a file to save, or commands with the output that is shown right below them. Output may
 * also name its own command, as "An extract from `COMMAND`:".
 */
export function stepsOn(page) {
  const blocks = blocksOf(page);
  return blocks.flatMap(({ prose, language, code }, at) => {
    const [, file] = /Save this as\s+`([^`]+)`:\s*$/.exec(prose) ?? [];
    if (file) return { file, code };
    const [, command] = /An extract from\s+`([^`]+)`:\s*$/.exec(prose) ?? [];
    if (command) return { commands: [command], shown: code };
    const commands = language === 'sh' ? code.split('\n').filter(isRunnable) : [];
    const next = blocks[at + 1];
    const shown = next?.language === 'text' && next.prose.trim() === '' ? next.code : '';
    return commands.length > 0 ? { commands, shown } : [];
  });
}

function write(folder, name, content) {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), content);
}

/** What the manual takes a reader to have: a solution, three samples, two downloads from Moodle, and a case of two games. */
export async function writeOwnFiles(folder) {
  const half = (formula) =>
    `const n = Number(require('node:fs').readFileSync(0, 'utf8'));\nconsole.log(${formula});\n`;
  const files = {
    'solution.c': '#include <stdio.h>\nint main(void) { int n; scanf("%d", &n); printf("%d\\n", n / 2); }\n',
    ...Object.fromEntries([3, 40, 77].map((n, at) => [`samples/${at + 1}.in`, `${n}\n`])),
    'moodle.zip': await zipOf({
      'sample ann_1_assignsubmission_file/half.js': half('n >> 1'),
      'sample bob_2_assignsubmission_file/half.js': half('Math.round(n / 2)'),
    }),
    'worksheet.csv': worksheetOf([
      [1, 'sample ann'],
      [2, 'sample bob'],
    ]),
    'input.txt': insects.examples[1],
    'huluwa.log': '0 0\n',
  };
  for (const [name, content] of Object.entries(files)) write(folder, name, content);
}

/** Each line that is shown must have been printed. "…" stands for the rest of a line, or for other lines. */
function expectShown(shown, printed) {
  const lines = printed.split('\n');
  const wasPrinted = (line) =>
    line.endsWith('…') ? lines.some((each) => each.startsWith(line.slice(0, -1))) : lines.includes(line);
  const missing = shown.split('\n').filter((line) => !['', '…'].includes(line.trim()) && !wasPrinted(line));
  expect(missing, printed).toEqual([]);
}

export function follow(page, folder) {
  // A page shows what a reader sees who starts with it, and the cases that another page saved would change the counts.
  rmSync(join(folder, 'corpus'), { recursive: true, force: true });
  for (const { file, code, commands, shown } of stepsOn(page)) {
    if (file) {
      write(folder, file, code);
      continue;
    }
    // The search for the faulty line is the dearest part of a check, so it runs only where a page shows what it finds.
    const env = { ANTLION_LOCATE: shown.includes('mends it') ? 'on' : 'off' };
    const printed = commands.map((line, at) => {
      const { status, said } = shell(`${ON_PATH}\n${line}`, folder, env);
      const findsFault = line.includes('/wrong/') || (at === commands.length - 1 && shown.includes('✗'));
      expect(status, `${line}\n${said}`).toBe(findsFault ? 1 : 0);
      return said;
    });
    expectShown(shown, printed.join(''));
  }
}
