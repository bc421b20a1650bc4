import type { OpenRequest } from '../../../model/program.ts';
import type { Tool } from '../../sandbox/executables.ts';
import type { Builder } from '../../toolchain/builder.ts';
import type { Build, CompileError, Crash } from '../../toolchain/language.ts';
import { releaseNeeded } from '../../toolchain/releases.ts';
import {
  checkSyntax,
  copied,
  missingFeatures,
  missingModule,
  ownPlace,
  reachedFrom,
  type Script,
  scriptOf,
} from '../../toolchain/scripts.ts';
import { tracedBuild } from '../../toolchain/traced-scripts.ts';
import { callerOf, driverFor } from './function.ts';
import { instrument } from './instrument.ts';
import { featureWords, NEWER_LIBRARY, NEWER_SYNTAX, NODE_JS } from './tool.ts';

const VM_MODULES = ['--experimental-vm-modules', '--no-warnings'];
/** Node's code for a top-level `await` that nothing can settle, such as a question after the end of the input. */
const UNSETTLED = 13;
const STEPS_PER_SECOND = 10_000_000;

/** Node ends its report of an uncaught error with its version, and so does the warm host. */
function crashOf(
  code: number,
  stderr: string,
  sources: readonly Script[],
  mayExit: boolean,
): Crash | undefined {
  if (mayExit && !/\nNode\.js v[\d.]+\n$/.test(stderr)) return undefined;
  const frames = [...stderr.matchAll(/^ {4}at (?:[^(\n]*\()?(.*):(\d+):\d+\)?(?: \{)?$/gm)];
  return {
    at: ownPlace(frames, sources),
    waitedForKey: code === UNSETTLED || /setRawMode is not a function|ERR_USE_AFTER_CLOSE/.test(stderr),
    ...missingModule(NODE_JS, /Cannot find (?:module|package) '([\w@][\w@/.-]{0,80})'/.exec(stderr)?.[1]),
  };
}

export async function build(
  entry: Script,
  all: readonly Script[],
  builder: Builder,
  node: Tool,
  { contract, limits, build: options }: OpenRequest,
): Promise<Build | CompileError> {
  const reached = reachedFrom(entry, all);
  const placed = copied(reached, all, contract);
  const probed = options?.kind === 'traced' ? await instrument(placed.sources, placed.copies) : undefined;
  const checked = await checkSyntax(
    builder,
    node,
    [...VM_MODULES, builder.asset('javascript', 'check.cjs')],
    reached.map((each) => ({ ...each, text: probed?.copies.get(each.name) ?? each.text })),
  );
  if ('messages' in checked)
    return { ...checked, needs: releaseNeeded(NEWER_SYNTAX, checked.messages, reached) };
  const words = new Set(reached.flatMap(featureWords));
  const { shortfalls, vet } = missingFeatures(NEWER_LIBRARY, words, NODE_JS, node);
  const script = scriptOf(entry);
  const start = [node.path, `--max-old-space-size=${Math.ceil(limits.memoryMib)}`, '--v8-pool-size=1'];
  const host = [...start, ...VM_MODULES, builder.asset('javascript', 'host.cjs'), script];
  // Node never frees an ES module, and each case loads its own.
  const runsPerHost = words.has('import') || words.has('export') || script.endsWith('.mjs') ? 400 : 10_000;
  const warm = [{ argv: host, hosted: true, runsPerHost }];
  const signature = contract.entry?.kind === 'function' ? contract.entry.signature : undefined;
  const withDriver = (copies: ReadonlyMap<string, string>): ReadonlyMap<string, string> =>
    signature
      ? new Map(copies).set(entry.name, copies.get(entry.name) + driverFor(entry, signature))
      : copies;
  const plain: Build = {
    ...placed,
    copies: withDriver(placed.copies),
    caller: signature && callerOf(signature),
    tools: [node],
    launches: () => ({ fresh: { argv: [...start, script] }, warm }),
    overhead: { ms: 200, mib: 160 },
    outOfMemory: /heap out of memory|allocation failed/i,
    crashOf(code, stderr) {
      vet(stderr);
      return crashOf(code, stderr, all, !signature && (words.has('exit') || words.has('exitCode')));
    },
    shortfalls,
  };
  if (!probed) return plain;
  const fresh = { argv: [...start, '--require', builder.asset('javascript', 'traced.cjs'), script] };
  const tracing = {
    blocks: probed.blocks,
    stepsPerSecond: STEPS_PER_SECOND,
    launches: () => ({ fresh, warm }),
  };
  return tracedBuild({ ...plain, copies: withDriver(probed.copies) }, tracing, limits);
}
