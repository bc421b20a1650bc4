import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { markup } from '../../../../harness/report/draw/markup.ts';

test.each([
  ['<a href="x">&\'', '&lt;a href=&quot;x&quot;&gt;&amp;&#39;'],
  ['\0\u001b[31m\u202e', '&lt;U+0000&gt;&lt;U+001B&gt;[31m&lt;U+202E&gt;'],
  ['\ud800 \uffff', '\ufffd \ufffd'],
  ['نمونه\u200cها 🐜\n  indented', 'نمونه\u200cها 🐜\n  indented'],
])('%j stays text', (text, source) => {
  expect(markup`${text}`.source).toBe(source);
});

test('markup nests without being escaped twice, and nothing is left of an absent value', () => {
  expect(markup`<p>${[markup`<b>${'&'}</b>`, 0, false, null, undefined]}</p>`.source).toBe(
    '<p><b>&amp;</b>0</p>',
  );
});

test('drawing imports nothing that a browser lacks', () => {
  const folder = new URL('../../../../harness/report/draw/', import.meta.url);
  const imports = readdirSync(folder).flatMap(
    (name) => readFileSync(new URL(name, folder), 'utf8').match(/(?<=from ')[^']+/g) ?? [],
  );
  expect([...new Set(imports)].filter((path) => !path.startsWith('./')).sort()).toEqual([
    '../../base/lists.ts',
    '../../base/text.ts',
    '../../model/scene.ts',
    'picocolors',
  ]);
});
