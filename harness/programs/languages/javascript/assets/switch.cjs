// Goes after a source that holds many edits. See harness/source/repairs/schemata.ts.
// biome-ignore lint/correctness/noUnusedVariables: the source before it calls it.
function antlionAt(first, last) {
  antlionAt.state ??= require('node:fs').readFileSync('antlion-edit', 'utf8').split(' ').map(Number);
  const { state } = antlionAt;
  if (first !== last && --state[1] < 0) throw 'too many steps';
  return first <= state[0] && state[0] <= last;
}
