// Heroes, half done: two tasks have a mistake each, and the other two are not written.
const [task, ...lines] = require('node:fs').readFileSync(0, 'utf8').trim().split('\n');
const answer = [];

if (task === 'preset') {
  const offers = lines.slice(1).map((line) => line.split(' '));
  offers.sort((one, other) => other[2] / other[3] - one[2] / one[3]);
  let left = Number(lines[0]);
  for (const [type, , , cost] of offers) {
    const count = Math.min(11, Math.floor(left / cost));
    left -= count * cost;
    // Mistake: a column has only 21 cells.
    for (let made = 0; made < count; made++) answer.push(`${type} 1 ${answer.length}`);
  }
} else if (task === 'targets') {
  // Mistake: cover is ignored.
  for (const line of lines) if (line.endsWith(' alive')) answer.push(line.replace(' alive', ''));
} else {
  throw new Error(`${task} is not written yet`);
}

console.log([answer.length, ...answer].join('\n'));
