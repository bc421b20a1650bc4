// Wrong on purpose, and only for `sight` and `breadcrumbs`: the line of sight is stopped by patrol routes,
// and the spectre takes the player's first visit to a cell, not the latest.
const [task, size, ...rest] = require('node:fs').readFileSync(0, 'utf8').trim().split('\n');
const map = rest.splice(0, Number(size.split(' ')[0]));

if (task === 'sight') {
  let [row, column] = rest[0].split(' ').map(Number);
  const angle = ((Number(rest[1]) % 8) * Math.PI) / 4;
  const line = [];
  do {
    line.push(`${row} ${column}`);
    row += Math.round(Math.sin(angle));
    column += Math.round(Math.cos(angle));
  } while (line.length < 5 && map[row]?.[column] === '0');
  console.log([line.length, ...line].join('\n'));
}

if (task === 'breadcrumbs') {
  const [spectre, index, , ...trail] = rest;
  const entry = trail.indexOf(spectre, Math.max(Number(index), 0));
  console.log(entry < 0 ? `${index}\n${spectre}` : `${entry}\n${trail[entry + 1] ?? spectre}`);
}
