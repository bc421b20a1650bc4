/** File names in whatever encoding they were saved. */
import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';

const foreignWords = (text: string): string[] =>
  text.match(/(?<![a-z])[a-z]*[^\0-\x7f][^\0-@[-`{-\x7f]*/gi) ?? [];
const everyWord = (pattern: RegExp) => (text: string) =>
  foreignWords(text).every((word) => pattern.test(word));

const cyrillic = everyWord(/^(?:(?:[А-ЯЁЄЇІЎ]?[а-яёєїіў]+)+|[А-ЯЁЄЇІЎ]+|№)$/);
const latin = everyWord(/^(?=.*[a-zA-Z]|.$)[a-zA-ZÀ-ÖØ-öø-ÿ]+$/);

/** Nothing records an old code page, so the first under which the text reads as words is taken. */
const CODE_PAGES: readonly (readonly [encoding: string, reads: (text: string) => boolean])[] = [
  ['cp866', cyrillic],
  ['shift_jis', (text) => /[ぁ-ヿ]/.test(text) && everyWord(/^[a-zA-Z\u3000-ヿ一-鿿]+$/)(text)],
  ['cp850', (text) => latin(text) && !/[a-zß-ÿ][À-Þ]|[À-ÿ]{3}/.test(text)],
  ['windows-1252', (text) => latin(text) && !/[À-ÿ]{3}/.test(text)],
  ['windows-1251', (text) => cyrillic(text) && /[а-я]{3}/.test(text)],
  ['gb2312', (text) => isCommonChinese(text)],
  ['shift_jis', everyWord(/^[a-zA-Z\u3000-ヿ一-鿿]+$/)],
  ['gbk', everyWord(/^[a-zA-Z\u3000-〿一-鿿！-～]+$/)],
  ['windows-1251', cyrillic],
];

/** Everyday characters have both bytes high, which tells them from Japanese read by mistake. */
function isCommonChinese(text: string): boolean {
  return !text.includes('\ufffd') && iconv.encode(text, 'gbk').every((byte) => byte < 0x80 || byte > 0xa0);
}

export function guessEncoding(bytes: Buffer, fallback: string): string {
  if (isUtf8(bytes)) return 'utf8';
  return CODE_PAGES.find(([encoding, reads]) => reads(iconv.decode(bytes, encoding)))?.[0] ?? fallback;
}

export function decodeName(bytes: Buffer): string {
  return iconv.decode(bytes, guessEncoding(bytes, 'cp437')).normalize('NFC');
}

const CLUTTER_NAMES =
  /^(?:__MACOSX|\.DS_Store|\._.*|Thumbs\.db|desktop\.ini|\.git|\.svn|\.hg|\.idea|\.vs|\.vscode|\.settings|\.gradle|\.?venv|__pycache__)$/is;

/** What systems and editors leave behind, and nobody meant to hand in. */
export function isClutter(name: string): boolean {
  return CLUTTER_NAMES.test(name);
}

export function isArchiveName(name: string): boolean {
  return /\.zip$/i.test(name);
}

export function isSourceName(name: string): boolean {
  return /\.(?:java|[cm]?js|py|c|cc|cpp|cxx|h|hpp)$/i.test(name);
}
