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
      remember();
      next?.focus();
    });
}

function sortBy(heading, sign = heading.getAttribute('aria-sort') === 'ascending' ? -1 : 1) {
  const table = heading.closest('table');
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
  button.addEventListener('click', () => {
    sortBy(button.parentElement);
    remember();
  });
}

/** Letters that Unicode does not take apart into a plain one and an accent. */
const PLAIN = { ł: 'l', ø: 'o', đ: 'd', ð: 'd', ħ: 'h', ı: 'i', ß: 'ss', æ: 'ae', œ: 'oe', þ: 'th' };
const APOSTROPHES = /['’‘ʼ`]/g;
/** These scripts put no space between words, so any letter may begin one. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]/u;

/** So that "jose" finds "José". */
function wordsOf(text) {
  const bare = text.toLowerCase().normalize('NFKD').replace(/\p{M}/gu, '');
  return bare.replace(/[^ -~]/g, (letter) => PLAIN[letter] ?? letter).match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** Each word after a space, so that "Ron" does not find "wrong". */
function searchable(row) {
  const texts = [];
  for (const walker = document.createTreeWalker(row, NodeFilter.SHOW_TEXT); walker.nextNode(); )
    texts.push(walker.currentNode.data);
  const text = texts.join(' ');
  return ` ${wordsOf(`${text} ${text.replace(APOSTROPHES, '')}`).join(' ')}`;
}

const search = document.getElementById('search');
const verdict = document.getElementById('verdict');
const gridRows = new Map(
  [...document.querySelectorAll('#rule-grid tbody tr')].map((row) => [row.dataset.student, row]),
);
const students = [...document.querySelectorAll('#class-table tbody tr')].map((row) => ({ row }));

function filter() {
  const typed = search.value.replace(APOSTROPHES, '').split(/\s+/);
  const words = typed
    .map((part) => wordsOf(part).join(' '))
    .map((word) => (UNSPACED.test(word) ? word : ` ${word}`));
  for (const student of students) {
    const { row } = student;
    student.text ??= searchable(row);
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

/** The view is kept in the page's entry of the history, so that Back returns to it. */
function remember() {
  const views = [...tables].map((table) => {
    const heading = table.querySelector('[aria-sort]');
    const sign = heading?.getAttribute('aria-sort') === 'ascending' ? 1 : -1;
    return { column: heading?.cellIndex, sign, whole: table.classList.contains('whole') };
  });
  history.replaceState({ search: search.value, verdict: verdict.value, views }, '');
}

function restore({ views, ...fields }) {
  [search.value, verdict.value] = [fields.search, fields.verdict];
  for (const [at, { column, sign, whole }] of views.entries()) {
    tables[at].classList.toggle('whole', whole);
    const heading = tables[at].tHead.rows[0].cells[column];
    if (heading) sortBy(heading, sign);
  }
  filter();
}

for (const [field, event] of [
  [search, 'input'],
  [verdict, 'change'],
]) {
  field.addEventListener(event, () => {
    filter();
    remember();
  });
}
// A link within the page makes a new entry.
addEventListener('hashchange', remember);
if (history.state?.views) restore(history.state);
document.querySelector('.filters').hidden = false;

function openMistake(hash) {
  if (!/^#mistake-\d+$/.test(hash)) return;
  for (const details of document.querySelectorAll(`${hash}, details:has(${hash})`)) details.open = true;
}

document.addEventListener('click', ({ target }) => openMistake(target.closest('a')?.hash ?? ''));
openMistake(location.hash);
