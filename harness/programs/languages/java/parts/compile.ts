/** Compiles a submission's parts so that an error in one leaves the others standing. */

import type { Tool } from '../../../sandbox/executables.ts';
import type { Builder, Compiled } from '../../../toolchain/builder.ts';
import type { Products } from '../../../toolchain/cache.ts';
import { compileJava } from '../javac/compiler.ts';
import { type JavaSource, neededBy } from '../javac/sources.ts';

export interface CompiledParts {
  /** Those of the library are among them. */
  readonly products: Products;
  /** What javac said, for each entry that did not compile. */
  readonly errors: ReadonlyMap<JavaSource, string>;
}

export async function compileParts(
  builder: Builder,
  java: Tool,
  entries: readonly JavaSource[],
  own: readonly JavaSource[],
  library: readonly JavaSource[],
  flags: readonly string[],
): Promise<CompiledParts> {
  const compile = async (roots: readonly JavaSource[]): Promise<Compiled> => {
    const needed = (wide: boolean): JavaSource[] => [
      ...new Set(roots.flatMap((root) => neededBy(root, own, wide))),
    ];
    const [near, wide] = [needed(false), needed(true)];
    const compiled = await compileJava(builder, java, [...near, ...library], flags);
    const mayHelp = 'messages' in compiled && wide.length > near.length;
    return mayHelp ? compileJava(builder, java, [...wide, ...library], flags) : compiled;
  };
  const together = await compile(entries);
  if ('products' in together) return { products: together.products, errors: new Map() };

  // Each joins those that stand already, so that two parts never bring different classes of one name.
  const standing: JavaSource[] = [];
  const errors = new Map<JavaSource, string>();
  let products: Products = new Map();
  for (const entry of new Set(entries)) {
    const compiled = await compile([...standing, entry]);
    if ('messages' in compiled) errors.set(entry, compiled.messages);
    else {
      standing.push(entry);
      products = compiled.products;
    }
  }
  return { products, errors };
}
