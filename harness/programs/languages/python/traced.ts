/** The traced build. The sources stay as they are, and code with probes in it is run in their place. */
import type { Limits } from '../../../model/program.ts';
import type { Tool } from '../../sandbox/executables.ts';
import type { Launch } from '../../sandbox/protocol.ts';
import { assetText, type Builder } from '../../toolchain/builder.ts';
import type { Build, CompileError, Launches } from '../../toolchain/language.ts';
import { tracedBuild } from '../../toolchain/traced-scripts.ts';

const STEPS_PER_SECOND = 1_000_000;
const [CODE, BLOCKS] = ['traced.code', 'traced.json'];

export async function traced(
  plain: Build,
  {
    files,
    script,
    env: given,
  }: Pick<Launch, 'env'> & { readonly files: ReadonlyMap<string, string>; readonly script: string },
  builder: Builder,
  python: Tool,
  limits: Limits,
): Promise<Build | CompileError> {
  // Given as text, the instrumenter is a part of the key under which its products are kept.
  const compiled = await builder.compile(
    python,
    { argv: [python.path, '-IS', '-', ...plain.sources.map((name) => `./${name}`)] },
    {
      stdin: assetText('python', 'instrument.py'),
      files: Object.fromEntries([...files].filter(([name]) => plain.sources.includes(name))),
    },
  );
  if ('messages' in compiled) return compiled;
  const [code, blocks] = [compiled.products.get(CODE), compiled.products.get(BLOCKS)];
  if (!code || !blocks) return plain;
  const launches = (folder: string): Launches => {
    const code = `${folder}/${CODE}`;
    const warm = plain
      .launches(folder)
      .warm.map((host) => ({ ...host, argv: host.argv.toSpliced(-1, 0, code) }));
    return { fresh: { argv: [python.path, '-s', builder.asset('python', 'tracer.py'), code, script] }, warm };
  };
  // The order of a set of strings decides which blocks run.
  const env = { ...given, PYTHONHASHSEED: '0' };
  const tracing = { blocks: JSON.parse(blocks.toString()), stepsPerSecond: STEPS_PER_SECOND, env, launches };
  return tracedBuild({ ...plain, files: new Map([[CODE, code]]) }, tracing, limits);
}
