// Stands in for the supervisor, and replies with the input of the first run.
const reply = (text) => process.stdout.write(`${text}"done"\n`);
require('node:readline')
  .createInterface({ input: process.stdin })
  .on('line', (order) => reply(`${JSON.parse(order).runs[0].stdin}\n`));
reply('');
