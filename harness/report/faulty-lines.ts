/** A failure's lines and its edit, ready for any report. The words claim no more than the evidence does. */
import { groupBy } from '../base/lists.ts';
import { abridged } from '../base/text.ts';
import {
  type Failure,
  type FaultyLine,
  isOutweighed,
  type Repair,
  type SourceExcerpt,
} from '../model/result.ts';
import type { Place } from '../model/trace.ts';
import { type Excerpt, lineBeside, spelledOut } from './compare.ts';

export interface Pointer {
  readonly place: string;
  readonly sentence: string;
}

/** The lines that one excerpt holds, with its rows; or a line whose source was not kept, with none. */
export interface Listing {
  readonly pointers: readonly Pointer[];
  readonly rows: readonly { readonly line: number; readonly text: string; readonly isMarked: boolean }[];
}

export interface EditRow extends Excerpt {
  /** A space for a line that stays. */
  readonly sign: '-' | '+' | ' ';
}

const TAB = 4;
const MOST_EDIT_LINES = 24;
const MOST_EDIT_LETTERS = 200;
/** An edit has to be read whole, unlike a line of output. */
const EDIT_ROOM = 3;

const placeName = ({ file, line }: Place): string => `${spelledOut(file).replaceAll('\n', ' ')}:${line}`;

function sentenceFor(line: FaultyLine, at: number, failure: Failure): string {
  const { evidence } = line;
  if (isOutweighed(line, failure)) return 'Less likely.';
  if (evidence === 'repair') return 'A small edit here mends it.';
  if (evidence === 'crash')
    return failure.sanitizer ? 'The sanitizer reports this line.' : 'The program crashed here.';
  return at === 0 ? 'Look here first.' : 'Then look here.';
}

/** The likeliest first. */
export function pointersOf(failure: Failure): Pointer[] {
  return (failure.lines ?? []).map((each, at) => ({
    place: placeName(each),
    sentence: sentenceFor(each, at, failure),
  }));
}

function withoutTabs(line: string): string {
  return line.split('\t').reduce((done, next) => done + ' '.repeat(TAB - (done.length % TAB)) + next);
}

const indentOf = (line: string): number => line.search(/[^ ]|$/);

function rowsOf({ line, text }: SourceExcerpt, marked: readonly number[]): Listing['rows'] {
  const lines = text.split('\n').map(withoutTabs);
  const indent = Math.min(...lines.filter(Boolean).map(indentOf));
  const rows = lines.map((each, at) => ({
    line: line + at,
    text: spelledOut(each.slice(indent)),
    isMarked: marked.includes(line + at),
  }));
  const tells = rows.map((row) => row.isMarked || row.text !== '');
  return rows.slice(tells.indexOf(true), tells.lastIndexOf(true) + 1);
}

function excerptAt({ source = [] }: Failure, { file, line }: Place): SourceExcerpt | undefined {
  return source.find(
    (each) => each.file === file && each.line <= line && line < each.line + each.text.split('\n').length,
  );
}

export function listingsOf(failure: Failure): Listing[] {
  const pointers = pointersOf(failure);
  const lines = (failure.lines ?? []).map((place, at) => ({
    line: place.line,
    pointer: pointers[at] as Pointer,
    excerpt: isOutweighed(place, failure) ? undefined : excerptAt(failure, place),
  }));
  const together = groupBy(lines, ({ excerpt, pointer }) => (excerpt ? placeName(excerpt) : pointer.place));
  return [...together.values()].map((held) => {
    const [{ excerpt }] = held;
    const marked = held.map(({ line }) => line);
    return { pointers: held.map(({ pointer }) => pointer), rows: excerpt ? rowsOf(excerpt, marked) : [] };
  });
}

/** Such as "add after Main.java:7". */
export function editPlace(repair: Repair): string {
  const action = repair.before === '' ? 'add after' : repair.after === '' ? 'remove from' : 'change';
  return `${action} ${placeName(repair)}`;
}

/** The line that it follows comes first, to show how deep it stands. */
function additionRows(followed: string, added: string): EditRow[] {
  const isOwn = added.startsWith('\n');
  const text = isOwn ? withoutTabs(added.slice(1)) : ' '.repeat(indentOf(followed)) + added;
  const indent = Math.min(indentOf(text), indentOf(followed));
  return [...plainRows(' ', followed.slice(indent), 0), ...plainRows('+', text.slice(indent), indent)];
}

/** An edit starts within its line, so its later lines alone have the `indent` of that one. */
function plainRows(sign: EditRow['sign'], text: string, indent: number): EditRow[] {
  return (text === '' ? [] : abridged(text, MOST_EDIT_LINES, MOST_EDIT_LETTERS).split('\n'))
    .map(withoutTabs)
    .map((line, at) => (at === 0 ? line : line.slice(Math.min(indent, indentOf(line)))))
    .map((line) => ({ sign, before: spelledOut(line), changed: '', after: '' }));
}

/** The text that goes, then the text that comes. None where no repair was proven. */
export function editRows(failure: Failure): EditRow[] {
  const { repair } = failure;
  if (!repair) return [];
  const { before, after } = repair;
  const excerpt = excerptAt(failure, repair);
  const line = withoutTabs(excerpt?.text.split('\n')[repair.line - excerpt.line] ?? '');
  if (before === '') return additionRows(line, after);
  if (after === '' || (before + after).includes('\n'))
    return [...plainRows('-', before, indentOf(line)), ...plainRows('+', after, indentOf(line))];
  const [gone, come] = [withoutTabs(before), withoutTabs(after)];
  return [
    { sign: '-', ...lineBeside(gone, come, EDIT_ROOM) },
    { sign: '+', ...lineBeside(come, gone, EDIT_ROOM) },
  ];
}
