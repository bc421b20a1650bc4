/** What the builds of one runner share: tools, warm compilers and the cache. */

import { readFileSync } from 'node:fs';
import pLimit from 'p-limit';
import { UsageError } from '../../base/errors.ts';
import { packagePath } from '../../base/package.ts';
import type { Compilers } from '../sandbox/compilers.ts';
import type { Tool } from '../sandbox/executables.ts';
import type { SupervisorPool } from '../sandbox/pool.ts';
import { type Launch, MIB, type Report, type Run } from '../sandbox/protocol.ts';
import { seenAt } from '../sandbox/supervisor.ts';
import { Cache, type Products } from './cache.ts';
import type { ToolKind } from './tools.ts';
import { findNewest, findTool, missingTool } from './tools.ts';

export type Compiled = { readonly products: Products } | { readonly messages: string };

const COMPILE_LIMITS = {
  ms: 60_000,
  residentBytes: 2048 * MIB,
  outputBytes: 64 * MIB,
  streamBytes: 128 * MIB,
};
const COMPILE_STOPS = {
  time: 'Compiling took more than a minute.',
  memory: 'Compiling took more than 2 GiB of memory.',
  output: 'Compiling wrote too much.',
} as const;

export function assetText(language: string, name: string): string {
  return readFileSync(packagePath('harness/programs/languages', language, 'assets', name), 'utf8');
}

export class Builder {
  readonly versions: Record<string, string> = {};
  private readonly cache = new Cache();
  private readonly remembered = new Map<string, Promise<unknown>>();
  /** Work for a compiler that stays warm waits its turn, so that one of them serves everybody. */
  private readonly inTurn = pLimit(1);
  private onCompile: (() => void) | undefined;

  constructor(
    readonly pool: SupervisorPool,
    private readonly compilers: Compilers,
  ) {}

  /** Until a compiler has been given work. For one caller at a time. */
  nextCompile(): Promise<void> {
    return new Promise((resolve) => {
      this.onCompile = resolve;
    });
  }

  /** Does a piece of work once for the whole runner. */
  once<Value>(name: string, work: () => Promise<Value>): Promise<Value> {
    if (!this.remembered.has(name)) this.remembered.set(name, work());
    return this.remembered.get(name) as Promise<Value>;
  }

  async tool(kind: ToolKind): Promise<Tool> {
    const tool = await this.once(kind.name, () => findTool(kind));
    if (!tool) throw missingTool(kind);
    this.versions[kind.name] = tool.version;
    return tool;
  }

  /** The newest installed, if that is newer than the one in use. */
  async newerTool(kind: ToolKind): Promise<Tool | undefined> {
    const newest = await this.once(`newest ${kind.name}`, () => findNewest(kind));
    return newest && kind.releaseOf(newest) > kind.releaseOf(await this.tool(kind)) ? newest : undefined;
  }

  /** A language's shipped file, as a program sees it. */
  asset(language: string, name: string): string {
    const { isolation } = this.pool;
    return `${seenAt(isolation, 'assets', isolation.assets)}/${language}/${name}`;
  }

  /** Runs a compiler, unless the cache has its products: the files that it makes. */
  async compile(tool: Tool, launch: Launch, run: Run): Promise<Compiled> {
    // Without a sandbox, the assets lie in another folder in every run.
    const words = launch.hosted
      ? []
      : launch.argv.map((word) => word.replace(this.pool.isolation.assets, ''));
    const key = [process.platform, process.arch, tool.path, tool.version, words, run];
    const cached = await this.cache.read(key);
    if (cached) return { products: cached };
    const batch = { launch, limits: COMPILE_LIMITS, runs: [run] };
    const runIt = (): Promise<Report[]> =>
      this.pool.slots.any(() => {
        this.onCompile?.();
        return this.compilers.run(this.compilers.planFor(tool), batch);
      });
    const [report] = (await (launch.hosted ? this.inTurn(runIt) : runIt())) as [Report];
    const fault = report.unstarted ?? report.lost;
    if (fault !== undefined) throw new UsageError(`${tool.path} could not be run: ${fault}`);
    if (report.stopped || report.code !== 0) {
      const said = Buffer.from(report.stdout, 'base64').toString('utf8', 0, 16_000) + report.stderr;
      return { messages: `${said}${report.stopped ? `\n${COMPILE_STOPS[report.stopped]}` : ''}`.trim() };
    }
    const names = report.files.filter(([name]) => !name.split(/[/\\]/).includes('..'));
    const products = new Map(names.map(([name, content]) => [name, Buffer.from(content, 'base64')]));
    await this.cache.write(key, products);
    return { products };
  }
}
