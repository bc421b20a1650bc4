import type { Cell } from '../../harness/model/scene.ts';
import { signButton } from './controls.ts';
import { box, element } from './dom.ts';

type Keys = Readonly<Record<string, () => void>>;

const ARROWS = [
  { name: 'up', key: 'ArrowUp', sign: '↑', row: -1, column: 0 },
  { name: 'left', key: 'ArrowLeft', sign: '←', row: 0, column: -1 },
  { name: 'down', key: 'ArrowDown', sign: '↓', row: 1, column: 0 },
  { name: 'right', key: 'ArrowRight', sign: '→', row: 0, column: 1 },
] as const;

export interface Arrow extends Cell {
  readonly name: 'up' | 'left' | 'down' | 'right';
}

export function arrowKeys(go: (way: Arrow) => void): Keys {
  return Object.fromEntries(ARROWS.map((way) => [way.key, () => go(way)]));
}

/** The arrow keys, for a screen without a keyboard. */
export function arrowPad(go: (way: Arrow) => void): HTMLElement {
  return box(
    'pad',
    ARROWS.map((way) => signButton(way.sign, `Move ${way.name}`, () => go(way))),
  );
}

/** Keys that the focused control or the browser has a use for are left to it. */
export function onKeys(target: EventTarget, keys: Keys, signal: AbortSignal): void {
  const listener = (event: KeyboardEvent): void => {
    const action = keys[event.key.length === 1 ? event.key.toLowerCase() : event.key];
    // No letter means anything to a slider or a box for numbers.
    const inputs = /^\p{L}$/u.test(event.key) ? 'input:not([type=range], [type=number])' : 'input';
    const owners = `${inputs}, select:not([size]), textarea${event.key === ' ' ? ', button, summary, pre' : ''}`;
    const taken = event.target instanceof Element && event.target.matches(owners);
    if (!action || taken || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
  };
  target.addEventListener('keydown', listener as EventListener, { signal });
}

export function keyHelp(...entries: readonly (readonly [keys: string, does: string])[]): HTMLElement {
  const items = entries.map(([keys, does]) => {
    const caps = keys.split(' ').map((key) => element('kbd', {}, key));
    return element('li', {}, caps, ` ${does}`);
  });
  return element('ul', { className: 'keys', ariaLabel: 'Keys' }, items);
}
