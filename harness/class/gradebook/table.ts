import { createReadStream } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { messageOf, UsageError } from '../../base/errors.ts';
import type { ReadOptions } from '../../base/files.ts';
import { readBytes, textOf } from '../../base/files.ts';

export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

export interface Table {
  readonly path: string;
  readonly separator: string;
  /** Without those that are empty or only draw a line. */
  readonly rows: readonly Row[];
}

/** What a table is filled in from. */
export interface Grades {
  readonly fullMarks: number;
  readonly students: readonly {
    readonly id: string;
    readonly name: string;
    readonly points: number;
    readonly comment?: string;
  }[];
  warn(message: string): void;
}

const SEPARATORS = [',', ';', '\t', '|'];
const WORKBOOK_STARTS = ['504b0304', 'd0cf11e0'];
/** Without it, Excel reads UTF-8 as the local code page. */
export const BYTE_ORDER_MARK = '\ufeff';

function parseRows(text: string, separator: string): Row[] {
  const rows: Row[] = [];
  parse(text, {
    delimiter: separator,
    relax_column_count: true,
    relax_quotes: true,
    ltrim: true,
    on_record: (cells: string[], { lines }) => {
      if (cells.some((cell) => /[\p{L}\p{N}]/u.test(cell))) rows.push({ line: lines, cells });
      return null;
    },
  });
  return rows;
}

/** The one that splits the most lines. A comma loses a tie, since it also stands in names and numbers. */
function likeliestSeparator(text: string): string {
  const lines = text.replace(/"[^"]*"/g, '').split('\n');
  const splits = (separator: string): number => lines.filter((line) => line.includes(separator)).length;
  return SEPARATORS.reduce((best, each) => (splits(each) >= Math.max(1, splits(best)) ? each : best));
}

export async function readTable(path: string, options?: ReadOptions): Promise<Table> {
  const bytes = await readBytes(createReadStream(path), path);
  if (WORKBOOK_STARTS.includes(bytes.toString('hex', 0, 4)))
    throw new UsageError(`${path}: this is a workbook; save it as CSV`);
  const saved = textOf(bytes, path, options)
    .replace(/\r\n?/g, '\n')
    .replace(/\p{Cc}+$/u, '\n');
  const declared = /^"?sep=(.)"?\n/i.exec(saved);
  const text = declared ? saved.slice(declared[0].length - 1) : saved;
  const separator = declared?.[1] ?? likeliestSeparator(text);
  try {
    return { path, separator, rows: parseRows(text, separator) };
  } catch (error) {
    throw new UsageError(`${path}:${(error as { lines?: number }).lines ?? 1}: ${messageOf(error)}`);
  }
}

/** Also drops the apostrophe or `="…"` with which a spreadsheet keeps an id as text. */
export function cellAt(row: Row, column: number): string {
  const cell = (row.cells[column] ?? '').trim().normalize('NFC');
  return cell.replace(/^="(.*)"$/, '$1').replace(/^'(?=[\d=+@-])/, '');
}

/** The columns that have these titles, in the order of `titles`. Case, spaces and punctuation do not count. */
export function columnsOf(row: Row, titles: readonly string[]): number[] {
  const plain = row.cells.map((cell) =>
    cell
      .normalize('NFC')
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]/gu, ''),
  );
  return titles.flatMap((title) => [...plain.keys()].filter((column) => plain[column] === title));
}

/** The first of those, or -1. */
export function columnOf(row: Row, titles: readonly string[]): number {
  return columnsOf(row, titles)[0] ?? -1;
}

/** Takes a point or a comma as the decimal mark. */
export function readNumber(cell: string): number | undefined {
  const text = cell
    .replace(/^[−–]/, '-')
    .replace(/^\((.*)\)$/, '-$1')
    .replace(',', '.');
  return /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d\d?)?$/i.test(text) ? Number(text) : undefined;
}

export function tableError({ path }: Table, row: Row | undefined, cause: string): UsageError {
  return new UsageError(`${path}:${row?.line ?? 1}: ${cause}`);
}

/** Text that a spreadsheet would take for a formula gets an apostrophe in front. Numbers stay numbers. */
export function csv(rows: readonly (readonly (string | number)[])[]): string {
  const asText = (cell: string): string => {
    const plain = cell.replace(/(?!\n)\p{Cc}/gu, ' ');
    return /^\s*[=+\-@＝＋－＠]/.test(plain) ? `'${plain}` : plain;
  };
  // A spreadsheet set to semicolons would start a new cell, and so a formula, at a bare one.
  return stringify(rows as unknown[][], { cast: { string: asText }, quoted_match: ';' });
}
