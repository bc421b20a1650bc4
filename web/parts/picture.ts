/** A scene on the page, drawn by the code that draws the reports. */

import type { Scene } from '../../harness/model/scene.ts';
import { layoutOf, MARGIN } from '../../harness/report/draw/layout.ts';
import { sceneToSvg } from '../../harness/report/draw/svg.ts';
import { element } from './dom.ts';

export function picture(): HTMLElement {
  return element('figure', { className: 'picture' });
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
