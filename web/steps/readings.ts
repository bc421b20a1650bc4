import type { Choice, Game } from '../../harness/model/game.ts';
import { field, menu } from '../parts/controls.ts';
import { disclosure, quiet } from '../parts/dom.ts';

interface ReadingMenus {
  readonly root: HTMLElement;
  /** The readings that differ from the engine's own. */
  choice(): Choice;
  set(choice: Choice): void;
}

export function readingMenus(readings: Game['readings'], onchange: () => void): ReadingMenus {
  const menus = readings.map((reading) => {
    const sentence = quiet();
    const explain = (): void =>
      sentence.replaceChildren(reading.values[select.selectedIndex]?.sentence ?? '');
    const select = menu(
      reading.values.map(({ id }) => [id, id]),
      () => {
        explain();
        onchange();
      },
    );
    return { reading, select, explain, parts: [field(reading.question, select), sentence] };
  });
  const root = disclosure(
    'Open points of the rules',
    menus.map(({ parts }) => parts),
  );
  root.hidden = readings.length === 0;
  const choice = (): Choice =>
    Object.fromEntries(
      menus
        .filter(({ select }) => select.selectedIndex > 0)
        .map(({ reading, select }) => [reading.id, select.value]),
    );
  const set = (given: Choice): void => {
    for (const { reading, select, explain } of menus) {
      const index = reading.values.findIndex(({ id }) => id === given[reading.id]);
      select.selectedIndex = Math.max(0, index);
      explain();
    }
    root.open ||= Object.keys(choice()).length > 0;
  };
  return { root, choice, set };
}
