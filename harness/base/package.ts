import { readFileSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const above = resolve(fileURLToPath(import.meta.url), '../../..');
const root = basename(above) === 'dist' ? dirname(above) : above;

/** A shipped file, whether this code runs from its source or from dist/. An absolute path stays as it is. */
export function packagePath(...parts: string[]): string {
  return resolve(root, ...parts);
}

export const VERSION: string = JSON.parse(readFileSync(packagePath('package.json'), 'utf8')).version;
