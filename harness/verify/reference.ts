/** What a game's reference shows the guided search: its traces where it can be traced, and its constants in any case. */
import { readFileSync } from 'node:fs';
import { relative } from 'node:path';
import { modulesOf } from '../assignments/module/files.ts';
import { packagePath } from '../base/package.ts';
import { openTraced } from '../cases/guided/solution.ts';
import type { Choice, Game } from '../model/game.ts';
import type { Runner } from '../model/program.ts';
import type { Settings } from '../model/settings.ts';
import type { Trace } from '../model/trace.ts';
import type { Source } from '../source/source.ts';

export interface Reference {
  readonly sources: readonly Source[];
  /** One for each input, unless it hangs on one of them. Undefined for an input that left none. */
  traces?(inputs: readonly string[]): Promise<(Trace | undefined)[]>;
  close?(): Promise<void>;
}

interface Engine {
  parse(text: string): unknown;
  solve(instance: unknown, choice: Choice): unknown;
}

const sourceAt = (path: string, name: string = path): Source => ({ name, text: readFileSync(path, 'utf8') });

async function engineAt(folder: string, pins: Choice): Promise<Reference> {
  const nameOf = (path: string): string => relative(packagePath(folder, '..'), path);
  const entries = ['solve.js', 'format.js'].map((name) => packagePath(folder, name));
  const sources = [...new Set(entries.flatMap(modulesOf))].map((path) => sourceAt(path, nameOf(path)));
  const { traceModules } = await import('../programs/languages/javascript/in-process.ts');
  const traced = await traceModules<Engine>(sources, entries.map(nameOf));
  if (!traced) return { sources };
  const { parse, solve } = traced.exports;
  return {
    sources,
    traces: async (inputs) => inputs.map((input) => traced.trace(() => solve(parse(input), pins))),
  };
}

/** `runner` is needed for a solution that is a program. */
export async function openReference(game: Game, settings: Settings, runner?: Runner): Promise<Reference> {
  if (game.enginePath !== undefined) return engineAt(game.enginePath, settings.readings);
  const { sources: own = [], traced } = runner ? await openTraced(game, runner, settings) : {};
  const modules = (game.sources ?? []).filter(
    (path) => /\.[cm]?js$/.test(path) && path !== game.solutionPath,
  );
  const sources = [...own, ...modules.map((path) => sourceAt(path))];
  if (!traced) return { sources };
  return {
    sources,
    traces: async (inputs) => (await traced.search.answer(inputs)).map(({ trace }) => trace),
    close: () => traced.close(),
  };
}
