const collator = new Intl.Collator(undefined, { numeric: true, sensitivity: 'base' });

/** Sorting and searching go over every row, but laying out a thousand of them would make both sluggish. */
const FIRST_ROWS = 150;

function showFirstRows(table) {
  const matching = [...table.tBodies[0].rows].filter((row) => !row.hidden);
  const most = table.classList.contains('whole') ? matching.length : FIRST_ROWS;
  for (const [index, row] of matching.entries()) row.classList.toggle('later', index >= most);
  const button = table.closest('section').querySelector('.more');
  button.hidden = matching.length <= most;
  button.textContent = `The first ${most} are shown. Show all ${matching.length}`;
}

const tables = document.querySelectorAll('.sortable');
for (const table of tables) {
  showFirstRows(table);
  table
    .closest('section')
    .querySelector('.more')
    .addEventListener('click', () => {
      const next = table.querySelector('.later:not([hidden]) a');
      table.classList.add('whole');
      showFirstRows(table);
      next?.focus();
    });
}

function sortBy(heading) {
  const table = heading.closest('table');
  const sign = heading.getAttribute('aria-sort') === 'ascending' ? -1 : 1;
  for (const other of heading.parentElement.cells) other.removeAttribute('aria-sort');
  heading.setAttribute('aria-sort', sign > 0 ? 'ascending' : 'descending');
  const keyed = [...table.tBodies[0].rows].map((row) => {
    const { dataset, textContent } = row.cells[heading.cellIndex];
    return { row, key: dataset.sort === undefined ? textContent : Number(dataset.sort) };
  });
  keyed.sort((a, b) => sign * (typeof a.key === 'number' ? a.key - b.key : collator.compare(a.key, b.key)));
  table.tBodies[0].replaceChildren(...keyed.map(({ row }) => row));
  showFirstRows(table);
}

for (const button of document.querySelectorAll('.sortable thead button')) {
  button.addEventListener('click', () => sortBy(button.parentElement));
}

/** So that "jose" finds "José". */
function searchable(text) {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
}

const search = document.getElementById('search');
const verdict = document.getElementById('verdict');
const gridRows = new Map(
  [...document.querySelectorAll('#rule-grid tbody tr')].map((row) => [row.dataset.student, row]),
);
const students = [...document.querySelectorAll('#class-table tbody tr')].map((row) => ({ row }));

function filter() {
  const words = searchable(search.value).split(/\s+/);
  for (const student of students) {
    const { row } = student;
    student.text ??= searchable([...row.cells].map((cell) => cell.textContent).join(' '));
    const hasVerdict = verdict.value === '' || verdict.value === row.dataset.verdict;
    row.hidden = !hasVerdict || !words.every((word) => student.text.includes(word));
    gridRows.get(row.dataset.student)?.toggleAttribute('hidden', row.hidden);
  }
  for (const table of tables) showFirstRows(table);
  const shown = students.filter(({ row }) => !row.hidden).length;
  for (const status of document.querySelectorAll('[data-shown]')) {
    status.textContent =
      shown === students.length ? '' : `${shown} of ${students.length} students match the search.`;
  }
}

search.addEventListener('input', filter);
verdict.addEventListener('change', filter);
document.querySelector('.filters').hidden = false;

function openMistake(hash) {
  if (!/^#mistake-\d+$/.test(hash)) return;
  for (const details of document.querySelectorAll(`${hash}, details:has(${hash})`)) details.open = true;
}

document.addEventListener('click', ({ target }) => openMistake(target.closest('a')?.hash ?? ''));
openMistake(location.hash);
