/** The shell of a page, which holds its own style and script and may load nothing. */
import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { packagePath } from '../../base/package.ts';
import { type Content, Markup, markup } from '../draw/markup.ts';

export interface PageAssets {
  readonly style: string;
  readonly script: string;
}

export interface Assets {
  readonly student: PageAssets;
  readonly teacher: PageAssets;
}

/** Tells our pages from files that someone else put beside them. */
export const GENERATOR: Markup = markup`<meta name="generator" content="Antlion">`;

async function joined(...names: string[]): Promise<string> {
  const texts = names.map((name) => readFile(packagePath('harness/report/pages/assets', name), 'utf8'));
  // A browser hashes a script after turning CRLF into LF.
  return (await Promise.all(texts)).join('').replaceAll('\r\n', '\n');
}

export async function loadAssets(): Promise<Assets> {
  return {
    student: {
      style: await joined('base.css', 'page.css', 'evidence.css', 'source.css'),
      script: await joined('page.js'),
    },
    teacher: {
      style: await joined('base.css', 'page.css', 'evidence.css', 'source.css', 'charts.css', 'tables.css'),
      script: await joined('page.js', 'tables.js'),
    },
  };
}

export function htmlDocument(title: string, body: Content, { style, script }: PageAssets): string {
  const hash = createHash('sha256').update(script).digest('base64');
  return markup`<!doctype html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    ${GENERATOR}
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:; script-src 'sha256-${hash}'">
    <link rel="icon" href="data:,">
    <title>${title}</title>
    <style>${new Markup(style)}</style>
    </head>
    <body>
    ${body}
    <script type="module">${new Markup(script)}</script>
    </body>
    </html>
    `.source;
}
