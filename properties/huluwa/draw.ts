import { attempt, livingIn, type State, startOf, type Turn } from '../../engine/huluwa/field.ts';
import { lineText } from '../../engine/huluwa/format.ts';
import { lineOf, type Replay, replay } from '../../engine/huluwa/replay.ts';
import { foughtOut, resultLine } from '../../engine/huluwa/solve.ts';
import { type Case, isGarbled, type Log } from '../../engine/huluwa/vocabulary.ts';
import { linesOf } from '../../harness/base/text.ts';
import type { Choice } from '../../harness/model/game.ts';
import type { Drawing, Scene, Step, Trail } from '../../harness/model/scene.ts';
import { cellOf } from '../shared/draw.ts';
import { lineRefused, logIn } from './common/answer.ts';
import { goesNowhere } from './common/encounters.ts';
import { storyOf } from './common/story.ts';
import { pieceOf, sceneOf } from './draw/scene.ts';

/** The field after a turn, with its step. The numbers are those on its line, and those who died in it are faded. */
function sceneAfter(turn: Turn): Scene {
  const { actor, to, other, action, before, after } = turn;
  const trail: Trail = {
    cells: [actor, to].map(cellOf),
    role: 'expected',
    title: lineText(action),
    cut: !!other,
  };
  const scene = sceneOf({ ...after, slots: before.slots }, goesNowhere(turn) ? [] : [trail]);
  const fallen = after.dead
    .slice(before.dead.length)
    .map((unit) => ({ ...pieceOf(before, unit), faded: true }));
  return { ...scene, pieces: [...scene.pieces, ...fallen] };
}

/** The field before an illegal line, with the step that it asks for if that can be told. */
function sceneOfFault(log: Log, { turns, state }: Replay): Scene | undefined {
  const line = log.actions[turns.length];
  if (!state || !line || isGarbled(line)) return state && sceneOf(state);
  const actor = livingIn(state, state.slots[line.actor]);
  if (!actor || Math.abs(line.dx) > 1 || Math.abs(line.dy) > 1) return sceneOf(state);
  const to = attempt(state, actor, line)?.to ?? { x: actor.x + line.dx, y: actor.y + line.dy };
  return sceneOf(state, [{ cells: [actor, to].map(cellOf), role: 'hint', title: lineText(line), cut: true }]);
}

function lastStep(log: Log, played: Replay): Step {
  const { state, illegal } = played;
  if (illegal) {
    return {
      scene: sceneOfFault(log, played),
      title: `illegal line ${illegal.line}`,
      reasons: [`Line ${illegal.line}: ${illegal.reason}.`],
    };
  }
  const reason = 'The log ends here. The two numbers count the good and the evil units that are alive.';
  return { scene: sceneOf(state as State), title: resultLine(state as State), reasons: [reason] };
}

function stepsOf(log: Log, played: Replay): Step[] {
  const { state, turns } = played;
  if (!state) return [lastStep(log, played)];
  return [
    {
      scene: sceneOf(startOf(state.level)),
      title: `Line ${lineOf(log, 0)}: ${lineText(log.header)}`,
      reasons: [`Level ${state.level + 1} begins. Until somebody dies, each unit's number is its slot.`],
    },
    ...turns.map((turn, index) => ({
      scene: sceneAfter(turn),
      title: `Line ${lineOf(log, index + 1)}: ${lineText(turn.action)}`,
      reasons: storyOf(turn),
    })),
    lastStep(log, played),
  ];
}

/** From where a unit stands to where the program has it. */
function misplaced(state: State, lines: readonly string[]): Trail[] {
  const own = state.living.map(({ kind, x, y }) => `${kind} ${x} ${y}`);
  return state.living.flatMap((unit, index): Trail[] => {
    const title = lines[index + 1] ?? '';
    const [, kind, x, y] = /^(\w) (\d) ([0-4])$/.exec(title) ?? [];
    if (kind !== unit.kind || own.includes(title)) return [];
    return [{ cells: [unit, { x: Number(x), y: Number(y) }].map(cellOf), role: 'actual', title }];
  });
}

/** The line that the program refused; or else the illegal line, or the last one. */
function overviewOf(log: Log, played: Replay, lines: readonly string[]): Scene | undefined {
  const { turns, state, illegal } = played;
  const refused = turns.find((_, index) => lineOf(log, index + 1) === lineRefused(lines));
  if (refused) return sceneAfter(refused);
  if (illegal || !state) return sceneOfFault(log, played);
  const last = turns.at(-1);
  const scene = last ? sceneAfter(last) : sceneOf(state);
  return { ...scene, trails: [...scene.trails, ...misplaced(state, lines)] };
}

/** For a battle, the steps are those of the program's own log if it wrote one, and otherwise the engine's. */
export function draw(instance: Case, _: Choice, actual: string = ''): Drawing {
  const log =
    instance.task === 'battle' ? (logIn(actual) ?? foughtOut(instance.log, instance.seed).log) : instance.log;
  const played = replay(log);
  return { overview: overviewOf(log, played, linesOf(actual)), steps: stepsOf(log, played) };
}
