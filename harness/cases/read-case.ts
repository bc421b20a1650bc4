import { GameError, inputError, UsageError } from '../base/errors.ts';
import type { ReadOptions } from '../base/files.ts';
import { readText } from '../base/files.ts';
import type { Choice, Game } from '../model/game.ts';

export class UnreadableCase extends UsageError {
  constructor(
    readonly text: string,
    source: string,
    cause: unknown,
  ) {
    super(inputError(source, cause).message);
  }
}

/** `source` names the text in an error. */
export function parseCase<Case>(game: Game<Case>, text: string, source: string): Case {
  try {
    return game.parse(text);
  } catch (error) {
    throw error instanceof GameError ? error : new UnreadableCase(text, source, error);
  }
}

/** Under some readings the engine reads further, and only then finds that the text is outside the rules. */
export async function parseUnder<Case>(
  game: Game<Case>,
  text: string,
  source: string,
  pins: Choice,
): Promise<Case> {
  const instance = parseCase(game, text, source);
  try {
    if (Object.keys(pins).length > 0) await game.solve(instance, pins);
  } catch (error) {
    throw (error as Error).name === 'InputError' ? new UnreadableCase(text, source, error) : error;
  }
  return instance;
}

export async function readCase<Case>(
  game: Game<Case>,
  path: string,
  pins: Choice,
  options?: ReadOptions,
): Promise<Case> {
  return parseUnder(game, await readText(path, options), path, pins);
}

/** Undefined for text outside the rules. `read` makes the text from what is given, or refuses it. */
export function tryCase<Case>(
  game: Game<Case>,
  given: string,
  read: (given: string) => string | undefined = String,
): { instance: Case } | undefined {
  // Most edited texts are refused, and a stack trace would cost more than reading them.
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    const text = read(given);
    return text === undefined ? undefined : { instance: game.parse(text) };
  } catch (error) {
    if (error instanceof GameError) throw error;
    return undefined;
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}
