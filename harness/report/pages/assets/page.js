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

// Paper cannot be clicked open.
addEventListener('beforeprint', () => {
  const closed = [...document.querySelectorAll('details:not([open])')];
  const setOpen = (open) => {
    for (const details of closed) details.open = open;
  };
  setOpen(true);
  addEventListener('afterprint', () => setOpen(false), { once: true });
});
