/** Reads a sanitizer's report: what happened, and on which line of the program's own. */
import { countEach } from '../../../base/lists.ts';
import type { Hazard } from '../../../model/program.ts';
import type { Place } from '../../../model/trace.ts';
import { PRELUDE } from './compile.ts';

export const FRAME_FORMAT = 'frame %s:%l';

const UNDEFINED = /:\d+(?::\d+)?: runtime error: (.{1,200})/;
const ADDRESS = /ERROR: AddressSanitizer: (?:attempting )?([\w-]{1,40})/;
const ASSERTION = /include\/c\+\+\/.*Assertion '(.{1,200})' failed/;
const UNCAUGHT = /terminate called after throwing an instance of '(.{1,100})'/;

/** By the sanitizer's name for it. Whatever is not here, such as a lack of memory, may not be the program's doing. */
const BAD_ACCESS: readonly (readonly [kind: RegExp, words: string])[] = [
  [/buffer-(over|under)flow|^unknown-crash/, 'outside an array'],
  [/use-after-free/, 'of memory that has been freed'],
  [/use-after-(scope|return)/, 'of a variable that no longer exists'],
  [/^(SEGV|BUS)$/, 'through an invalid pointer'],
];
const BAD_CALL: readonly (readonly [kind: RegExp, words: string])[] = [
  [/^double-free/, 'memory is freed twice'],
  [/^(bad-)?free$/, 'memory is freed that was not allocated'],
  [/param-overlap/, 'a copy is made between areas that overlap'],
  [/^negative-size-param/, 'a size is negative'],
  [/^new-delete-type-mismatch/, 'an object is deleted as another type, as for want of a virtual destructor'],
];

/** A path as a compiler or a sanitizer gives it: from the working folder, or in full. */
export function ownPlace(path: string, line: string, own: readonly string[]): Place | undefined {
  const inWork = path.replace(/\/\.(?=\/)/g, '').replace(/^\.\//, '');
  const file = own.find((name) => inWork === name || inWork.endsWith(`/work/${name}`));
  return file === undefined || Number(line) === 0 ? undefined : { file, line: Number(line) };
}

/** Those of the report's first stack, from the innermost. Later stacks say where memory came from. */
function ownFrames(report: string, own: readonly string[]): Place[] {
  const [stack = ''] = /(?:^frame .*\n?)+/m.exec(report) ?? [];
  return [...stack.matchAll(/^frame (.*):(\d+)$/gm)].flatMap(
    ([, path, line]) => ownPlace(path as string, line as string, own) ?? [],
  );
}

/** Where a stack runs out is chance, and the call that filled it is not. */
function commonest(frames: readonly Place[]): Place | undefined {
  const keyOf = ({ file, line }: Place): string => `${file}:${line}`;
  const counts = countEach(frames.map(keyOf));
  const often = frames.filter((frame) => 4 * (counts.get(keyOf(frame)) as number) >= frames.length);
  return often.sort((first, second) => first.line - second.line)[0];
}

function addressFault(kind: string, report: string, before: string): Omit<Hazard, 'place'> | undefined {
  const asserted = ASSERTION.exec(before)?.[1];
  if (kind === 'ABRT' && asserted) {
    const what = /size\(\)|_Nm/.test(asserted)
      ? 'an index lies outside a container'
      : /empty\(\)/.test(asserted)
        ? 'an element is taken from an empty container'
        : `a call breaks the library's condition ${asserted}`;
    return { what, isUndefined: true };
  }
  const uncaught = UNCAUGHT.exec(before)?.[1];
  if (kind === 'ABRT')
    return { what: uncaught ? `nothing catches ${uncaught}` : 'it aborts', isUndefined: false };
  if (kind === 'stack-overflow') return { what: 'the stack overflows', isUndefined: false };
  const access = BAD_ACCESS.find(([name]) => name.test(kind))?.[1];
  const what = access
    ? `a ${/^WRITE of|by a WRITE/m.test(report) ? 'write' : 'read'} ${access}`
    : BAD_CALL.find(([name]) => name.test(kind))?.[1];
  return what === undefined ? undefined : { what, isUndefined: true };
}

/** Nothing where no line of the program's own led to it. */
export function hazardIn(stderr: string, own: readonly string[]): Hazard | undefined {
  const found = UNDEFINED.exec(stderr) ?? ADDRESS.exec(stderr);
  if (!found) return undefined;
  const [before, report, said] = [
    stderr.slice(0, found.index),
    stderr.slice(found.index),
    found[1] as string,
  ];
  const frames = ownFrames(report, own);
  if (found[0].startsWith('ERROR')) {
    const fault = addressFault(said, report, before);
    const place = said === 'stack-overflow' ? commonest(frames) : frames[0];
    return fault && place && { ...fault, place };
  }
  const path = before.slice(before.lastIndexOf('\n') + 1);
  const place = ownPlace(path, found[0].split(':')[1] as string, own) ?? frames[0];
  // An address differs from run to run.
  const what = said.replace(/ (?:address )?0x[\da-f]+/g, ' an address');
  return place && !path.endsWith(PRELUDE) ? { what, place, isUndefined: true } : undefined;
}
