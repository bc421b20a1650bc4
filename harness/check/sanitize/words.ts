/** Words what the sanitizers found. */
import type { Program, UnsetRead } from '../../model/program.ts';
import type { Failure } from '../../model/result.ts';
import type { Place } from '../../model/trace.ts';
import type { Cause } from './sanitizers.ts';

const MAX_NAMED = 3;

export interface Worded {
  /** Follows "the program". */
  readonly clause: string;
  readonly found: Failure['sanitizer'];
}

export function worded(cause: Cause, { sources }: Program): Worded {
  const given = ({ file, line }: Place): Place => ({
    file: sources?.find(({ name }) => name === file)?.givenName ?? file,
    line,
  });
  const at = (place: Place): string => `${given(place).file}:${place.line}`;
  if ('what' in cause) {
    const { what, place, isUndefined } = cause;
    const clause = `${isUndefined ? 'has undefined behaviour' : 'stops'} at ${at(place)}: ${what}`;
    return { clause, found: { ...given(place), what } };
  }
  const what = 'uses memory that was never set';
  const named = ({ name, place }: UnsetRead): string => `\`${name}\` at ${at(place)}`;
  const [likeliest] = cause.reads;
  const hint = likeliest
    ? `, probably ${cause.reads.slice(0, MAX_NAMED).map(named).join(' or ')}`
    : cause.place
      ? `, which shows at ${at(cause.place)}`
      : ', such as an element of an array, a block from malloc, or a string without its final zero';
  const place = likeliest?.place ?? cause.place;
  const declared = likeliest?.declared && { declared: given(likeliest.declared) };
  return { clause: what + hint, found: place && { ...given(place), what: `it ${what}`, ...declared } };
}
