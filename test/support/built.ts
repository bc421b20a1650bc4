/** Gives the tests what the build has just made. Node runs that faster than vitest runs the sources. */
import { existsSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';

const ROOT = resolve(import.meta.dirname, '../..');

function resolveId(specifier, importer) {
  if (!importer || !/^\..*\.ts$/.test(specifier)) return undefined;
  const source = relative(ROOT, resolve(dirname(importer), specifier));
  const built = resolve(ROOT, 'dist', source.replace(/\.ts$/, '.js'));
  return existsSync(built) ? built : undefined;
}

export const builtProduct = {
  name: 'built-product',
  enforce: 'pre',
  resolveId,
  config: () => ({ test: { server: { deps: { external: [/\/dist\/.*\.js$/] } } } }),
};
