/** Bytes to text. jschardet names the encoding, and iconv-lite reads it. */
import { isUtf8 } from 'node:buffer';
import { createRequire } from 'node:module';
import iconv from 'iconv-lite';
import type * as Detector from 'jschardet';

/** What Windows, its zip folders and spreadsheets save. Rarer ones would only win by chance. */
const SAVED: string[] = [
  ...['utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be'],
  ...[1250, 1251, 1252, 1253, 1254, 1255, 1256, 1257, 874, 850, 866, 932, 949].map((page) => `cp${page}`),
  ...['gb18030', 'big5hkscs'],
];

/** Loading the detector takes longer than most commands do, so well-formed UTF-8 does not wait for it. */
export function encodingOf(bytes: Uint8Array): string {
  if (isUtf8(bytes) && !bytes.includes(0)) return 'utf-8';
  const { detect } = createRequire(import.meta.url)('jschardet') as typeof Detector;
  // A few foreign words would drown in the English of a program or a header.
  const telling = Buffer.from(bytes)
    .toString('latin1')
    .replace(/(?<![^\n])[ -~\t\r]*(?:\n|$)/g, '');
  return detect(Buffer.from(telling, 'latin1'), { detectEncodings: SAVED }).encoding ?? 'utf-8';
}

export function decodeText(bytes: Uint8Array, encoding: string = encodingOf(bytes)): string {
  return iconv.decode(bytes, encoding.replace(/-sig$/i, ''));
}

export function isEncoding(name: string): boolean {
  return iconv.encodingExists(name);
}
