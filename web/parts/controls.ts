import { type Child, element } from './dom.ts';

export function button(label: Child, onclick: () => void, className: string = ''): HTMLButtonElement {
  return element('button', { type: 'button', className, onclick }, label);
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
  const select = element('select', { onchange: () => onchange(select.value) }, items);
  return select;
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
    onchange(input.valueAsNumber);
  };
  return input;
}

export function textBox(rows: number, value: string, oninput: () => void): HTMLTextAreaElement {
  return element('textarea', { rows, value, oninput, wrap: 'off', spellcheck: false, autocapitalize: 'off' });
}
