/** The step-through view, which knows no game. */

import { sameOutput } from '../../harness/base/text.ts';
import { type View, viewOf } from '../../harness/play/view.ts';
import { type Place, placeOf } from '../../harness/report/link.ts';
import type { Page, Visit } from '../page.ts';
import { button, field, textBox } from '../parts/controls.ts';
import { box, bullets, disclosure, fill, listing, notice, panel, quiet, spoken } from '../parts/dom.ts';
import { throttled } from '../parts/throttle.ts';
import { chooseFile, copyButton, type FileTaker, takeDroppedFiles } from '../parts/transfer.ts';
import { randomCases, savedCases } from './picker.ts';
import { readingMenus } from './readings.ts';
import { stage } from './stage.ts';
import { inputProblem, verdict } from './verdict.ts';

const TYPING_PAUSE_MS = 250;
const RECORDED =
  'This game\'s engine is not part of the page, so only the listed cases can be shown. To add one, name its file after "antlion play".';

async function viewAt({ game, shelf }: Visit, { input = '', readings = {}, actual }: Place): Promise<View> {
  if (game) return viewOf(game, input, readings, actual);
  const view = shelf.cases.find((each) => sameOutput(each.input, input))?.view;
  if (!view) throw new Error('This case is not among the listed ones.');
  return view;
}

/** A link that was made for another copy of the site, as those in a report are, can be pasted as a case. */
function pastedLink(text: string): string | undefined {
  const fragment = /^(?:https?|file):\S*?(#\S+)$/.exec(text.trim())?.[1];
  return fragment && placeOf(fragment)?.game ? fragment : undefined;
}

/** The first step that draws the program's own path, or else the whole case. */
function firstDifference({ steps }: View): number {
  return 1 + steps.findIndex(({ scene }) => scene?.trails.some(({ role }) => role === 'actual'));
}

function open(visit: Visit): HTMLElement {
  const { game, shelf, place, signal } = visit;
  let typing: number | undefined;
  /** Tells a program that printed nothing from no program. */
  let printedNothing = false;
  const current = (): Place => ({
    input: input.value,
    actual: actual.value || (printedNothing ? '' : undefined),
    readings: readings.choice(),
  });
  /** The case on the board, if it could be read. */
  let shown: Place | undefined;
  const here = (): Place => ({ ...current(), step: steps.position() || undefined });
  const keepStep = throttled(() => {
    const isSettled =
      shown?.input === input.value && (placeOf(location.hash)?.step ?? 0) !== steps.position();
    if (isSettled) visit.remember(here());
  }, signal);
  const show = async (step: number | 'difference'): Promise<void> => {
    saved.point(input.value);
    try {
      const view = await viewAt(visit, current());
      shown = current();
      steps.load(view, step === 'difference' ? firstDifference(view) : step);
      answer.textContent = view.answer;
      fill(remarks, bullets(view.remarks));
      fill(judged, verdict(game, view));
      fill(problem);
    } catch (error) {
      fill(
        problem,
        input.value.trim() === '' ? quiet('Paste a case, or choose one.') : inputProblem(error, input),
      );
      fill(judged);
      answer.textContent = '';
    }
    root.classList.toggle('stale', problem.hasChildNodes());
    for (const part of [steps.board, steps.story]) part.inert = problem.hasChildNodes();
  };
  const changed = (): void => {
    clearTimeout(typing);
    typing = undefined;
    const link = pastedLink(input.value);
    if (link === location.hash) load(placeOf(link) as Place);
    else if (link) location.hash = link;
    else if (shown && !sameOutput(shown.input ?? '', input.value)) {
      // The output was for the case before, which Back returns to.
      const isStale = shown.actual !== undefined && shown.actual === current().actual;
      if (isStale) {
        visit.remember(shown);
        [actual.value, printedNothing] = ['', false];
      }
      fill(
        dropped,
        isStale &&
          quiet("The earlier case's output was taken away. The browser's Back button returns to it."),
      );
      visit.remember(current(), isStale);
      show(0);
    } else {
      visit.remember(here());
      show(steps.position() > 0 && shown?.actual !== current().actual ? 'difference' : steps.position());
    }
  };
  const typed = (event: Event): void => {
    if (event.target === actual) printedNothing = false;
    clearTimeout(typing);
    typing = window.setTimeout(() => signal.aborted || changed(), TYPING_PAUSE_MS);
  };
  const load = (next: Place): void => {
    shown = undefined;
    fill(dropped);
    input.value = next.input ?? '';
    actual.value = next.actual ?? '';
    printedNothing = next.actual === '';
    compared.open = next.actual !== undefined;
    readings.set(next.readings ?? readings.choice());
    show(next.step ?? 0);
  };
  const pick = (next: Place): void => {
    load(next);
    visit.remember(current(), true);
  };
  const files: FileTaker = {
    take: (text) => pick({ input: text }),
    refuse: (cause) => fill(problem, notice('bad', cause)),
  };

  const steps = stage(signal, keepStep);
  const saved = savedCases(shelf, pick);
  const readings = readingMenus(game?.readings ?? [], changed);
  const [input, actual] = [textBox(10, '', typed), textBox(5, '', typed)];
  const compared = disclosure("Compare a program's output", field("The program's output", actual));
  const [answer, remarks] = [listing('The answer'), box('quiet')];
  const problem = spoken('alert');
  const [judged, dropped] = [spoken('status', 'judged'), spoken('status')];
  const others = game ? game.families.length > 0 && randomCases(game, pick) : quiet(RECORDED);
  const source = panel(
    'Paste or edit',
    field('Input', input),
    problem,
    dropped,
    box(
      'row',
      button('Open file', () => chooseFile(files)),
      copyButton('Copy input', () => input.value),
      copyButton('Copy link', () => visit.linkTo(here())),
    ),
    readings.root,
  );
  const copyAnswer = copyButton('Copy answer', () => answer.textContent ?? '');
  const result = panel('Answer', answer, remarks, box('row', copyAnswer), compared);
  const root = box(
    'columns three',
    box('side before', panel('Case', saved.root, others), source),
    steps.board,
    box('side after', judged, steps.story, result),
  );
  // A change is kept as soon as the visitor turns to something else, such as another game's tab.
  for (const text of [input, actual])
    text.onchange = () => pastedLink(input.value) || (typing !== undefined && changed());
  takeDroppedFiles(files, signal);
  load({ ...place, input: place.input ?? shelf.cases[0]?.input });
  return root;
}

export const stepsPage: Page = { title: 'Step through', open };
