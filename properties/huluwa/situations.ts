import { countOf, endingOf, enemyMet, livingIn, type State } from '../../engine/huluwa/field.ts';
import { replay } from '../../engine/huluwa/replay.ts';
import { type Case, GRANDPA } from '../../engine/huluwa/vocabulary.ts';
import { holding } from '../shared/situations.ts';
import { happeningsIn } from './common/encounters.ts';

function endings(state: State): string[] {
  const ending = endingOf(state);
  const hasGrandpa = livingIn(state, GRANDPA) !== undefined;
  return [
    ending,
    ...holding({
      'nobody is left': state.living.length === 0,
      'the good side outlives Grandpa': !hasGrandpa && ending !== 'evil wins',
      'Grandpa is the last good unit': hasGrandpa && countOf(state, 'good') === 1,
    }),
  ];
}

export function situations({ task, log }: Case): string[] {
  const { turns, state, illegal } = replay(log);
  if (task === 'battle') {
    const { level, dead } = state as State;
    if (turns.length === 0) return [`a new battle on level ${level + 1}`];
    if (endingOf(state as State) !== 'unfinished') return ['a battle that is already over'];
    return [dead.length > 0 ? 'a battle to continue after a death' : 'a battle to continue'];
  }
  if (!state) return ['an illegal header'];
  return [
    `level ${state.level + 1}`,
    ...happeningsIn(turns),
    ...holding({
      'several fights': turns.filter(enemyMet).length > 2,
      'a negative delay': turns.some(({ action }) => action.delay < 0),
    }),
    ...(illegal ? [`illegal: ${illegal.offence}`] : endings(state)),
    ...holding({
      'lines follow the illegal one': illegal !== undefined && turns.length + 1 < log.actions.length,
    }),
  ];
}
