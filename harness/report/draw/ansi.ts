const CODES = {
  bold: '1',
  dim: '2',
  inverse: '7',
  red: '1;31',
  green: '1;32',
  yellow: '1;33',
  blue: '1;94',
  magenta: '1;35',
  cyan: '36',
  plain: '',
} as const;

export type Style = keyof typeof CODES;
export type Painter = (style: Style, text: string) => string;

export function painter(colour: boolean): Painter {
  return (style, text) =>
    colour && style !== 'plain' && text !== '' ? `\u001b[${CODES[style]}m${text}\u001b[0m` : text;
}
