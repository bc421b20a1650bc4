/** The way from a case in a report to the page that steps through it. */
import { type Content, markup } from '../draw/markup.ts';
import { DEFAULT_PORT, fragmentOf, type Place } from '../link.ts';

/** Keeps a report light, and far below what a browser will open. */
const LONGEST_FRAGMENT = 60_000;

/** Whether a student's browser could reach it. */
export function isPublic(playUrl: string = ''): boolean {
  return (
    URL.canParse(playUrl) &&
    !/^((.*\.)?localhost\.?|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(new URL(playUrl).hostname)
  );
}

/** The case travels in the link, so the link belongs only where the case itself is shown. */
export function playLink(place: Place, playUrl?: string): Content {
  const fragment = [place, { ...place, actual: undefined }]
    .map(fragmentOf)
    .find(({ length }) => length <= LONGEST_FRAGMENT);
  if (!place.input || fragment === undefined) return undefined;
  const course = playUrl?.replace(/#.*/, '');
  const site = course ?? `http://127.0.0.1:${DEFAULT_PORT}/`;
  const needs = !course && markup` <span class="quiet">while <code>antlion play</code> is running</span>`;
  return markup`<p class="play"><a class="button" href="${site}${fragment}" target="_blank" rel="noreferrer">Step through this case</a>${needs}</p>`;
}
