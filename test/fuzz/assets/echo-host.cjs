// Stands in for a warm host, and replies with the input of each run.
const { readFileSync } = require('node:fs');

const [inputPath] = process.argv.slice(-3);
let secret;
process.stdin.on('data', (bytes) => {
  const isRun = secret !== undefined && `${bytes}` === 'r';
  secret ??= `${bytes}`.trim();
  process.stdout.write(`${secret} ${isRun ? readFileSync(inputPath, 'utf8') : 'ready'}\n`);
});
