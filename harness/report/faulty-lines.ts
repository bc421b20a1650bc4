/** A failure's lines and its edit, ready for any report. The words claim no more than the evidence does. */
import { groupBy } from '../base/lists.ts';
import { abridged } from '../base/text.ts';
import {
  type Failure,
  type FaultyLine,
  isOutweighed,
  type Repair,
  repairsOf,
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

/** Lines are shown by their place in the source, so each says its rank. */
const RANKS = [
  'Look here first. This is a guess from what the failing cases run, and may be wrong.',
  'Then look here.',
  'Look here last.',
];

/** It asks the lines, since a student may not be shown the edits. */
const isShared = ({ lines = [] }: Failure): boolean =>
  lines.filter(({ evidence }) => evidence === 'repair').length > 1;

function sentenceFor(line: FaultyLine, at: number, failure: Failure): string {
  const { evidence } = line;
  if (isOutweighed(line, failure)) return 'Less likely.';
  if (evidence === 'repair') return `A small edit here mends ${isShared(failure) ? 'a part of it' : 'it'}.`;
  if (evidence === 'crash')
    return failure.sanitizer ? 'The sanitizer reports this line.' : 'The program crashed here.';
  return RANKS[at] ?? '';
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

/** Each proven edit, under a heading that claims no more for it than was proven. */
export function editsOf(failure: Failure): { readonly heading: string; readonly rows: EditRow[] }[] {
  return repairsOf(failure).map((repair, at, all) => {
    const claim =
      all.length === 1 ? 'This edit mends it' : `Edit ${at + 1} of ${all.length} that together mend it`;
    return { heading: `${claim}: ${editPlace(repair)}`, rows: editRows(failure, repair) };
  });
}

/** The line that it follows comes first, to show how deep it stands. */
function additionRows(followed: string, added: string): EditRow[] {
  const isOwn = added.startsWith('\n');
  const text = isOwn ? withoutTabs(added.slice(1)) : ' '.repeat(indentOf(followed)) + added;
  return plainRows([
    [' ', followed],
    ['+', text],
  ]);
}

/** Only the indentation that all the lines share is dropped, since in Python it may be the whole edit. */
function plainRows(texts: readonly (readonly [EditRow['sign'], string])[]): EditRow[] {
  const linesOf = (text: string): string[] =>
    text
      .split('\n')
      .filter((line) => line.trim() !== '')
      .map(withoutTabs);
  const indent = texts
    .flatMap(([, text]) => linesOf(text))
    .reduce((least, line) => Math.min(least, indentOf(line)), Infinity);
  return texts.flatMap(([sign, text]) => {
    const whole = linesOf(text)
      .map((line) => line.slice(indent))
      .join('\n');
    return linesOf(abridged(whole, MOST_EDIT_LINES, MOST_EDIT_LETTERS)).map((line) => ({
      sign,
      before: spelledOut(line),
      changed: '',
      after: '',
    }));
  });
}

/** The text that goes, then the text that comes. */
export function editRows(failure: Failure, repair: Repair): EditRow[] {
  const { before, after } = repair;
  const excerpt = excerptAt(failure, repair);
  const line = withoutTabs(excerpt?.text.split('\n')[repair.line - excerpt.line] ?? '');
  if (before === '') return additionRows(line, after);
  // An edit starts within its line, so only its later lines bring their indentation.
  const lead = ' '.repeat(indentOf(line));
  if (after === '' || (before + after).includes('\n'))
    return plainRows([
      ['-', lead + before],
      ['+', lead + after],
    ]);
  const [gone, come] = [withoutTabs(before), withoutTabs(after)];
  return [
    { sign: '-', ...lineBeside(gone, come, EDIT_ROOM) },
    { sign: '+', ...lineBeside(come, gone, EDIT_ROOM) },
  ];
}
