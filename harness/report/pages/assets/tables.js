const collator = new Intl.Collator(undefined, { numeric: true, sensitivity: 'base' });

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
  if (/^#mistake-\d+$/.test(hash)) document.querySelector(hash)?.setAttribute('open', '');
}

document.addEventListener('click', ({ target }) => openMistake(target.closest('a')?.hash ?? ''));
openMistake(location.hash);
