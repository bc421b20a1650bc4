import axe from 'axe-core';
import { chromium } from 'playwright-core';
import { onTestFinished } from 'vitest';
import { recordCoverage } from './coverage/record.ts';
import { sharedInFile } from './shared.ts';
import { CHROMIUM } from './tools.ts';

const QUIET = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

export const launchBrowser = () => chromium.launch({ executablePath: CHROMIUM, args: QUIET });

/**
 * Opens a page in a context of its own, which closes when the test ends. `options` are those of a Playwright context.
 * `problems` collects script errors, console errors and dialogs, and `requests` every address loaded.
 */
export async function openPage(url, options = {}) {
  const page = await (await sharedInFile(launchBrowser)).newPage(options);
  onTestFinished(() => page.context().close());
  if (options.javaScriptEnabled !== false) await recordCoverage(page);
  const problems = [];
  const requests = [];
  page.on('pageerror', (error) => problems.push(error.message));
  page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
  page.on('dialog', (dialog) => {
    problems.push(`dialog: ${dialog.message()}`);
    return dialog.dismiss();
  });
  page.on('request', (request) => requests.push(request.url()));
  await page.goto(String(url));
  return { page, problems, requests };
}

/** What axe finds wrong with the page, a line for each rule. It goes in as a function call, which the page's policy allows. */
export async function accessibilityFaults(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => globalThis.axe.run());
  return violations.map(({ id, nodes }) => `${id}: ${nodes.slice(0, 3).map(({ target }) => target)}`);
}
