/** The code that starts a process for each case: a program of its own, or a fork server within the program. */
import { UsageError } from '../../../base/errors.ts';
import type { Tool } from '../../sandbox/executables.ts';
import { assetText, type Builder } from '../../toolchain/builder.ts';
import { assemblyOf, BINARY, link } from './compile.ts';

export const HAS_FORK_SERVER: boolean = process.platform === 'linux' && process.arch === 'x64';

function withHeaders(source: string): Record<string, string> {
  return Object.fromEntries(
    [source, 'fork-server.h', 'host.h', 'series.h'].map((name) => [name, assetText('c', name)]),
  );
}

export async function compileHost(builder: Builder, tool: Tool): Promise<Buffer> {
  const compiled = await link(builder, tool, ['-x', 'c', 'host.c'], withHeaders('host.c'));
  if ('messages' in compiled)
    throw new UsageError(`${tool.path} cannot compile a plain C program:\n${compiled.messages}`);
  return compiled.products.get(BINARY) as Buffer;
}

/** The assembly of an asset that includes the fork server. */
export function compileForkServer(
  builder: Builder,
  tool: Tool,
  source: string,
  flags: readonly string[] = [],
): Promise<string | undefined> {
  const args = ['-O2', '-ffreestanding', '-fno-stack-protector', '-x', 'c', source, ...flags];
  return assemblyOf(builder, tool, args, withHeaders(source));
}
