/** Vitest's V8 coverage, to which web/ is added as Chromium ran it: the shipped script, through its source map. */
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import v8 from '@vitest/coverage-v8';

const BUNDLE = resolve('dist/web/bundle.js');
const isWeb = (path) => path.startsWith(resolve('web') + sep);

async function addBrowserCounts(coverageMap, folder) {
  const visits = readdirSync(folder);
  if (visits.length === 0) return;
  const [{ parse }, { convert }] = await Promise.all([import('acorn'), import('ast-v8-to-istanbul')]);
  const code = readFileSync(BUNDLE, 'utf8');
  const sourceMap = JSON.parse(readFileSync(`${BUNDLE}.map`, 'utf8'));
  const counted = new Set();
  for (const visit of visits) {
    const functions = JSON.parse(readFileSync(join(folder, visit), 'utf8'));
    const ast = parse(code, { ecmaVersion: 'latest', sourceType: 'module' });
    const files = await convert({
      code,
      sourceMap,
      ast,
      coverage: { functions, url: pathToFileURL(BUNDLE).href },
    });
    for (const path of Object.keys(files).filter(isWeb)) {
      // Node lists the file as never run, with other positions, so the two cannot be added up.
      if (!counted.has(path)) coverageMap.filter((other) => other !== path);
      counted.add(path);
      coverageMap.addFileCoverage(files[path]);
    }
  }
}

async function getProvider() {
  const folder = mkdtempSync(join(tmpdir(), 'antlion-coverage-'));
  process.env.ANTLION_TEST_BROWSER_COUNTS = folder;
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  const provider = await v8.getProvider();
  const inNode = provider.generateCoverage.bind(provider);
  provider.generateCoverage = async (context) => {
    const coverageMap = await inNode(context);
    await addBrowserCounts(coverageMap, folder);
    return coverageMap;
  };
  return provider;
}

export default { ...v8, getProvider };
