/** What a legend says, whatever it is drawn with. */
import { groupBy } from '../../base/lists.ts';
import type { Piece, Scene, Trail } from '../../model/scene.ts';

export interface Legend {
  readonly pieces: readonly { readonly piece: Piece; readonly text: string }[];
  readonly trails: readonly { readonly role: Trail['role']; readonly text: string }[];
}

export const FOLD_LEGEND = 'empty rows or columns, folded away';
export const CUT_LEGEND = 'the path is cut short here';

const ROLE_NAMES: Readonly<Record<Trail['role'], string>> = {
  expected: 'reference path',
  actual: "the program's path",
  hint: 'guide line',
};

/** More than this many of one kind, and the first stands for them all. */
const MOST_NAMED = { unit: 16, other: 4, trail: 3 };

function groups<Item>(items: readonly Item[], keyOf: (item: Item) => string): [Item, ...Item[]][] {
  return [...groupBy(items, keyOf).values()];
}

export function legendOf(scene: Scene): Legend {
  const distinct = groups(scene.pieces, ({ label, title, tint }) => `${label}\n${title}\n${tint}`);
  const kinds = groups(
    distinct.map(([piece]) => piece).sort((a, b) => Number(b.shape === 'unit') - Number(a.shape === 'unit')),
    ({ shape, tint }) => `${shape} ${tint}`,
  );
  const pieces = kinds.flatMap((kind) => {
    const [first] = kind;
    const named = kind.length <= MOST_NAMED[first.shape === 'unit' ? 'unit' : 'other'];
    // A unit's label is its name. Any other may be just a value, and then the title is said once.
    const meanings = groups(kind, ({ shape, label, title }) =>
      shape === 'unit' ? `${label}\n${title}` : title,
    );
    if (named) return meanings.map(([piece]) => ({ piece, text: piece.title }));
    return [{ piece: first, text: `${first.title}, and others like it` }];
  });
  const trails = groups(scene.trails, ({ role }) => role).map((group) => {
    const [{ role }] = group;
    const titles = [...new Set(group.map(({ title }) => title))].filter(Boolean);
    const named = titles.length > 0 && titles.length <= MOST_NAMED.trail;
    return { role, text: named ? `${ROLE_NAMES[role]}: ${titles.join('; ')}` : ROLE_NAMES[role] };
  });
  return { pieces, trails };
}
