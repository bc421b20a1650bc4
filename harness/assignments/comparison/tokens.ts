/** An output as numbers, words and signs. */

export interface Token {
  readonly kind: 'number' | 'word' | 'mark' | 'sign';
  readonly text: string;
  /** The white space before it. */
  readonly gap: string;
}

/** A mark is punctuation. Other signs, such as the stars of a picture, go together as a word does. */
const TOKEN =
  /(\s*)(?:((?:(?<![\p{L}\d])-)?\d+(?:(?<!\d\.\d+)\.\d+(?!\.?\d))?(?:[eE][-+]?\d+)?)|([\p{L}\p{M}]+)|([.,:;!?=>()[\]"'])|((?:(?!-\d)[^\s\p{L}\p{M}\d.,:;!?=>()[\]"'])+|-))/guy;

export function tokensOf(output: string): Token[] {
  return [...output.matchAll(TOKEN)].map(([, gap = '', number, word, mark, sign = '']) => ({
    kind: number ? 'number' : word ? 'word' : mark ? 'mark' : 'sign',
    text: number ?? word ?? mark ?? sign,
    gap,
  }));
}

export const isNumber = ({ kind }: Token): boolean => kind === 'number';
export const isWord = ({ kind }: Token): boolean => kind === 'word';
export const textOf = ({ text }: Token): string => text;
