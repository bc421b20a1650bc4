/** Elements from plain values. A string is always text, never markup. */

export type Child = Node | string | false | undefined | readonly Child[];
type Tag = keyof HTMLElementTagNameMap;
type Properties<Name extends Tag> = Partial<HTMLElementTagNameMap[Name]>;

function flattened(child: Child): (Node | string)[] {
  if (child instanceof Node || typeof child === 'string') return [child];
  return child ? child.flatMap(flattened) : [];
}

export function fill(parent: Element, ...children: Child[]): void {
  parent.replaceChildren(...flattened(children));
}

export function element<Name extends Tag>(
  name: Name,
  properties: Properties<Name> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Name] {
  const made = document.createElement(name);
  fill(made, children);
  return Object.assign(made, properties);
}

export function box(className: string, ...children: Child[]): HTMLDivElement {
  return element('div', { className }, children);
}

export function quiet(...children: Child[]): HTMLElement {
  return element('p', { className: 'quiet' }, children);
}

export function bullets(items: readonly Child[]): Child {
  const listed = items.map((item) => element('li', {}, item));
  return items.length > 0 && element('ul', {}, listed);
}

export function panel(title: string, ...children: Child[]): HTMLElement {
  return element('section', { className: 'card', ariaLabel: title }, element('h2', {}, title), children);
}

export function boardCard(...children: Child[]): HTMLElement {
  return element('section', { className: 'card board', ariaLabel: 'Board' }, children);
}

export function disclosure(summary: string, ...children: Child[]): HTMLDetailsElement {
  return element('details', {}, element('summary', {}, summary), box('stack', children));
}

export function notice(tone: 'good' | 'warn' | 'bad' | 'none', ...children: Child[]): HTMLElement {
  return box(`notice ${tone}`, children);
}

/** An empty box whose changes a screen reader speaks: at once for an alert, and in its turn for a status. */
export function spoken(role: 'status' | 'alert', className: string = ''): HTMLElement {
  return element('div', { role, className });
}

/** A block of text that the keyboard can scroll. */
export function listing(name: string, text: string = ''): HTMLPreElement {
  return element('pre', { role: 'region', ariaLabel: name, tabIndex: 0 }, text);
}

/** A few large numbers, each under its name. */
export function figures(values: Readonly<Record<string, string | number>>): HTMLElement {
  const pairs = Object.entries(values).map(([name, value]) =>
    box('', element('dt', { className: 'quiet' }, name), element('dd', {}, `${value}`)),
  );
  return element('dl', { className: 'figures' }, pairs);
}
