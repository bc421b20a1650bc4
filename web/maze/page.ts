/** The maze's three settings, and the maze that they give. */
import { parse, print } from '../../engine/maze/format.ts';
import type { SearchCase } from '../../engine/maze/vocabulary.ts';
import { randomMaze } from '../../engine/maze/wilson.ts';
import { Random } from '../../engine/random.ts';
import type { Place } from '../../harness/report/link.ts';
import type { Page, Visit } from '../page.ts';
import { button, choiceSwitch, field, numberBox } from '../parts/controls.ts';
import { box, fill, notice } from '../parts/dom.ts';
import { onKeys } from '../parts/keys.ts';
import { freshSeed } from '../parts/seed.ts';
import { copyButton } from '../parts/transfer.ts';
import { race } from './race.ts';
import { walk } from './walk.ts';

const CELLS = { least: 3, most: 25 };
const MOST_TILES = 101 * 101;
const UNPLAYABLE =
  'That case is not a maze of up to 101 by 101 tiles, so this is a new one. Step through still has it.';

/** A case that was being stepped through is played as it is, if it is a maze that fits on a screen. */
function playable(input: string | undefined): SearchCase | undefined {
  try {
    const instance = parse(input ?? '');
    return instance.task !== 'wilson' && instance.maze.blocked.length <= MOST_TILES ? instance : undefined;
  } catch {
    return undefined;
  }
}

function open({ place, signal, remember, linkTo }: Visit): HTMLElement {
  const readings = place.readings ?? {};
  const given = playable(place.input);
  const cellsIn = (tiles: number): number => Math.min(CELLS.most, Math.max(CELLS.least, tiles >> 1));
  const [width, height] = [given?.maze.columns ?? 17, given?.maze.rows ?? 13].map((tiles) =>
    numberBox(cellsIn(tiles), CELLS, () => renew()),
  ) as [HTMLInputElement, HTMLInputElement];
  const generate = (): SearchCase => ({
    task: given?.task ?? 'bfs',
    maze: randomMaze({ width: width.valueAsNumber, height: height.valueAsNumber }, new Random(freshSeed())),
  });
  let instance = given ?? generate();
  let [bot, timed] = [place.player === 'bot', false];
  const here = (): Place => ({ input: print(instance), readings, player: bot ? 'bot' : undefined });
  const swapped = place.input !== undefined && !given ? notice('warn', UNPLAYABLE) : undefined;
  let round = new AbortController();
  const area = box('stack');

  const begin = (): void => {
    round.abort();
    round = new AbortController();
    limit.root.hidden = bot;
    fill(area, bot ? race(instance.maze, readings, round.signal) : walk(instance.maze, timed, round.signal));
  };
  const renew = (): void => {
    instance = generate();
    swapped?.remove();
    remember(here());
    begin();
  };
  const player = choiceSwitch('Player', ['Human', 'Bot'], (index) => {
    bot = index === 1;
    remember(swapped?.isConnected ? { ...place, player: here().player } : here());
    begin();
  });
  const limit = choiceSwitch('Time limit', ['Off', 'On'], (index) => {
    timed = index === 1;
    begin();
  });
  const settings = box(
    'card row ends',
    [field('Cells across', width), field('Cells down', height), player.root, limit.root],
    box(
      'row last',
      button('New maze', renew, 'primary'),
      button('Start again', begin),
      copyButton('Copy link', () => linkTo(here())),
    ),
  );
  onKeys(window, { n: renew, r: begin }, signal);
  signal.addEventListener('abort', () => round.abort());
  // Text that could not be played stays where it is, so that it is still there to mend.
  if (place.input === undefined) remember(here());
  player.set(Number(bot));
  begin();
  return box('stack', swapped, settings, area);
}

export const mazePage: Page = { id: 'play', title: 'Play the game', open };
