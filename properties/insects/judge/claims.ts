/** Reads what can be read of an output, however it is spelt and laid out. */

import {
  COLOURS,
  DIRECTIONS,
  type Direction,
  type Fault,
  type Insect,
  KINDS,
  MESSAGES,
} from '../../../engine/insects/vocabulary.ts';
import { meant } from '../../shared/spelling.ts';
import { claimedMove, faultNamed } from '../common/answer.ts';
import { nameOf } from '../common/encounters.ts';

/** What a line says of a move. Any part may be illegible. */
export interface Claim {
  readonly name?: string;
  readonly direction?: Direction;
  readonly total?: number;
}

const COMPASS = ['North', 'South', 'East', 'West'];
const WORDS = [...COLOURS, ...KINDS, ...COMPASS];
const KNOWN_WORD = new RegExp([...KINDS, ...COLOURS, ...COMPASS].join('|'), 'gi');
const COLOUR = new RegExp(`(?=${COLOURS.join('|')})`, 'gi');
/** A board has at most 16 insects, so whatever comes after this is not read. */
const MOST = { lines: 200, characters: 1000 };

/** A message, perhaps misspelt, or after a word such as "Error:". */
export function faultMeant(line: string): Fault | undefined {
  const messages = Object.values(MESSAGES);
  const within = messages.find((message) => line.toLowerCase().includes(message.toLowerCase()));
  return faultNamed(within ?? meant(line, messages));
}

function wordsIn(line: string): string[] {
  return (line.match(/\p{L}+/gu) ?? []).flatMap((word) => {
    if (/^[NS]?[EW]?$/.test(word)) return COMPASS.filter((way) => word.includes(way[0] as string));
    const whole = meant(word, WORDS);
    const isLong = word.length > (whole?.length ?? 0) + 2;
    return whole && !isLong
      ? whole
      : (word.match(KNOWN_WORD) ?? []).flatMap((part) => meant(part, WORDS) ?? []);
  });
}

function claimIn(line: string): Claim {
  const exact = claimedMove(line);
  const words = wordsIn(line);
  const [colour, kind] = [COLOURS, KINDS].map((known) => known.find((word) => words.includes(word)));
  const way = COMPASS.filter((word) => words.includes(word)).join('-');
  const total = line.match(/(?<!\p{L})-\d+|\d+(?:\.\d+(?:e\+?\d+)?)?/giu)?.at(-1);
  return {
    name: colour && kind && `${colour} ${kind}`,
    direction: exact?.direction ?? DIRECTIONS.find(({ name }) => name === way),
    total: exact?.total ?? (total === undefined ? undefined : Number(total)),
  };
}

/** For each insect, the line that is about it: by its name, or else by its place. */
export function claimsOf(insects: readonly Insect[], lines: readonly string[]): (Claim | undefined)[] {
  const exact = lines.map(claimedMove);
  if (
    exact.length === insects.length &&
    exact.every((claim, at) => claim?.name === nameOf(insects[at] as Insect))
  )
    return exact;
  const claims = lines
    .slice(0, MOST.lines)
    .map((line) => line.slice(0, MOST.characters))
    .flatMap((line) => ((line.match(COLOUR) ?? []).length > 1 ? line.split(COLOUR) : line))
    .map(claimIn)
    .filter(({ name, direction, total }) => direction || (name && total !== undefined));
  const byName = insects.map((insect) => claims.findLast(({ name }) => name === nameOf(insect)));
  return byName.includes(undefined) && claims.length === insects.length ? claims : byName;
}
