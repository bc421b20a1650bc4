/**
 * Reads what a traced build leaves in the file `trace` beside its standard streams. All is little-endian:
 *   head      u32 stopped, u32 hits, u32 numbers, u32 texts
 *   a hit     u32 site, u32 count
 *   numbers   u32 site, u32 orders, f64 left, f64 right
 *   texts     u32 site, u32 orders, u8 length, u8 length, and the two texts in UTF-8
 */
import type { Comparison, Trace } from '../../model/trace.ts';

const [HEAD, HIT, NUMBERS, TEXTS] = [16, 8, 24, 10];

/** Undefined for anything else, since the program can write there too. */
export function readTrace(bytes: Buffer): Trace | undefined {
  if (bytes.length < HEAD) return undefined;
  const [hitCount, numberCount, textCount] = [
    bytes.readUInt32LE(4),
    bytes.readUInt32LE(8),
    bytes.readUInt32LE(12),
  ];
  if (HEAD + hitCount * HIT + numberCount * NUMBERS + textCount * TEXTS > bytes.length) return undefined;
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const hits = new Uint32Array(2 * hitCount);
  let at = HEAD;
  for (let index = 0; index < hits.length; index++, at += 4) hits[index] = view.getUint32(at, true);

  const numbers: Comparison<number>[] = [];
  for (let index = 0; index < numberCount; index++, at += NUMBERS) {
    const [left, right] = [view.getFloat64(at + 8, true), view.getFloat64(at + 16, true)];
    if (Number.isFinite(left - right))
      numbers.push({ site: view.getUint32(at, true), orders: view.getUint32(at + 4, true) & 7, left, right });
  }

  const texts: Comparison<string>[] = [];
  for (let index = 0; index < textCount; index++) {
    if (at + TEXTS > bytes.length) return undefined;
    const middle = at + TEXTS + view.getUint8(at + 8);
    const end = middle + view.getUint8(at + 9);
    if (end > bytes.length) return undefined;
    const [left, right] = [bytes.toString('utf8', at + TEXTS, middle), bytes.toString('utf8', middle, end)];
    texts.push({ site: view.getUint32(at, true), orders: view.getUint32(at + 4, true) & 7, left, right });
    at = end;
  }
  return { hits, numbers, texts, stopped: view.getUint32(0, true) !== 0 };
}
