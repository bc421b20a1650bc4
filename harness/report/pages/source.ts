/** The program's own source with the lines marked, and the edit that mends it. */
import type { Failure } from '../../model/result.ts';
import { type Content, type Markup, markup } from '../draw/markup.ts';
import { type EditRow, editsOf, type Listing, listingsOf, type Pointer } from '../faulty-lines.ts';

const TONES = { '-': 'bad', '+': 'good', ' ': '' } as const;

export function pointerLine({ place, sentence }: Pointer): Markup {
  return markup`<code><bdi>${place}</bdi></code> ${sentence}`;
}

function codeTable(rows: readonly Markup[]): Content {
  return rows.length > 0 && markup`<table class="code"><tbody>${rows}</tbody></table>`;
}

function listing({ pointers, rows }: Listing): Content {
  const lines = rows.map(
    ({ line, text, isMarked }) =>
      markup`<tr${isMarked && markup` class="warn"`}><th scope="row">${isMarked && '▶ '}${line}</th><td>${isMarked ? markup`<mark>${text}</mark>` : text}</td></tr>`,
  );
  return [pointers.map((pointer) => markup`<p>${pointerLine(pointer)}</p>`), codeTable(lines)];
}

export function editTable(rows: readonly EditRow[]): Content {
  return codeTable(
    rows.map(
      ({ sign, before, changed, after }) =>
        markup`<tr class="${TONES[sign]}"><th scope="row">${sign.replace('-', '−')}</th><td>${before}${changed && markup`<b>${changed}</b>`}${after}</td></tr>`,
    ),
  );
}

export function sourceBlock(failure: Failure): Content {
  const listings = listingsOf(failure).map(listing);
  return [
    listings.length > 0 && markup`<div class="source"><h4>Source</h4>${listings}</div>`,
    editsOf(failure).map(
      ({ heading, rows }) => markup`<div class="source"><h4>${heading}</h4>${editTable(rows)}</div>`,
    ),
  ];
}
