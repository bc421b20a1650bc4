/** Words what the sanitizers found. */
import type { Game } from '../../model/game.ts';
import type { Program, UnsetRead } from '../../model/program.ts';
import type { Failure } from '../../model/result.ts';
import type { Place } from '../../model/trace.ts';
import type { Cause } from './sanitizers.ts';

const MAX_NAMED = 3;
/** A longer input would drown its note. */
const MAX_INPUT = 300;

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

/** One of the assignment's own tests may be secret, so it is only named. */
export function noteOn(game: Game, input: string, clause: string): string {
  const test = game.tests?.get(input)?.name;
  const shown =
    input.length > MAX_INPUT
      ? `that begins ${JSON.stringify(input.slice(0, MAX_INPUT))}`
      : JSON.stringify(input.replace(/\n$/, ''));
  return `On the ${test === undefined ? `input ${shown}` : `test ${test}`} the answer is right, but the program ${clause}. Another compiler may give another answer.`;
}
