// Reads a count and so many numbers, and prints the largest sum of a run of them.
const [, ...numbers] = require('node:fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
let [best, run] = [numbers[0], 0];
for (const number of numbers) {
  run = Math.max(number, run + number);
  best = Math.max(best, run);
}
console.log(best);
