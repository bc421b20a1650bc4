/** Loads a game from its author's module. */
import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { GameError } from '../base/errors.ts';
import type { Game } from '../model/game.ts';
import { definitionIn, gameOf, HANGS_AFTER } from './define.ts';
import type { Definition } from './definition.ts';
import { Guard, placeOf, shownPath } from './guard.ts';
import { entryOf, modulesOf, placeOfSyntaxError } from './modules.ts';
import { TOOLS } from './tools.ts';

async function defaultExport(entry: string, guard: Guard): Promise<unknown> {
  let module: { default?: unknown };
  try {
    module = await import(pathToFileURL(entry).href);
  } catch (error) {
    const place = (error instanceof SyntaxError ? placeOfSyntaxError(entry) : undefined) ?? placeOf(error);
    throw guard.fault(`it cannot be loaded: ${error}`, {}, place);
  }
  if (module.default !== undefined) return module.default;
  throw guard.fault('it needs a default export, such as: export default ({ fc }) => ({ input, solution })');
}

async function loadDefinition(entry: string): Promise<unknown> {
  const guard = new Guard(shownPath(entry), HANGS_AFTER);
  const exported = await defaultExport(entry, guard);
  const part = 'the default export';
  const made = typeof exported === 'function' ? guard.call(part, {}, () => exported(TOOLS)) : exported;
  const definition = definitionIn(await guard.settle(part, {}, made));
  if (typeof definition === 'object' && definition !== null) return definition;
  throw guard.misfit(part, {}, definition, 'an object with input and solution');
}

/** `path` is a module, or a folder that holds game.mjs. Its code runs with the caller's rights. */
export async function loadGame(path: string): Promise<Game<string>> {
  const entry = entryOf(path);
  const definition = await loadDefinition(entry);
  const game = gameOf(definition, dirname(entry), shownPath(entry));
  const { solution } = definition as Definition;
  if (typeof solution === 'string' && !existsSync(resolve(dirname(entry), solution)))
    throw new GameError(`${shownPath(entry)}: solution: there is no ${solution} beside it`);
  return { ...game, path: resolve(path), sources: sourcesOf(path, game) };
}

/** The files and folders that it takes to load the game elsewhere, its module first. */
export function sourcesOf(path: string, game: Game): string[] {
  const entry = entryOf(path);
  const { solution, problem } = definitionIn(game) as Definition;
  const named = [...(typeof solution === 'string' ? [solution] : []), ...(problem?.files ?? [])];
  return [...modulesOf(entry), ...named.map((each) => resolve(dirname(entry), each))];
}
