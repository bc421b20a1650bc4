/** Takes out of an output what holds numbers and yet says nothing of the answer. */

const ASKS =
  'enter|input|type|give|please|insert|introdu|digit[ea]|ingres|entre[zr]|saisi|geben|podaj|введ|输入|入力';
/** A prompt may number what it asks for, or give its bounds. */
const PROMPT = new RegExp(`(?<![^\\s:>?])(?:${ASKS})[^\\n:>?]{0,100}[:>?]+`, 'giu');
const COUNTER = /(?<=^|[:>?])[ \t]*\p{L}[\p{L} #]{0,30}(\d+) ?[:>?]|^[ \t]*(\d+)[.)](?= )/gmu;
const ITEM = String.raw`[[(]?\d\d?(?:[.)\]]| -) ?\p{L}[\p{L} '/]{0,40}[,;\s]{0,4}`;
const MENU = new RegExp(String.raw`(?<![^\s:])(?:${ITEM}){2,30}`, 'gu');

/** Labels such as `Case #1:` go where they count up from 0 or 1. */
function withoutCounters(output: string): string {
  const counts = [...output.matchAll(COUNTER)].map(([, labelled, bare]) => Number(labelled ?? bare));
  const countsUp = counts.every((count, at) => count <= 1 || count === Number(counts[at - 1]) + 1);
  return countsUp ? output.replace(COUNTER, '') : output;
}

/** Numbered items are a menu if they never change. Otherwise they may be a ranking. */
export function haveMenu(outputs: readonly string[]): boolean {
  return new Set(outputs.flatMap((output) => output.match(MENU) ?? [])).size === 1;
}

export function withoutAsides(output: string, hasMenu: boolean): string {
  return withoutCounters((hasMenu ? output.replace(MENU, '') : output).replace(PROMPT, ''));
}
