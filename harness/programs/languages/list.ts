/** The languages that Antlion finds by itself. A new one is a folder here and an item of this list. */
import { extensionOf } from '../../source/source.ts';
import type { Grammar } from '../../source/syntax.ts';
import type { Language } from '../toolchain/language.ts';
import type { ToolKind } from '../toolchain/tools.ts';
import { C } from './c/language.ts';
import { JAVA } from './java/language.ts';
import { JAVASCRIPT } from './javascript/language.ts';
import { PYTHON } from './python/language.ts';

export const LANGUAGES: readonly Language[] = [JAVA, C, PYTHON, JAVASCRIPT];

export const TOOLS: readonly ToolKind[] = LANGUAGES.flatMap(({ tools }) => tools);

const GRAMMAR_OF = new Map(LANGUAGES.flatMap(({ extensions }) => Object.entries(extensions)));
export const GRAMMARS: ReadonlySet<Grammar> = new Set(GRAMMAR_OF.values());

/** Without the `.txt` that Notepad or an upload form has added to the name of a source. */
export function sourceName(name: string): string {
  const bare = name.replace(/(\.txt){1,3}$/i, '');
  return GRAMMAR_OF.has(extensionOf(bare)) ? bare : name;
}

export function grammarOf(name: string): Grammar | undefined {
  return GRAMMAR_OF.get(extensionOf(sourceName(name)));
}

export function isSourceName(name: string): boolean {
  return grammarOf(name) !== undefined;
}
