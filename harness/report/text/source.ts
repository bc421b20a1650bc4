import type { Failure } from '../../model/result.ts';
import type { Painter } from '../draw/ansi.ts';
import { type EditRow, editsOf, type Listing, listingsOf } from '../faulty-lines.ts';
import { section } from './layout.ts';

const SIGN_STYLES = { '-': 'red', '+': 'green', ' ': 'plain' } as const;

function listingLines({ pointers, rows }: Listing, paint: Painter): string[] {
  const digits = String(rows.at(-1)?.line).length;
  return [
    ...pointers.map(({ place, sentence }) => `${paint('cyan', place)} - ${sentence}`),
    ...rows.map(({ line, text, isMarked }) => {
      const gutter = `${isMarked ? '>' : ' '} ${String(line).padStart(digits)} |`;
      return (
        paint(isMarked ? 'red' : 'dim', gutter) + (text && ` ${paint(isMarked ? 'bold' : 'plain', text)}`)
      );
    }),
  ];
}

/** The program's own source with the lines marked, and then the edit. */
export function sourceSections(failure: Failure, paint: Painter): string[] {
  const listings = listingsOf(failure).flatMap((listing) => listingLines(listing, paint));
  const editLine = ({ sign, before, changed, after }: EditRow): string =>
    `${paint(SIGN_STYLES[sign], sign)} ${before}${paint('inverse', changed)}${after}`;
  return [
    ...section('Source', listings, paint),
    ...editsOf(failure).flatMap(({ heading, rows }) => section(heading, rows.map(editLine), paint)),
  ];
}
