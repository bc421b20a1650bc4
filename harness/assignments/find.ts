/** What `--game` may name: a built-in game, or the path of a module. */
import { existsSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { UsageError } from '../base/errors.ts';
import type { BuiltIn, Game } from '../model/game.ts';
import type { LoadOptions } from '../model/program.ts';

/** Without a name, the first of the built-in games. */
export async function findGame(builtIn: BuiltIn, nameOrPath?: string, options?: LoadOptions): Promise<Game> {
  const names = [...builtIn.keys()];
  const known = builtIn.get(nameOrPath ?? (names[0] as string));
  if (known) return known();
  if (isAbsolute(nameOrPath as string) && !existsSync(nameOrPath as string))
    throw new UsageError(`unknown game "${nameOrPath}"; if it has moved, give its new place as --game`);
  if (!existsSync(nameOrPath as string))
    throw new UsageError(
      `unknown game "${nameOrPath}"; choose from ${names.join(', ')}, or give the path of your own`,
    );
  const { loadGame } = await import('./load.ts');
  const game = await loadGame(nameOrPath as string, options);
  // A corpus is filed by name, and the shipped one must not be taken for this game's.
  return names.includes(game.name) ? { ...game, name: `own-${game.name}` } : game;
}
