/** Bytes to text. jschardet names the encoding, and iconv-lite reads it. */
import { isUtf8 } from 'node:buffer';
import { createRequire } from 'node:module';
import type Iconv from 'iconv-lite';
import type * as Detector from 'jschardet';

const UTF_8 = new TextDecoder();

/** Loading the libraries takes longer than some commands do, so well-formed UTF-8 does not wait for them. */
const load = createRequire(import.meta.url);
const iconv = (): typeof Iconv => load('iconv-lite');

/**
 * Cyrillic, Western, Japanese and Chinese, as Windows and its zip folders save them. With more to choose from,
 * the detector takes a list of Spanish names for Polish, and one of Chinese names for Korean.
 */
const SAVED: string[] = [
  ...['utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be'],
  ...['cp1251', 'cp866', 'cp1252', 'cp850', 'cp932', 'gb18030'],
];

/** A few foreign words would drown in the English of a program, a header or a course site's file names. */
function foreignWords(bytes: Uint8Array): Buffer {
  const words = new Set(
    Buffer.from(bytes)
      .toString('latin1')
      .match(/[@-~\x80-\xff]+/g),
  );
  return Buffer.from(`${[...words].filter((word) => /[\x80-\xff]/.test(word)).join(' ')} `, 'latin1');
}

export function encodingOf(bytes: Uint8Array): string {
  const mayBeWide = bytes.includes(0);
  if (isUtf8(bytes) && !mayBeWide) return 'utf-8';
  const { detect } = load('jschardet') as typeof Detector;
  return detect(mayBeWide ? bytes : foreignWords(bytes), { detectEncodings: SAVED }).encoding ?? 'utf-8';
}

export function decodeText(bytes: Uint8Array, encoding: string = encodingOf(bytes)): string {
  if (encoding === 'utf-8') return UTF_8.decode(bytes);
  return iconv().decode(bytes, encoding.replace(/-sig$/i, ''));
}

export function isEncoding(name: string): boolean {
  return iconv().encodingExists(name);
}
