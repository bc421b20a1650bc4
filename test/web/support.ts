import { readFileSync } from 'node:fs';
import { expect, onTestFinished } from 'vitest';
import { fragmentOf } from '../../harness/report/link.ts';
import { openPage } from '../support/browser.ts';
import { antlion } from '../support/cli.ts';
import { scratch } from '../support/scratch.ts';
import { testWith } from '../support/tools.ts';

export const browserTest = testWith('chromium');

/** The address of the site on disk, with the shipped corpus. */
export async function writtenSite(...flags) {
  const folder = scratch();
  return (await antlion(['play', '--out', folder, '--corpus', folder, '--json', ...flags])).json().url;
}

/** Any console error, and any request beyond the page itself, fails the test. */
export async function visit(place = {}, { site, ...options } = {}) {
  const url = site ?? (await writtenSite());
  const permissions = ['clipboard-read', 'clipboard-write'];
  const { page, problems, requests } = await openPage(url + fragmentOf(place), { permissions, ...options });
  page.setDefaultTimeout(60_000);
  // Playwright starts to catch file dialogs a moment after the first listener, which a key press can beat.
  page.on('filechooser', () => undefined);
  await page.title();
  onTestFinished(() =>
    expect([problems, requests.filter((each) => !each.startsWith(url))]).toEqual([[], []]),
  );
  return page;
}

export const eventually = (read) => expect.poll(read, { timeout: 60_000 });
export const click = (page, name) => page.getByRole('button', { name, exact: true }).click();
export const textOf = (page, selector) => page.locator(selector).textContent();

export async function copied(page, name) {
  await page.evaluate(() => navigator.clipboard.writeText(''));
  await click(page, name);
  const read = () => page.evaluate(() => navigator.clipboard.readText());
  await eventually(read).not.toBe('');
  return read();
}

export async function giveFile(page, act, content) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), act()]);
  await chooser.setFiles({ name: 'given.txt', mimeType: 'text/plain', buffer: Buffer.from(content) });
}

export async function saved(page, act) {
  const [download] = await Promise.all([page.waitForEvent('download'), act()]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), 'utf8') };
}

/** Drags a file over the page and drops it, then waits until the page has had time to read and draw it. */
export function dropFile(page, content) {
  return page.evaluate(async (base64) => {
    const file = new File([Uint8Array.from(atob(base64), (each) => each.charCodeAt(0))], 'dropped.txt');
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(file);
    for (const type of ['dragover', 'drop']) dispatchEvent(new DragEvent(type, { dataTransfer }));
    await file.arrayBuffer();
    await new Promise(requestAnimationFrame);
  }, Buffer.from(content).toString('base64'));
}

/** From now on the page's clock moves only when the test says so. */
export async function stopClock(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
}

/** Presses the arrow keys along a path of tiles, in a maze of so many columns. */
export async function walk(page, path, columns) {
  const arrows = { 1: 'Right', '-1': 'Left', [columns]: 'Down', [-columns]: 'Up' };
  for (const [index, tile] of path.slice(1).entries())
    await page.keyboard.press(`Arrow${arrows[tile - path[index]]}`);
}
