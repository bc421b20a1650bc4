/** HTML, SVG and XML in which every value is text unless it was itself built here. */
import { printable } from '../../base/text.ts';

export class Markup {
  readonly source: string;

  /** Only for source that we wrote: nothing here is escaped. */
  constructor(source: string) {
    this.source = source;
  }
}

export type Content = Markup | string | number | false | null | undefined | readonly Content[];

const ENTITIES: Readonly<Record<string, string>> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&#39;',
};

function escaped(text: string): string {
  // The two joiners are left alone: Persian and Indic names are spelled with them.
  return text
    .replace(/[^\u200c\u200d]+/gu, printable)
    .replace(/[\p{Cs}\ufffe\uffff]/gu, '\ufffd')
    .replace(/[&<>"']/g, (character) => ENTITIES[character] as string);
}

function render(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (typeof content === 'string') return escaped(content);
  if (typeof content === 'number') return String(Math.round(content * 1000) / 1000);
  return content ? content.map(render).join('') : '';
}

/** A template tag. Attribute values must be quoted; the template's own indentation is dropped. */
export function markup(parts: TemplateStringsArray, ...values: readonly Content[]): Markup {
  return new Markup(parts.map((part, index) => part.replace(/\n +/g, '\n') + render(values[index])).join(''));
}
