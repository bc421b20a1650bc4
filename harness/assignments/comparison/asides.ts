/** Takes out of an output what holds numbers and yet says nothing of the answer. */

const ASKS =
  'enter|input|type|give|please|insert|introdu|digit[ea]|ingres|entre[zr]|saisi|geben|podaj|введ|输入|入力';
/** A prompt may number what it asks for, or give its bounds. */
const PROMPT = new RegExp(`(?<![^\\s:>?])(?:${ASKS})[^\\n:>?]{0,100}[:>?]+`, 'giu');
const COUNTER = /^[ \t]*(?:\p{L}[\p{L} ]{0,30}#?(\d+) ?:|(\d+)[.)](?= ))/gmu;

/** Labels such as `Case #1:` go where they count up from 0 or 1. */
function withoutCounters(output: string): string {
  const counts = [...output.matchAll(COUNTER)].map(([, labelled, bare]) => Number(labelled ?? bare));
  const [first = 0] = counts;
  return first <= 1 && counts.every((count, at) => count === first + at)
    ? output.replace(COUNTER, '')
    : output;
}

export function withoutAsides(output: string): string {
  return withoutCounters(output.replace(PROMPT, ''));
}
