/** Each field of a log at its bounds and just past them, and each two ways to break a rule in each order. */

import { type Offence, playLine, replay } from '../../engine/huluwa/replay.ts';
import { type Action, type Case, isGarbled, type Log } from '../../engine/huluwa/vocabulary.ts';
import { SEEDS } from '../../engine/vocabulary.ts';
import { atBounds, type BoundaryFacts, justPast } from '../shared/boundaries.ts';
import { product } from '../shared/lists.ts';
import type { Facts } from '../shared/situations.ts';
import { DELAYS, FIELDS, LEVEL, OFFENCES } from './common/fields.ts';

function replayFacts(log: Log): Omit<BoundaryFacts, 'task'> {
  const { turns, state, illegal } = replay(log);
  const legal = turns.map(({ action }) => action);
  const [next, ...rest] = log.actions.slice(turns.length);
  const refused: Action[] = state && next && !isGarbled(next) ? [next] : [];
  const headers = isGarbled(log.header) ? [] : [log.header];
  const bound: Facts = {
    ...atBounds('the level', LEVEL, ...headers.map(({ level }) => level)),
    ...atBounds('the level', justPast(LEVEL), ...headers.map(({ level }) => level)),
    ...atBounds('the delay of the header', DELAYS, ...(state ? headers : []).map(({ delay }) => delay)),
    ...atBounds('the delay of an action', DELAYS, ...legal.map(({ delay }) => delay)),
  };
  for (const { key, name, bounds } of FIELDS) {
    Object.assign(bound, atBounds(name, bounds, ...legal.map((action) => action[key])));
    Object.assign(bound, atBounds(name, justPast(bounds), ...refused.map((action) => action[key])));
  }
  // What a later line would break if the illegal ones were left out.
  const later = new Set<Offence>();
  let now = state;
  for (const line of rest) {
    const played = now && playLine(now, line);
    if (played && 'offence' in played) later.add(played.offence);
    else now = played?.after;
  }
  const kinds = Object.keys(OFFENCES) as Offence[];
  const order = Object.fromEntries(
    product(kinds, kinds).map(([first, second]) => [
      `${OFFENCES[first]} comes before ${first === second ? 'another' : OFFENCES[second]}`,
      illegal?.offence === first && later.has(second),
    ]),
  );
  order[`an illegal header comes before ${OFFENCES.malformed}`] = !state && log.actions.some(isGarbled);
  return { bound, order };
}

export function boundaryFacts(instance: Case): BoundaryFacts {
  if (instance.task === 'replay') return { task: 'replay', ...replayFacts(instance.log) };
  const { task, seed, log } = instance;
  return {
    task,
    bound: { ...atBounds('SEED', SEEDS, seed), ...atBounds('the level', LEVEL, log.header.level) },
  };
}
