import picocolors from 'picocolors';

export type Style =
  'bold' | 'dim' | 'inverse' | 'red' | 'green' | 'yellow' | 'blue' | 'magenta' | 'cyan' | 'plain';
export type Painter = (style: Style, text: string) => string;

export function painter(colour: boolean): Painter {
  const { bold, dim, inverse, red, green, yellow, blueBright, magenta, cyan } =
    picocolors.createColors(colour);
  const strong = (paint: (text: string) => string) => (text: string) => bold(paint(text));
  const styles: Record<Style, (text: string) => string> = {
    bold,
    dim,
    inverse,
    red: strong(red),
    green: strong(green),
    yellow: strong(yellow),
    blue: strong(blueBright),
    magenta: strong(magenta),
    cyan,
    plain: String,
  };
  return (style, text) => text && styles[style](text);
}
