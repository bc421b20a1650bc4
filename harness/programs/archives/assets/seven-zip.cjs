// Runs 7-Zip's WebAssembly build on the archive that is open as standard input. It is shown no other file,
// and what it unpacks goes to standard output, so no entry can reach the disk.
const { fstatSync, readSync, writeSync } = require('node:fs');
const sevenZip = require('7z-wasm');

sevenZip({ stdin: () => null }).then(({ FS, callMain }) => {
  FS.writeFile('/archive', '');
  const { node } = FS.lookupPath('/archive');
  node.usedBytes = fstatSync(0).size;
  node.stream_ops = {
    ...node.stream_ops,
    read: (_, heap, offset, length, position) => readSync(0, heap, offset, length, position),
  };
  // The default takes one byte at a time, and reads it as text.
  const output = FS.getStream(1);
  output.stream_ops = {
    ...output.stream_ops,
    write: (_, heap, offset, length) => writeSync(1, heap, offset, length),
  };
  try {
    process.exitCode = callMain([...process.argv.slice(2), '/archive']);
  } catch (error) {
    // This build cannot catch the exceptions by which 7-Zip gives up on a damaged archive.
    if (typeof error !== 'number' && !(error instanceof WebAssembly.RuntimeError)) throw error;
    writeSync(2, 'ERROR: gave up\n');
    process.exitCode = 2;
  }
});
