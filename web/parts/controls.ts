import { box, type Child, element } from './dom.ts';

export function button(label: Child, act: () => void, className: string = ''): HTMLButtonElement {
  const made = element('button', { type: 'button', className }, label);
  made.onclick = ({ detail }) => {
    // After a click with the mouse, Space belongs to the game again.
    if (detail > 0) made.blur();
    act();
  };
  return made;
}

/** A button whose face is a sign. */
export function signButton(sign: string, name: string, onclick: () => void): HTMLButtonElement {
  return Object.assign(button(sign, onclick, 'square'), { ariaLabel: name, title: name });
}

/** Unlike `disabled`, this keeps the focus of somebody who has just pressed the button. */
export function setUsable(control: HTMLElement, usable: boolean): void {
  control.ariaDisabled = String(!usable);
}

export function field(label: string, control: HTMLElement, className: string = ''): HTMLLabelElement {
  control.ariaLabel = label;
  return element('label', { className: `field ${className}` }, element('span', {}, label), control);
}

export function menu(
  options: readonly (readonly [value: string, label: string])[],
  onchange: (value: string) => void,
): HTMLSelectElement {
  const items = options.map(([value, label]) => new Option(label, value));
  const select = element('select', {}, items);
  let byPointer = false;
  select.onpointerdown = select.onkeydown = (event: Event) => {
    byPointer = event.type === 'pointerdown';
  };
  select.onchange = () => {
    // Whoever picks with the mouse means the next arrow key for the board, not for this menu.
    if (byPointer && select.size <= 1) select.blur();
    onchange(select.value);
  };
  return select;
}

interface Switch {
  readonly root: HTMLElement;
  set(index: number): void;
}

/** One of a few choices. These are buttons, because radios would take the arrow keys from a game. */
export function choiceSwitch(
  name: string,
  labels: readonly string[],
  onchange: (index: number) => void,
): Switch {
  const set = (chosen: number): void => {
    for (const [index, each] of buttons.entries()) each.ariaPressed = String(index === chosen);
  };
  const buttons: HTMLButtonElement[] = labels.map((label, index) =>
    button(label, () => {
      if (buttons[index]?.ariaPressed === 'true') return;
      set(index);
      onchange(index);
    }),
  );
  set(0);
  const group = Object.assign(box('switch', buttons), { role: 'group', ariaLabel: name });
  return { root: box('field', element('span', {}, name), group), set };
}

/** Whatever is typed, the value becomes a whole number within the limits. */
export function numberBox(
  value: number,
  { least, most }: { readonly least: number; readonly most: number },
  onchange: (value: number) => void,
): HTMLInputElement {
  const input = element('input', { type: 'number', min: `${least}`, max: `${most}`, value: `${value}` });
  input.onchange = () => {
    input.valueAsNumber = Math.min(most, Math.max(least, Math.round(input.valueAsNumber) || least));
    // Whoever clicks the box's own arrows means the next key for the board.
    if (byPointer) input.blur();
    onchange(input.valueAsNumber);
  };
  let byPointer = false;
  input.onpointerdown = input.onkeydown = (event: Event) => {
    byPointer = event.type === 'pointerdown';
  };
  input.onkeyup = ({ key }) => key === 'Enter' && input.blur();
  return input;
}

export function textBox(rows: number, value: string, oninput: (event: Event) => void): HTMLTextAreaElement {
  return element('textarea', { rows, value, oninput, wrap: 'off', spellcheck: false, autocapitalize: 'off' });
}
