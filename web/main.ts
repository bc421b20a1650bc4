/** The frame: which game and page the address names, and the way to the others. */

import { GIVEN, type Shelf } from '../harness/play/shelf.ts';
import type { Catalogue } from '../harness/play/site.ts';
import { fragmentOf, type Place, placeOf } from '../harness/report/link.ts';
import { GAMES } from '../properties/games.ts';
import { huluwaPage } from './huluwa/page.ts';
import { insectsPage } from './insects/page.ts';
import { mazePage } from './maze/page.ts';
import type { Page } from './page.ts';
import { box, element, fill, notice } from './parts/dom.ts';
import { stepsPage } from './steps/page.ts';

/** Beside the step-through view, which every game has. Each is `web/GAME/page.ts`. */
const GAME_PAGES: Readonly<Record<string, Page>> = {
  insects: insectsPage,
  maze: mazePage,
  huluwa: huluwaPage,
};

const root = document.getElementById('antlion-play') as HTMLElement;
const { shelves, first }: Catalogue = JSON.parse(root.dataset.catalogue as string);
/** Where each game was left, so that a look at another loses nothing that was typed. */
const left = new Map<string, Place>();
let leaving = new AbortController();

function tab(title: string, current: boolean, place: () => Place): HTMLAnchorElement {
  const link = element('a', { ariaCurrent: current ? 'page' : null }, title);
  const aim = (): void => link.setAttribute('href', fragmentOf(place()));
  aim();
  root.addEventListener('moved', aim, { signal: leaving.signal });
  return link;
}

function header(shelf: Shelf, pages: readonly Page[], page: Page): HTMLElement {
  const placeIn = (game: string): Place => left.get(game) ?? { game };
  const games = shelves.map(({ name, title }) => tab(title, name === shelf.name, () => placeIn(name)));
  const views = pages.map((each) =>
    tab(each.title, each === page, () => ({
      ...placeIn(shelf.name),
      page: each.id,
      step: undefined,
      player: undefined,
    })),
  );
  return element(
    'header',
    {},
    element('h1', {}, element('span', { className: 'pit' }), 'Antlion'),
    element('nav', { className: 'games', ariaLabel: 'Games' }, games),
    views.length > 1 && element('nav', { className: 'views', ariaLabel: `${shelf.title} pages` }, views),
  );
}

function whyUnknown(asked: Place | undefined): string | undefined {
  if (!asked) return 'This link was made by another version of Antlion, and cannot be opened here.';
  if (asked.game === undefined || shelves.some(({ name }) => name === asked.game)) return undefined;
  return `This link is for the game "${asked.game}", which is not on this site. Start "antlion play" with that game's --game.`;
}

/** The file and the readings of the command line hold on every page, until the address names a case. */
function withGiven(place: Place, { cases: [first] }: Shelf): Place {
  if (place.input !== undefined || !first) return place;
  return {
    ...place,
    readings: { ...first.readings, ...place.readings },
    ...(first.group === GIVEN && { input: first.input }),
  };
}

function openAddress(): void {
  leaving.abort();
  leaving = new AbortController();
  const asked = placeOf(location.hash);
  const problem = whyUnknown(asked);
  const game = (!problem && asked?.game) || first;
  const shelf = shelves.find(({ name }) => name === game) as Shelf;
  const place = withGiven({ ...(problem ? {} : asked), game }, shelf);
  const gamePage = shelf.recorded ? undefined : GAME_PAGES[game];
  const pages = gamePage ? [stepsPage, gamePage] : [stepsPage];
  const page = pages.find(({ id }) => id === place.page) ?? stepsPage;
  const onThisPage = (next: Place): Place => ({ ...next, game, page: page.id });
  const wasInHeader = document.activeElement?.closest('nav');
  left.set(game, place);
  document.title = `${shelf.title}: ${page.title} · Antlion`;
  const content = page.open({
    shelf,
    game: shelf.recorded ? undefined : GAMES.find(({ name }) => name === game),
    place,
    signal: leaving.signal,
    remember: (next, keepLast) => {
      const now = onThisPage(next);
      left.set(game, now);
      history[keepLast ? 'pushState' : 'replaceState'](null, '', fragmentOf(now));
      root.dispatchEvent(new Event('moved'));
    },
    linkTo: (next) => new URL(fragmentOf(onThisPage(next)), location.href).href,
  });
  const main = element('main', {}, problem && notice('warn', problem), content);
  fill(root, box('site', header(shelf, pages, page), main));
  if (wasInHeader) root.querySelector<HTMLElement>(`.${wasInHeader.className} [aria-current]`)?.focus();
}

addEventListener('hashchange', openAddress);
openAddress();
