/** A step of the build. The grammars' packages are large and native, so only their `.wasm` files are shipped, compressed. */
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { GRAMMARS } from '../harness/programs/languages/list.ts';
import { grammarPath } from '../harness/source/syntax.ts';

rmSync(dirname(grammarPath('')), { recursive: true, force: true });
for (const { name } of GRAMMARS) {
  const from = dirname(createRequire(import.meta.url).resolve(`tree-sitter-${name}/package.json`));
  const to = grammarPath(name);
  mkdirSync(dirname(to), { recursive: true });
  writeFileSync(to, gzipSync(readFileSync(join(from, `tree-sitter-${name}.wasm`))));
  copyFileSync(join(from, 'LICENSE'), join(dirname(to), `${name}.LICENSE`));
}
