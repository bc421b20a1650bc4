/** An archive is known by its first bytes, since students rename a RAR when the site asks for a zip. */
import type { FileHandle } from 'node:fs/promises';

/** By 7-Zip's names, with the offset and the bytes of each signature. */
const SIGNATURES = [
  ['zip', 0, '504b0304'],
  ['tar', 257, '7573746172'],
  ['rar', 0, '526172211a0700'],
  ['rar5', 0, '526172211a070100'],
  ['7z', 0, '377abcaf271c'],
  ['gzip', 0, '1f8b08'],
  ['bzip2', 0, '425a68'],
  ['xz', 0, 'fd377a585a00'],
  ['zstd', 0, '28b52ffd'],
] as const;

export type Format = (typeof SIGNATURES)[number][0];

/** The oldest tars have no signature, and a zip may start with anything. */
export async function formatOf(file: FileHandle, name: string): Promise<Format> {
  const { buffer } = await file.read({ buffer: Buffer.alloc(512), position: 0 });
  const found = SIGNATURES.find(([, at, hex]) => buffer.toString('hex', at, at + hex.length / 2) === hex);
  return found?.[0] ?? (/\.t(?:ar|gz|bz2?|xz|zst)$/i.test(name) ? 'tar' : 'zip');
}

export function holdsOneFile(format: Format): boolean {
  return ['gzip', 'bzip2', 'xz', 'zstd'].includes(format);
}
