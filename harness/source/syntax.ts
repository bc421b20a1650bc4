/** Syntax trees from tree-sitter, which is loaded on first use, within a budget that no source can outlast. */
import { readFile } from 'node:fs/promises';
import { setImmediate } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { gunzipSync } from 'node:zlib';
import type * as TreeSitter from 'web-tree-sitter';
import { failingAt } from '../base/errors.ts';
import { packagePath } from '../base/package.ts';
import type { Source } from './source.ts';

export interface Spelling {
  readonly not: string;
  readonly truths: readonly [yes: string, no: string];
  /** A statement that does nothing. */
  readonly nothing: string;
  /** Operators with other rivals than the usual ones. */
  readonly rivals: Readonly<Record<string, readonly string[]>>;
}

/** What lets a run choose one of the many edits in a source. */
export interface Switch {
  /** The function that says whether the chosen edit lies between two numbers. */
  readonly call: string;
  /** Its code, for the start or the end of the source. */
  readonly before?: string;
  readonly after?: string;
  readonly flags?: readonly string[];
}

/** What a repair needs of a language, beyond its spelling. */
export interface Idiom {
  /** Variables are declared with a type. */
  readonly isTyped?: boolean;
  /** Its widest type of whole numbers. */
  readonly widest?: string;
  /** What stands before `max` and `min`, where it has them without an import. */
  readonly maths?: string;
  /** Blocks are marked by their indentation. */
  readonly indents?: boolean;
  print(literal: string): string;
  printLine(variable: string, type: string): string;
  /** `number` tells the sources of one program apart. */
  switchIn(source: Source, number: number): Switch;
}

export interface Grammar {
  /** The build takes its `.wasm` file from the package `tree-sitter-NAME`. */
  readonly name: string;
  /** The types of node that are a string or a character. */
  readonly literals: readonly string[];
  /** The types of node that hold code which the grammar leaves unparsed, such as the body of a macro. */
  readonly unparsed?: readonly string[];
  /** How its language writes what an edit puts in, where that differs from Java. */
  readonly spelling?: Partial<Spelling>;
  readonly idiom?: Idiom;
  /** The text as the compiler sees it, with every line where it was. */
  readonly decode?: (text: string) => string;
}

/** Shared by the sources of one submission. Counts, so that the same sources are read alike on any machine. */
export interface Budget {
  /** Each is a hundred operations of the parser, or fifty nodes to read. Ordinary code takes about 14 to the KiB. */
  steps: number;
  /** A lexer that starts over at each unclosed comment takes few steps, but reads the text again and again. */
  characters: number;
}

export const newBudget = (): Budget => ({ steps: 40_000, characters: 80_000_000 });
export const grammarPath = (name: string): string => packagePath('dist/grammars', `${name}.wasm.gz`);

const CHUNK = 4096;
const NODES_PER_STEP = 50;
const STEPS_PER_TURN = 500;

let library: Promise<typeof TreeSitter> | undefined;
const languages = new Map<string, Promise<TreeSitter.Language>>();

async function loadLibrary(): Promise<typeof TreeSitter> {
  // V8 would optimise a grammar's huge lexer at once, which costs five times what parsing a submission does.
  setFlagsFromString(`--wasm-tiering-budget=${2 ** 31 - 1}`);
  const loaded = await import('web-tree-sitter');
  await loaded.Parser.init();
  return loaded;
}

async function parserFor({ name }: Grammar): Promise<TreeSitter.Parser> {
  library ??= loadLibrary();
  const { Language, Parser } = await library;
  const path = grammarPath(name);
  const language =
    languages.get(name) ??
    readFile(path).then((packed) => Language.load(gunzipSync(packed)), failingAt(path));
  languages.set(name, language);
  const loaded = await language;
  return new Parser().setLanguage(loaded);
}

/** What `read` makes of the tree, which is freed afterwards; nothing when the budget runs out. */
export async function withTree<Value>(
  text: string,
  grammar: Grammar,
  budget: Budget,
  read: (tree: TreeSitter.Tree) => Value,
): Promise<Value | undefined> {
  const isSpent = (): boolean => budget.steps <= 0 || budget.characters <= 0;
  const chunkAt = (offset: number): string => {
    const chunk = isSpent() ? '' : text.slice(offset, offset + CHUNK);
    budget.characters -= chunk.length;
    return chunk;
  };
  const progressCallback = (): boolean => --budget.steps % STEPS_PER_TURN === 0 || isSpent();
  const parser = await parserFor(grammar);
  let tree: TreeSitter.Tree | null = null;
  try {
    // A parse that was cut short goes on where it stopped, after the other submissions have had a turn.
    while (!tree && !isSpent()) {
      tree = parser.parse(chunkAt, null, { progressCallback });
      if (!tree) await setImmediate();
    }
    if (tree) budget.steps -= Math.ceil(tree.rootNode.descendantCount / NODES_PER_STEP);
    return tree && !isSpent() ? read(tree) : undefined;
  } finally {
    tree?.delete();
    parser.delete();
  }
}
