/** As much of XML as Polygon writes: elements, attributes and text. It defines no entities, so none can blow up. */
import { UsageError } from '../../base/errors.ts';

export interface Element {
  readonly name: string;
  readonly attributes: ReadonlyMap<string, string>;
  readonly children: Element[];
  text: string;
}

const TOKEN =
  /<!--.*?-->|<\?.*?\?>|<!\[CDATA\[(.*?)\]\]>|<\/([\w:.-]+)\s*>|<([\w:.-]+)((?:\s+[\w:.-]+\s*=\s*(?:"[^"]*"|'[^']*'))*)\s*(\/?)>|([^<]+)/gsy;
const ENTITIES: Readonly<Record<string, string>> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

function unescaped(text: string): string {
  return text.replace(/&(?:(amp|lt|gt|quot|apos)|#(\d{1,7}|x[\da-fA-F]{1,6}));/g, (whole, name, number) => {
    const code = Number(`0${number}`);
    return ENTITIES[name] ?? (code <= 0x10ffff ? String.fromCodePoint(code) : whole);
  });
}

/** Gives the document, whose child is the root element. */
export function parseXml(text: string, source: string): Element {
  const document: Element = { name: '', attributes: new Map(), children: [], text: '' };
  const open = [document];
  let at = 0;
  const fail = (cause: string): never => {
    throw new UsageError(`${source}:${text.slice(0, at).split('\n').length}: ${cause}`);
  };
  for (const [whole, literal, closed, name, listed = '', isEmpty, plain = ''] of text.matchAll(TOKEN)) {
    const inner = open.at(-1) as Element;
    inner.text += literal ?? unescaped(plain);
    if (closed !== undefined && open.pop()?.name !== closed) fail(`</${closed}> closes nothing here`);
    if (name !== undefined) {
      const pairs = [...listed.matchAll(/([\w:.-]+)\s*=\s*(["'])(.*?)\2/gs)];
      const attributes = new Map(pairs.map(([, key = '', , value = '']) => [key, unescaped(value)]));
      const element = { name, attributes, children: [], text: '' };
      inner.children.push(element);
      if (!isEmpty) open.push(element);
    }
    at += whole.length;
  }
  if (at < text.length) fail('this is not XML that Polygon writes');
  return open.length > 1 ? fail(`<${open.at(-1)?.name}> is never closed`) : document;
}

/** The elements at a path such as `judging/testset`. */
export function select(from: Element | undefined, path: string): Element[] {
  return path
    .split('/')
    .reduce(
      (found, step) => found.flatMap(({ children }) => children.filter(({ name }) => name === step)),
      from ? [from] : [],
    );
}
