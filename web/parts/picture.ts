/** A scene on the page, drawn by the code that draws the reports. */

import type { Scene } from '../../harness/model/scene.ts';
import { layoutOf, MARGIN, ROOMY_CELL } from '../../harness/report/draw/layout.ts';
import { sceneToSvg } from '../../harness/report/draw/svg.ts';
import { element } from './dom.ts';

export function picture(): HTMLElement {
  return element('figure', { className: 'picture' });
}

/** The smallest that a label may be on the screen, in pixels. */
const LEAST_FONT = 10;
const MOST_SCALE = 1.6;

/** Keeps a board with labelled cells wide enough to read them. It then scrolls sideways where it does not fit. */
export function keepLegible(svg: SVGSVGElement, scene: Scene): void {
  const labels = [...svg.querySelectorAll(':scope > g:not(.legend) > title ~ text')];
  const smallest = Math.min(...labels.map((label) => Number(label.getAttribute('font-size'))));
  const scale = layoutOf(scene).cell < ROOMY_CELL ? 0 : Math.min(MOST_SCALE, LEAST_FONT / smallest);
  svg.style.minWidth = `${svg.viewBox.baseVal.width * scale}px`;
}

export function paint(figure: HTMLElement, scene: Scene): SVGSVGElement {
  figure.innerHTML = sceneToSvg(scene);
  const svg = figure.firstElementChild as SVGSVGElement;
  // The scale follows the board and not its legend, which changes from step to step.
  const { width } = svg.viewBox.baseVal;
  svg.style.setProperty('--width', `${width}px`);
  svg.style.setProperty('--ratio', `${width / (layoutOf(scene).y.end + MARGIN)}`);
  return svg;
}
