/** The buttons, slider and keys that move through a sequence. */
import { button, menu, setUsable, signButton } from './controls.ts';
import { box, element } from './dom.ts';
import { onKeys } from './keys.ts';

interface Transport {
  readonly root: HTMLElement;
  position(): number;
  go(position: number): void;
  /** Starts on a new sequence, whose positions run from 0 to `last`. */
  load(last: number, position: number): void;
  play(): void;
}

const SPEEDS = [1, 3, 10, 30, 100];

export function transport(show: (position: number) => void, signal: AbortSignal): Transport {
  let [position, last] = [0, 0];
  let timer: number | undefined;
  const move = (to: number): void => {
    position = Math.max(0, Math.min(last, to));
    Object.assign(slider, { max: `${last}`, value: `${position}` });
    count.textContent = `${position} of ${last}`;
    for (const each of backwards) setUsable(each, position > 0);
    for (const each of forwards) setUsable(each, position < last);
    setUsable(toggle, last > 0);
    show(position);
  };
  const pause = (): void => {
    clearInterval(timer);
    timer = undefined;
    toggle.textContent = 'Play';
  };
  const go = (to: number): void => {
    pause();
    move(to);
  };
  const play = (): void => {
    go(position === last ? 0 : position);
    // Timed from the start, so that a board that is slow to draw skips steps instead of lagging.
    const [from, began, perSecond] = [position, performance.now(), Number(speed.value)];
    const tick = (): void => {
      move(from + Math.round(((performance.now() - began) * perSecond) / 1000));
      if (position === last) pause();
    };
    timer = window.setInterval(tick, Math.max(30, 1000 / perSecond));
    toggle.textContent = 'Pause';
  };
  const keys = {
    Home: (): void => go(0),
    ArrowLeft: (): void => go(position - 1),
    ArrowRight: (): void => go(position + 1),
    End: (): void => go(last),
    p: (): void => (timer === undefined ? play() : pause()),
  };
  const backwards = [signButton('«', 'First step', keys.Home), button('‹ Back', keys.ArrowLeft)];
  const forwards = [button('Next ›', keys.ArrowRight, 'primary'), signButton('»', 'Last step', keys.End)];
  const toggle = button('Play', keys.p, 'toggle');
  const speed = menu(
    SPEEDS.map((each) => [`${each}`, `${each}/s`]),
    () => timer !== undefined && play(),
  );
  speed.ariaLabel = 'Steps a second';
  const slider: HTMLInputElement = element('input', {
    type: 'range',
    ariaLabel: 'Step',
    oninput: () => go(slider.valueAsNumber),
    onpointerup: () => slider.blur(),
  });
  const count = element('span', { className: 'count' });
  onKeys(window, keys, signal);
  signal.addEventListener('abort', pause);
  return {
    root: box(
      'transport',
      box('row', backwards, forwards),
      box('row', toggle, speed),
      box('row scrub', slider, count),
    ),
    position: () => position,
    go,
    load: (length, start) => {
      last = length;
      speed.value = `${SPEEDS.find((each) => each * 30 >= last) ?? SPEEDS.at(-1)}`;
      go(start);
    },
    play,
  };
}
