/** The supervisors of compilers. They serve every submission, and so never make room for one. */
import type { Tool } from './executables.ts';
import { MIB } from './protocol.ts';
import type { SupervisorPlan } from './supervisor.ts';
import { Supervisors } from './supervisors.ts';

export class Compilers extends Supervisors {
  private readonly byTool = new Map<string, SupervisorPlan>();

  planFor(tool: Tool): SupervisorPlan {
    const key = JSON.stringify(tool);
    const plan = this.byTool.get(key) ?? {
      program: this.isolation.assets,
      tools: [tool],
      boxBytes: 512 * MIB,
    };
    this.byTool.set(key, plan);
    return plan;
  }
}
