/** Place and drag insects and food, and see the moves change. */
import { parse, print } from '../../engine/insects/format.ts';
import { solve } from '../../engine/insects/solve.ts';
import { type Case, LIMITS } from '../../engine/insects/vocabulary.ts';
import { plural } from '../../harness/base/text.ts';
import type { Scene, Step } from '../../harness/model/scene.ts';
import { draw } from '../../properties/insects/draw.ts';
import { examples } from '../../properties/insects/examples.ts';
import type { Page, Visit } from '../page.ts';
import { button, field, numberBox, setUsable, signButton } from '../parts/controls.ts';
import {
  boardCard,
  box,
  bullets,
  disclosure,
  element,
  fill,
  listing,
  notice,
  panel,
  quiet,
  spoken,
} from '../parts/dom.ts';
import { keyHelp } from '../parts/keys.ts';
import { copyButton } from '../parts/transfer.ts';
import { boardWith, isTaken, moved, movedEarlier, removed, resized, stamped } from './edits.ts';
import { palette } from './palette.ts';
import { type Hands, surface } from './surface.ts';

/** Undefined for a case that has no board to draw on. */
function editable(input: string): Case | undefined {
  try {
    const board = parse(input);
    return draw(board, {}).overview && board;
  } catch {
    return undefined;
  }
}

function open({ place, shelf, signal, remember, linkTo }: Visit): HTMLElement {
  const readings = place.readings ?? {};
  const given = editable(place.input ?? shelf.cases[0]?.input ?? '');
  let board = given ? resized(given, given.size) : parse(examples[0] as string);
  const lost = spoken('status');
  const tellLost = (before: Case, after: Case, advice: string): void => {
    const count = before.insects.length + before.foods.length - after.insects.length - after.foods.length;
    fill(
      lost,
      count > 0 && notice('warn', `Left out for lying off the board: ${plural(count, 'piece')}. ${advice}`),
    );
  };
  const earlier: Case[] = [];

  const moveItem = ({ title, reasons }: Step, turn: number, steps: readonly Step[]): HTMLElement => {
    const sooner = signButton('↑', `Move earlier: ${title}`, () => {
      change(movedEarlier(board, turn));
      moves.querySelectorAll('button')[Math.max(0, turn - 2)]?.focus();
    });
    const told = box('grow', element('h3', {}, title), box('quiet', bullets(reasons)));
    return element('li', {}, told, turn > 0 && steps.length > 1 && sooner);
  };
  const show = (shown: Case): void => {
    const { overview, steps } = draw(shown, readings);
    const faulty = steps.filter(({ scene }) => !scene);
    const problems = faulty.map(({ title, reasons }) =>
      notice('warn', element('h3', {}, title), bullets(reasons)),
    );
    canvas.show(overview as Scene);
    fill(moves, faulty.length > 0 ? problems : element('ol', { className: 'moves' }, steps.map(moveItem)));
    text.textContent = print(shown);
    size.valueAsNumber = shown.size;
    setUsable(undo, earlier.length > 0);
  };
  const adopt = (next: Case): void => {
    board = next;
    fill(lost);
    remember({ input: print(board), readings });
    show(board);
  };
  const change = (next: Case): void => {
    if (print(next) !== print(board)) earlier.push(board);
    adopt(next);
  };
  const hands: Hands = {
    press: (cell) => {
      const stamp = tools.stamp();
      if (stamp && isTaken(board, cell)) return true;
      change(stamp ? stamped(board, stamp, cell) : removed(board, cell));
      return false;
    },
    carry: (from, to, drop) => (drop ? change : show)(moved(board, from, to)),
    erase: (cell) => change(removed(board, cell)),
  };

  const tools = palette();
  const canvas = surface(hands, signal);
  const [moves, text] = [box('stack'), listing('The input')];
  const size = numberBox(board.size, LIMITS.size, (side) => {
    const before = board;
    change(resized(board, side));
    tellLost(before, board, 'Undo puts everything back.');
  });
  const undo = button('Undo', () => adopt(earlier.pop() ?? board));
  const clear = button('Clear', () => change(boardWith(board.size, [], [])));
  const copies = box(
    'row',
    copyButton('Copy input', () => print(board)),
    copyButton('Copy answer', () => solve(board, readings)),
    copyButton('Copy link', () => linkTo({ input: print(board), readings })),
  );
  const help = keyHelp(
    ['← ↑ → ↓', 'move the cursor'],
    ['Enter', 'place, pick up, drop'],
    ['Delete', 'erase'],
  );
  const pins = Object.entries(readings)
    .map((pin) => pin.join('='))
    .join(', ');
  const bench = boardCard(
    !given && notice('warn', 'That case has no board to edit, so this is the first example.'),
    lost,
    box('row ends', field('Side', size), undo, clear),
    canvas.parts,
    pins !== '' && quiet(`The moves are under the readings ${pins}.`),
    help,
  );
  const hint = quiet(
    'Choose a piece, then click an empty cell. Drag what is on the board, or on a touch screen tap it and then its new cell.',
  );
  show(board);
  if (given) tellLost(given, board, 'Step through has the whole case until you change this one.');
  return box(
    'columns three editing',
    box('side before', panel('Pieces', hint, tools.root)),
    bench,
    box('side after', panel('Moves, in order', moves), panel('Case', copies, disclosure('The input', text))),
  );
}

export const insectsPage: Page = { id: 'edit', title: 'Build a board', open };
