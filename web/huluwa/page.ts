/** Huluwa with the game's own keys, each of which is also a button. */
import { countOf, endingOf } from '../../engine/huluwa/field.ts';
import { lineText, parse, printLog } from '../../engine/huluwa/format.ts';
import { LEVELS } from '../../engine/huluwa/vocabulary.ts';
import { inputError } from '../../harness/base/errors.ts';
import { printable } from '../../harness/base/text.ts';
import type { Page, Visit } from '../page.ts';
import { button, choiceSwitch, setUsable } from '../parts/controls.ts';
import {
  boardCard,
  box,
  bullets,
  element,
  figures,
  fill,
  listing,
  notice,
  panel,
  quiet,
  spoken,
} from '../parts/dom.ts';
import { type Arrow, arrowKeys, arrowPad, onKeys } from '../parts/keys.ts';
import { paint, picture } from '../parts/picture.ts';
import { throttled } from '../parts/throttle.ts';
import { chooseFile, copyButton, type FileTaker, saveText, takeDroppedFiles } from '../parts/transfer.ts';
import { fightOf, statusOf } from './commentary.ts';
import { fieldScene } from './scene.ts';
import { Session } from './session.ts';

const SPEEDS = [1, 4, 16];
const LOG_LINES_SHOWN = 5;

function open({ place, signal, remember, linkTo }: Visit): HTMLElement {
  let drawn = true;
  const session = new Session(() => {
    if (drawn) requestAnimationFrame(show);
    drawn = false;
  });
  /** The last battle is handed on whole, however far its replay has come, and until another one begins. */
  const logText = (): string => printLog(session.recording ?? session.log);
  const keep = (): void => {
    // A case that was only looked at goes back as it came, with its seed and a program's output.
    if (!signal.aborted) remember(logText() === arrived ? place : { input: logText() });
  };
  const keepUp = throttled(keep, signal);
  const show = (): void => {
    const { state, turns, log, phase } = session;
    const { tone, headline, hint } = statusOf(session);
    drawn = true;
    paint(figure, fieldScene(state));
    // A screen reader speaks each change, so the same words are not written twice.
    if (said.textContent !== headline + hint) fill(said, notice(tone, element('strong', {}, headline), hint));
    fill(
      score,
      figures({ Good: countOf(state, 'good'), Evil: countOf(state, 'evil'), Actions: turns.length }),
    );
    const told = turns.flatMap((turn) => fightOf(turn) ?? []).reverse();
    fill(fights, bullets(told) || quiet('None yet.'));
    tail.textContent = [log.header, ...log.actions].slice(-LOG_LINES_SHOWN).map(lineText).join('\n');
    levels.set(state.level);
    const startName = session.steered
      ? 'Let go'
      : turns.length > 0 && session.canStart
        ? 'Continue'
        : 'Start';
    const next = phase === 'stopped' && endingOf(state) === 'good wins';
    start.firstChild?.replaceWith(startName);
    restart.firstChild?.replaceWith(next ? 'Next level' : 'Restart');
    setUsable(start, session.canStart || session.steered);
    setUsable(pause, phase !== 'stopped');
    if (phase === 'stopped') keep();
    else keepUp();
  };

  const logs = (withDelays: boolean): FileTaker => ({
    take: (text, name) => {
      try {
        session.replay(parse(text).log, withDelays);
        fill(problem);
      } catch (error) {
        fill(problem, notice('bad', printable(inputError(name, error).message)));
      }
    },
    refuse: (cause) => fill(problem, notice('bad', cause)),
  });
  const replay = (withDelays: boolean): void =>
    session.recording ? session.replay(session.recording, withDelays) : chooseFile(logs(withDelays));
  const save = (): void =>
    session.recording
      ? saveText('huluwa.log', logText())
      : fill(problem, notice('warn', 'No battle has been fought yet, so there is nothing to save.'));
  const steer = ({ name }: Arrow): void => session.steer(name);
  const keys: Record<string, () => void> = { ...arrowKeys(steer), ' ': () => keys.s?.() };
  const command = (label: string, key: string, act: () => void, className?: string): HTMLElement => {
    const obey = (): void => {
      fill(problem);
      act();
    };
    keys[key.toLowerCase()] = obey;
    const made = button([label, element('kbd', { ariaHidden: 'true' }, key)], obey, className);
    return Object.assign(made, { ariaKeyShortcuts: key });
  };

  const start = command('Start', 'S', () => session.start(), 'primary');
  const pause = command('Pause', 'P', () => session.stop());
  const restart = command('Restart', 'R', () => session.restart());
  const levels = choiceSwitch(
    'Level',
    LEVELS.map((_, index) => `${index + 1}`),
    (level) => session.setUp(level),
  );
  const speeds = choiceSwitch(
    'Speed',
    SPEEDS.map((speed) => `${speed}×`),
    (index) => {
      session.pacer.speed = SPEEDS[index] as number;
    },
  );
  const [figure, score, fights, tail] = [
    picture(),
    box(''),
    box('fights'),
    listing('The last lines of the log'),
  ];
  const [said, problem] = [spoken('status'), spoken('alert')];
  const logButtons = box(
    'row',
    command('Save', 'W', save),
    command('Open', 'O', () => chooseFile(logs(true))),
    copyButton('Copy link', () => linkTo({ input: logText() })),
    command('Replay', 'L', () => replay(true)),
    command('Replay at once', 'C', () => replay(false)),
  );

  onKeys(window, keys, signal);
  takeDroppedFiles(logs(true), signal);
  // The way to another page carries the log, so it is brought up to date before a link can be followed.
  for (const type of ['pointerdown', 'focusin']) addEventListener(type, keep, { signal });
  signal.addEventListener('abort', () => session.stop());
  if (place.input) logs(false).take(place.input, 'The case');
  const arrived = logText();
  show();
  return box(
    'columns',
    boardCard(
      box('row ends', box('row', start, pause, restart), box('row ends last', levels.root, speeds.root)),
      figure,
      arrowPad(steer),
    ),
    box(
      'side',
      panel('Battle', said, score),
      panel('Log', logButtons, problem, tail),
      panel('Fights, latest first', fights),
    ),
  );
}

export const huluwaPage: Page = { id: 'play', title: 'Play the game', open };
