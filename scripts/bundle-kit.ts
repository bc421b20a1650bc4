/** A step of the build. A student's kit installs nothing, so its code and libraries become one file. */
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { build, type Plugin } from 'esbuild';
import { packagePath } from '../harness/base/package.ts';
import { KIT_BUNDLE } from '../harness/kit/files.ts';

/** A library that is loaded on first use is hidden from the bundler. */
const lateLoads: Plugin = {
  name: 'late-loads',
  setup: ({ onLoad }) =>
    onLoad({ filter: /harness.base.\w+\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replace(
        /(\bload|createRequire\(import\.meta\.url\))\('/g,
        "require('",
      ),
    })),
};

const outfile = packagePath(KIT_BUNDLE);
const { metafile } = await build({
  ...{
    entryPoints: ['dist/scripts/kit/main.js'],
    outfile,
    absWorkingDir: packagePath(),
    plugins: [lateLoads],
  },
  ...{ bundle: true, minify: true, platform: 'node', format: 'esm', target: 'node20' },
  ...{ charset: 'utf8', metafile: true, logLevel: 'warning', legalComments: 'none' },
  banner: {
    js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
  },
});

const WASM = 'web-tree-sitter.wasm';
copyFileSync(packagePath('node_modules/web-tree-sitter', WASM), join(dirname(outfile), WASM));
const packages = Object.keys(metafile.inputs).flatMap(
  (path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [],
);
const licences = [...new Set(packages)].sort().flatMap((folder) =>
  readdirSync(packagePath(folder))
    .filter((name) => /^licen[sc]e/i.test(name))
    .map(
      (name) =>
        `${folder.replace(/.*node_modules\//, '')}\n\n${readFileSync(packagePath(folder, name), 'utf8')}`,
    ),
);
writeFileSync(join(dirname(outfile), 'LICENSES'), licences.join('\n\n'));
