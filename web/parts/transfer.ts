import { button } from './controls.ts';
import { element } from './dom.ts';

const MOST_MIB = 4;
const FLASH_MS = 1500;

/** Where the clipboard is refused, as on a plain http site, the text is shown selected instead. */
export function copyButton(label: string, text: () => string): HTMLButtonElement {
  const copy = async (): Promise<void> => {
    try {
      if (text() !== '') await navigator.clipboard.writeText(text());
      made.textContent = text() === '' ? 'Nothing to copy' : 'Copied';
      setTimeout(() => made.replaceChildren(label), FLASH_MS);
    } catch {
      const shown = element('textarea', {
        value: text(),
        readOnly: true,
        ariaLabel: 'Selected: now copy it',
      });
      const wrapper = element('label', { className: 'field whole' }, shown.ariaLabel ?? '', shown);
      shown.onblur = () => wrapper.remove();
      made.after(wrapper);
      shown.focus();
      shown.select();
    }
  };
  const made = Object.assign(button(label, copy), { ariaLive: 'polite' });
  return made;
}

export function saveText(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'text/plain' }));
  element('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export interface FileTaker {
  take(text: string, name: string): void;
  refuse(cause: string): void;
}

function read(file: File, { take, refuse }: FileTaker): void {
  if (file.size > MOST_MIB * 2 ** 20) {
    refuse(`${file.name}: larger than the limit of ${MOST_MIB} MiB`);
    return;
  }
  // Unlike `file.text()`, this heeds a byte-order mark.
  const reader = new FileReader();
  reader.onload = () => take(reader.result as string, file.name);
  reader.onerror = () => refuse(`${file.name}: cannot be read`);
  reader.readAsText(file);
}

/** Kept for good, since a browser may collect an element while its dialog is open. */
const input = element('input', { type: 'file' });

export function chooseFile(taker: FileTaker): void {
  input.value = '';
  input.onchange = () => input.files?.[0] && read(input.files[0], taker);
  input.click();
}

export function takeDroppedFiles(taker: FileTaker, signal: AbortSignal): void {
  const handle = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    const [file] = event.dataTransfer.files;
    if (event.type === 'drop' && file) read(file, taker);
  };
  addEventListener('dragover', handle, { signal });
  addEventListener('drop', handle, { signal });
}
