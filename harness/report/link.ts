/** A place on the site as the fragment of an address, which no server ever sees. Runs in a browser too. */
import type { Choice } from '../model/game.ts';

export const DEFAULT_PORT = 8347;
const LINK_VERSION = '1';
const READING = 'reading.';

export interface Place {
  readonly game?: string;
  /** The step-through view, if absent. */
  readonly page?: string;
  readonly input?: string;
  /** What a program printed for the input. */
  readonly actual?: string;
  readonly readings?: Choice;
  readonly step?: number;
  /** Who plays, where that is not the visitor. */
  readonly player?: string;
}

export function fragmentOf({ game, page, input, actual, readings = {}, step, player }: Place): string {
  const pins = Object.entries(readings).map(([id, value]) => [READING + id, value]);
  const fields = [...Object.entries({ v: LINK_VERSION, game, page, step, player }), ...pins];
  // The long texts come last, and an escaped dot or hyphen is not trimmed off the end by a chat program.
  const given = [...fields, ...Object.entries({ input, actual })].filter(([, value]) => value !== undefined);
  const query = new URLSearchParams(given.map(([name, value]) => [String(name), String(value)]));
  return `#${query}`.replace(/[.*_-]$/, (last) => `%${last.charCodeAt(0).toString(16)}`);
}

/** Undefined for a fragment that is not of this version of the site. */
export function placeOf(fragment: string): Place | undefined {
  const fields = new URLSearchParams(fragment.replace(/^#/, ''));
  if ((fields.get('v') ?? LINK_VERSION) !== LINK_VERSION) return undefined;
  const text = (name: string): string | undefined => fields.get(name) ?? undefined;
  const pins = [...fields].filter(([name]) => name.startsWith(READING));
  return {
    game: text('game'),
    page: text('page'),
    player: text('player'),
    input: text('input'),
    actual: text('actual'),
    readings: Object.fromEntries(pins.map(([name, value]) => [name.slice(READING.length), value])),
    step: /^\d{1,15}$/.test(text('step') ?? '') ? Number(text('step')) : undefined,
  };
}
