import type { Game } from '../harness/model/game.ts';
import type { Shelf } from '../harness/play/shelf.ts';
import type { Place } from '../harness/report/link.ts';

/** What a page is given when it opens. */
export interface Visit {
  readonly shelf: Shelf;
  /** Absent when the shelf's answers were worked out beforehand. */
  readonly game?: Game;
  readonly place: Place;
  /** Aborted when the visitor leaves the page. */
  readonly signal: AbortSignal;
  /** Puts a case in the address bar. With `keepLast`, the browser's Back button returns to the one before. */
  remember(place: Place, keepLast?: boolean): void;
  /** The whole address of a place on this page. */
  linkTo(place: Place): string;
}

export interface Page {
  /** Absent for the step-through view. */
  readonly id?: string;
  readonly title: string;
  open(visit: Visit): HTMLElement;
}
