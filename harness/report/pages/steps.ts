/** A case step by step, drawn into the page itself, so that a page which is sent on needs no server. */
import { plural } from '../../base/text.ts';
import type { Step } from '../../model/scene.ts';
import { type Content, Markup, markup } from '../draw/markup.ts';
import { sceneToSvg } from '../draw/svg.ts';
import { bullets } from './parts.ts';

const MOST_STEPS = 200;
/** Characters of drawing for one case. */
const ROOM = 250_000;

export function stepsBlock(steps: readonly Step[]): Content {
  if (steps.length === 0) return undefined;
  let [room, board] = [ROOM, ''];
  const items = steps.slice(0, MOST_STEPS).map(({ scene, title, reasons }) => {
    if (scene && room > 0) board = sceneToSvg(scene);
    room -= board.length;
    const figure =
      room > 0
        ? board && markup`<figure>${new Markup(board)}</figure>`
        : markup`<p class="quiet">This step is not drawn, to keep the page small.</p>`;
    return markup`<li class="evidence">${figure}<div class="facts"><h4>${title}</h4>${bullets(reasons)}</div></li>`;
  });
  const more =
    steps.length > MOST_STEPS &&
    markup`<p class="quiet">This page leaves out the last ${plural(steps.length - MOST_STEPS, 'step')}.</p>`;
  return markup`<details class="steps"><summary>Step by step</summary>
    <div class="caption" hidden><button type="button" data-move="-1">Back</button><button type="button" data-move="1">Next</button>
    <output aria-live="polite"></output></div><ol>${items}</ol>${more}</details>`;
}
