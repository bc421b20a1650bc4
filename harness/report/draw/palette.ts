/** Colours for pictures, each for a light and a dark background. */

import type { Tint } from '../../model/scene.ts';
import { type Markup, markup } from './markup.ts';

export type Colour = readonly [light: string, dark: string];

export const PALETTE = {
  paper: ['#ffffff', '#1b1e23'],
  board: ['#faf8f3', '#23272e'],
  fold: ['#e9e5db', '#15171b'],
  grid: ['#ddd8cb', '#383e48'],
  ink: ['#1f2328', '#e8eaed'],
  quiet: ['#636a73', '#a0a8b3'],
  expected: ['#0b7285', '#4fd1e0'],
  actual: ['#b5179e', '#ff8ae2'],
  hint: ['#7d848d', '#8b939e'],
} as const satisfies Record<string, Colour>;

const WHITE: Colour = ['#ffffff', '#ffffff'];
const BLACK: Colour = ['#1f2328', '#1f2328'];

/** A piece's own colour, and that of the label on it. */
export const TINT_COLOURS: Readonly<Record<Tint, { readonly body: Colour; readonly label: Colour }>> = {
  red: { body: ['#c92a2a', '#d13b3b'], label: WHITE },
  green: { body: ['#23773a', '#2a8443'], label: WHITE },
  blue: { body: ['#1c5fc4', '#2f6fd6'], label: WHITE },
  yellow: { body: ['#f7cb2d', '#f7cb2d'], label: BLACK },
  food: { body: ['#ffe3bd', '#5e4420'], label: PALETTE.ink },
  wall: { body: ['#525a65', '#6b7480'], label: WHITE },
  neutral: { body: ['#d3d8de', '#48505b'], label: PALETTE.ink },
};

/** Attributes that follow the viewer's theme. One that lacks `light-dark()` falls back on the light colour. */
export function painted(colours: { readonly fill?: Colour; readonly stroke?: Colour }): Markup {
  const used = Object.entries(colours);
  const plain = used.map(([name, [light]]) => markup`${name}="${light}" `);
  const themed = used.map(([name, [light, dark]]) => `${name}:light-dark(${light},${dark})`);
  return markup`${plain}style="${themed.join(';')}"`;
}
