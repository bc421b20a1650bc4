/** The whole site is one page that loads nothing, so it works from a server, a course site and a disk alike. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { UsageError } from '../base/errors.ts';
import { readText, writeAtomically } from '../base/files.ts';
import { packagePath } from '../base/package.ts';
import { markup } from '../report/draw/markup.ts';
import { htmlDocument } from '../report/pages/document.ts';
import type { Shelf } from './shelf.ts';

const SCRIPT = 'dist/web/bundle.js';
const STYLES = [
  ...['base', 'page', 'evidence'].map((name) => `harness/report/pages/assets/${name}.css`),
  ...['frame', 'controls', 'boards'].map((name) => `web/assets/${name}.css`),
];
/** Tells the site from any other page, a class report included. */
const ROOT = markup`<div id="antlion-play"`;

export interface Catalogue {
  readonly shelves: readonly Shelf[];
  /** The game that an address without a fragment opens. */
  readonly first: string;
}

export async function sitePage(catalogue: Catalogue): Promise<string> {
  if (!existsSync(packagePath(SCRIPT))) {
    throw new UsageError(`${packagePath()}: the pages are not built; run "npm run build" there`);
  }
  const script = await readText(packagePath(SCRIPT));
  const styles = await Promise.all(STYLES.map((path) => readText(packagePath(path))));
  // Markup would spell out an invisible character, which must reach the engine as it is.
  const data = JSON.stringify(catalogue).replace(
    /[^ -~]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  const body = markup`${ROOT} data-catalogue="${data}"></div>
    <noscript><p class="page">This page runs the games in your browser, so it needs JavaScript.</p></noscript>`;
  return htmlDocument('Antlion', body, { script, style: styles.join('') });
}

/** Gives the path of the page. Only an earlier copy of the site is replaced unasked. */
export async function writeSite(folder: string, page: string, force: boolean): Promise<string> {
  if (folder === '') throw new UsageError('--out needs a path');
  const path = join(folder, 'index.html');
  if (!force && existsSync(path) && !(await readText(path, { maxBytes: 2 ** 28 })).includes(ROOT.source)) {
    throw new UsageError(`${path}: already exists, and is another page; --force replaces it`);
  }
  await writeAtomically(path, page);
  return path;
}
