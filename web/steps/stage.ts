/** The board, and beside it the step that it shows. Position 0 is the whole case. */

import { plural } from '../../harness/base/text.ts';
import type { Drawing, Scene, Step } from '../../harness/model/scene.ts';
import { button, menu } from '../parts/controls.ts';
import { boardCard, box, bullets, element, fill, panel, quiet, spoken } from '../parts/dom.ts';
import { keyHelp } from '../parts/keys.ts';
import { keepLegible, paint, picture } from '../parts/picture.ts';
import { transport } from '../parts/transport.ts';

interface Stage {
  readonly board: HTMLElement;
  readonly story: HTMLElement;
  position(): number;
  load(drawing: Drawing, position: number): void;
}

const LISTED_STEPS = 8;

function opening({ overview, steps, note }: Drawing): Step {
  const next =
    steps.length > 0 ? `Press Next to go through its ${plural(steps.length, 'step')}.` : 'It has no steps.';
  return { title: 'The whole case', reasons: note ? [note, next] : [next], scene: overview };
}

export function stage(signal: AbortSignal, moved: () => void): Stage {
  let steps: readonly Step[] = [];
  let whyUndrawn = '';
  const figure = Object.assign(picture(), { tabIndex: 0 });
  const told = spoken('status', 'told');
  const list = Object.assign(
    menu([], (value) => controls.go(Number(value))),
    { ariaLabel: 'All steps', className: 'steps' },
  );
  const sceneAt = (position: number): Scene | undefined =>
    steps.findLast(({ scene }, index) => scene && index <= position)?.scene;
  const controls = transport((position) => {
    const step = steps[position];
    if (!step) return;
    const scene = sceneAt(position);
    if (scene) keepLegible(paint(figure, scene), scene);
    else fill(figure, quiet(whyUndrawn));
    fill(told, element('h3', {}, step.title), bullets(step.reasons));
    list.selectedIndex = position;
    moved();
  }, signal);
  const help = keyHelp(['← →', 'step'], ['Home End', 'first, last'], ['P', 'play, pause']);
  const toggleWidth = (): void => {
    widen.ariaPressed = String(widen.ariaPressed !== 'true');
  };
  const widen = Object.assign(button('Larger board', toggleWidth, 'widen last'), { ariaPressed: 'false' });
  return {
    board: boardCard(controls.root, figure, box('row', help, widen)),
    story: Object.assign(panel('What happens, and why', told, list), { className: 'card story' }),
    position: controls.position,
    load: (drawing, position) => {
      whyUndrawn = drawing.note ?? 'There is no board to draw here.';
      steps = [opening(drawing), ...drawing.steps];
      list.size = Math.max(2, Math.min(LISTED_STEPS, steps.length));
      list.length = 0;
      for (const { title } of steps) list.add(new Option(title));
      controls.load(steps.length - 1, position);
    },
  };
}
