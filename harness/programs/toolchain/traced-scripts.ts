/** What the traced builds of interpreted languages share. A run that a signal kills leaves no trace. */
import type { Limits } from '../../model/program.ts';
import type { Sites } from '../../model/trace.ts';
import type { Launch } from '../sandbox/protocol.ts';
import type { Build, Launches } from './language.ts';

/** A block of code: its file, and the lines that run with it. Its site is its place in the list. */
export type Block = readonly [file: string, lines: readonly number[]];

export interface Tracing {
  readonly blocks: readonly Block[];
  /** The steps that a run may take for each second of the time limit. */
  readonly stepsPerSecond: number;
  readonly env?: Launch['env'];
  launches(folder: string): Launches;
}

/** How many further time limits a traced run gets, so that its steps run out first. */
const SLACK = 2;

export function tracedBuild(plain: Build, tracing: Tracing, { seconds }: Limits): Build {
  const env = { ...tracing.env, ANTLION_STEPS: String(Math.ceil(seconds * tracing.stepsPerSecond)) };
  const traced = (launch: Launch): Launch => ({ ...launch, env, traced: true });
  const sites: Sites = new Map(
    tracing.blocks.map(([file, lines], site) => [site, lines.map((line) => ({ file, line }))]),
  );
  return {
    ...plain,
    kind: 'traced',
    launches(folder) {
      const { fresh, warm } = tracing.launches(folder);
      return { fresh: traced(fresh), warm: warm.map(traced) };
    },
    overhead: { ms: plain.overhead.ms + SLACK * seconds * 1000, mib: plain.overhead.mib + 16 },
    sites: async () => sites,
  };
}
