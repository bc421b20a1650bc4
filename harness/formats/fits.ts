/** Whether a text is a value of a field. */
import { plural } from '../base/text.ts';
import { boundsOf } from './evaluate.ts';
import type { Field } from './format.ts';
import type { Frame } from './input.ts';
import { isNumeral, numeralOf, placesIn, unitsOf } from './numbers.ts';

const MAX_DIGITS = 1300;
const MAX_QUOTED = 40;

export function quoted(text: string): string {
  return JSON.stringify(text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED)}…` : text);
}

const span = (low: unknown, high: unknown): string => (low === high ? `${low}` : `from ${low} to ${high}`);

function unmet(field: Field, text: string, frame: Frame): string | undefined {
  if (field.kind === 'choice')
    return field.words.includes(text) ? undefined : field.words.map(quoted).join(' or ');
  if (field.kind === 'pattern')
    return field.pattern.test(text) ? undefined : `text that matches ${field.pattern.source.slice(4, -2)}`;
  const bounds = boundsOf(field, frame);
  const isOutside = (value: bigint): boolean => !!bounds && (value < bounds.low || value > bounds.high);
  if (field.kind !== 'number') {
    const characters = [...text];
    const stranger = characters.find((each) => !field.characters.includes(each));
    if (stranger !== undefined) return `a ${field.kind} without ${quoted(stranger)}`;
    return isOutside(BigInt(characters.length))
      ? `a ${field.kind} whose length is ${span(bounds?.low, bounds?.high)}`
      : undefined;
  }
  const [least, most] = field.places;
  if (text.length > MAX_DIGITS || !isNumeral(text) || placesIn(text) < least || placesIn(text) > most)
    return most === 0
      ? `a whole number${/^0\d+$/.test(text) ? ' (bounds such as 01..12 allow a zero in front)' : ''}`
      : `a number with ${least < most ? `${least} to ` : ''}${plural(most, 'place')}`;
  return bounds && isOutside(unitsOf(text, most))
    ? span(numeralOf(bounds.low, field.places), numeralOf(bounds.high, field.places))
    : undefined;
}

export function isExcluded({ excluded, kind }: Field, text: string): boolean {
  const isEqual = (each: string): boolean =>
    kind === 'number' && `${each}${text}`.includes('.') && Number(each) === Number(text);
  return excluded.some((each) => each === text || isEqual(each));
}

/** Whether it would fit if the field were wider. */
export function hasShape({ kind }: Field, text: string): boolean {
  return kind === 'number'
    ? text.length <= MAX_DIGITS && isNumeral(text)
    : kind === 'line' || (kind !== 'choice' && text !== '');
}

/** What it has to be instead, or undefined where it fits. */
export function misfit(field: Field, text: string, frame: Frame): string | undefined {
  return unmet(field, text, frame) ?? (isExcluded(field, text) ? `anything but ${quoted(text)}` : undefined);
}
