/** What the submissions of one runner share: tools, job slots, cells and the compile cache. */

import pLimit from 'p-limit';
import { UsageError } from '../base/errors.ts';
import { Cache, type Products } from './cache.ts';
import { Cell, type CellPlan, type Site, seenAt } from './cell.ts';
import { MIB, type Order, type Report, type Run, type Way } from './protocol.ts';
import { Slots } from './slots.ts';
import { findTool, missingTool, type Tool, type ToolName } from './tools.ts';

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

export class Workshop {
  readonly site: Site;
  readonly slots: Slots;
  readonly versions: Record<string, string> = {};
  openPrograms = 0;
  private readonly cache = new Cache();
  private readonly remembered = new Map<string, Promise<unknown>>();
  private readonly cells = new Map<Cell, CellPlan>();
  /** Least recently used first. */
  private readonly idle = new Set<Cell>();
  private readonly hosting = new WeakSet<Cell>();
  private readonly compilerPlans = new Map<Tool, CellPlan>();
  /** Work for a compiler that stays warm waits its turn, so that one of them serves everybody. */
  private readonly inTurn = pLimit(1);
  private closed = false;

  constructor(site: Site, jobs: number) {
    this.site = site;
    this.slots = new Slots(jobs);
  }

  /** Does a piece of work once for the whole runner. */
  once<Value>(name: string, work: () => Promise<Value>): Promise<Value> {
    if (!this.remembered.has(name)) this.remembered.set(name, work());
    return this.remembered.get(name) as Promise<Value>;
  }

  async tool(name: ToolName): Promise<Tool> {
    const tool = await this.once(name, () => findTool(name));
    if (!tool) throw missingTool(name);
    this.versions[name] = tool.version;
    return tool;
  }

  /** A shipped file, as a program sees it. */
  asset(name: string): string {
    return `${seenAt(this.site, 'assets', this.site.assets)}/${name}`;
  }

  idleCells(plan: CellPlan): Cell[] {
    return [...this.idle].filter((cell) => this.cells.get(cell) === plan);
  }

  /** Carries out an order in a cell of that plan. The caller holds a slot. */
  async run(plan: CellPlan, order: Order): Promise<Report[]> {
    if (this.closed) throw new Error('The runner is closed.');
    const ready = this.idleCells(plan).filter((cell) => cell.alive);
    const cell =
      ready.findLast((cell) => this.hosting.has(cell)) ?? ready.at(-1) ?? new Cell(this.site, plan);
    if (order.way.hosted) this.hosting.add(cell);
    this.idle.delete(cell);
    this.cells.set(cell, plan);
    try {
      return await cell.run(order);
    } finally {
      this.idle.add(cell);
      const spare = [...this.idle].slice(0, -(2 * this.slots.size + 2));
      await this.retire(cell.alive ? spare : [cell]);
    }
  }

  private async retire(cells: readonly Cell[]): Promise<void> {
    for (const cell of cells) this.idle.delete(cell);
    await Promise.all(cells.map((cell) => cell.close()));
    for (const cell of cells) this.cells.delete(cell);
  }

  release(plan: CellPlan): Promise<void> {
    return this.retire([...this.cells].filter(([, other]) => other === plan).map(([cell]) => cell));
  }

  /** Runs a compiler, unless the cache has its products: the files that it makes. */
  async compile(tool: Tool, way: Way, run: Run): Promise<Compiled> {
    const words = way.hosted ? [] : way.argv;
    const key = [process.platform, process.arch, tool.path, tool.version, words, run];
    const cached = await this.cache.read(key);
    if (cached) return { products: cached };
    const plan = this.compilerPlans.get(tool) ?? {
      program: this.site.assets,
      tools: [tool],
      boxBytes: 512 * MIB,
    };
    this.compilerPlans.set(tool, plan);
    const order = { way, limits: COMPILE_LIMITS, runs: [run] };
    const runIt = (): Promise<Report[]> => this.slots.one(() => this.run(plan, order));
    const [report] = (await (way.hosted ? this.inTurn(runIt) : runIt())) as [Report];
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

  dismiss(): void {
    this.closed = true;
    for (const cell of this.cells.keys()) cell.dismiss();
  }

  close(): Promise<void> {
    this.dismiss();
    return this.retire([...this.cells.keys()]);
  }
}
