// Checks your program: node check.mjs PROGRAM. README.md says more.
import { fileURLToPath } from 'node:url';

function stop(message) {
  console.error(message);
  process.exit(2);
}

if (Number.parseInt(process.versions.node, 10) < 20)
  stop(`This needs Node.js 20 or later, and you have ${process.versions.node}.`);

import('./antlion/dist/kit/bundle/check.mjs').then(
  ({ main }) => main(fileURLToPath(new URL('.', import.meta.url))),
  () => stop('The folder "antlion" beside check.mjs is missing or damaged. Unpack the whole kit again.'),
);
