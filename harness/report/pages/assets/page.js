async function copyInput(button) {
  const code = button.closest('.input').querySelector('code');
  try {
    await navigator.clipboard.writeText(code.textContent);
    button.textContent = 'Copied';
  } catch {
    getSelection().selectAllChildren(code);
    button.textContent = 'Selected: now copy it';
  }
  button.addEventListener('blur', () => button.replaceChildren('Copy'), { once: true });
}

for (const button of document.querySelectorAll('[data-copy]')) {
  button.hidden = false;
  button.addEventListener('click', () => copyInput(button));
}

// Without scripts, the steps stand one under the other.
for (const steps of document.querySelectorAll('.steps')) {
  const items = [...steps.querySelector('ol').children];
  let shown = 0;
  const move = (by) => {
    shown = Math.max(0, Math.min(items.length - 1, shown + by));
    for (const [at, item] of items.entries()) item.hidden = at !== shown;
    steps.querySelector('output').value = `Step ${shown + 1} of ${items.length}`;
  };
  for (const button of steps.querySelectorAll('[data-move]'))
    button.addEventListener('click', () => move(Number(button.dataset.move)));
  steps.querySelector('.caption').hidden = false;
  move(0);
}

// Paper cannot be clicked open.
addEventListener('beforeprint', () => {
  const closed = [...document.querySelectorAll('details:not([open])')];
  const setOpen = (open) => {
    for (const details of closed) details.open = open;
  };
  setOpen(true);
  addEventListener('afterprint', () => setOpen(false), { once: true });
});
