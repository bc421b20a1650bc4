import { styleText } from 'node:util';

export type Style =
  'bold' | 'dim' | 'inverse' | 'red' | 'green' | 'yellow' | 'blue' | 'magenta' | 'cyan' | 'plain';
export type Painter = (style: Style, text: string) => string;

const FORMATS: Readonly<Record<Exclude<Style, 'plain'>, Parameters<typeof styleText>[0]>> = {
  bold: 'bold',
  dim: 'dim',
  inverse: 'inverse',
  red: ['bold', 'red'],
  green: ['bold', 'green'],
  yellow: ['bold', 'yellow'],
  blue: ['bold', 'blueBright'],
  magenta: ['bold', 'magenta'],
  cyan: 'cyan',
};

/** The caller has decided on `colour`, so the stream is not asked again. */
export function painter(colour: boolean): Painter {
  return (style, text) =>
    colour && style !== 'plain' && text !== ''
      ? styleText(FORMATS[style], text, { validateStream: false })
      : text;
}
