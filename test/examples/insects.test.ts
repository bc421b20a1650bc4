import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { packagePath } from '../../harness/base/package.ts';
import { WORKED } from '../support/insects.ts';
import { scratch } from '../support/scratch.ts';
import { testWith } from '../support/tools.ts';

const LANGUAGES = {
  java: { tools: ['java'], file: 'Main.java', build: ['javac', '-d', '.'], run: () => ['java', 'Main'] },
  javascript: { tools: [], file: 'main.cjs', run: (source) => [process.execPath, source] },
  python: { tools: ['python'], file: 'main.py', run: (source) => ['python3', source] },
  cpp: { tools: ['g++'], file: 'main.cpp', build: ['g++'], run: () => ['./a.out'] },
  c: { tools: ['gcc'], file: 'main.c', build: ['gcc'], run: () => ['./a.out'] },
};

/** Builds a sample, and gives a way to run it on the standard streams and then on files. */
function prepare(verdict, language) {
  const { file, build, run } = LANGUAGES[language];
  const source = packagePath('examples/insects', verdict, language, file);
  const cwd = scratch();
  const start = ([command, ...args], input) => execFileSync(command, args, { cwd, input, encoding: 'utf8' });
  if (build) start([...build, source]);
  return {
    onStreams: (input) => start(run(source), input),
    onFiles: (input) => {
      writeFileSync(join(cwd, 'input.txt'), input);
      expect(start(run(source))).toBe('');
      return readFileSync(join(cwd, 'output.txt'), 'utf8');
    },
  };
}

// One process a case is slow, so the long series of ties and of bad positions are thinned out.
const CASES = WORKED.filter(
  ({ name }, index) => !/^direction-priority| at -?\d/.test(name) || index % 5 === 0,
);

for (const [language, { tools }] of Object.entries(LANGUAGES)) {
  testWith(...tools)(`right/${language} gives the worked answers, on streams and on files`, () => {
    const program = prepare('right', language);
    expect(program.onStreams(CASES[0].input)).toBe(CASES[0].output);
    for (const { name, input, output } of CASES) expect(program.onFiles(input), name).toBe(output);
  });
}

for (const [language, exposedBy, wrongLine] of [
  ['java', 'kill: a grasshopper lands on a foe', 'Red Grasshopper East 3'],
  ['javascript', 'entity-checks: insect at 0 1', 'Red Ant North 0'],
  ['python', 'turn-order: one that died is gone', 'Blue Ant East 0'],
]) {
  testWith(...LANGUAGES[language].tools)(`wrong/${language} makes the mistake that it says it makes`, () => {
    const program = prepare('wrong', language);
    expect(program.onStreams(CASES[0].input)).toBe(CASES[0].output);
    expect(program.onFiles(WORKED.find(({ name }) => name === exposedBy).input)).toContain(wrongLine);
  });
}
