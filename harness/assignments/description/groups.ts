/** Groups of tests as rules. They take the place of the rules that a description has without them. */
import { slug } from '../../base/text.ts';
import type { Game, Rule } from '../../model/game.ts';
import type { DescriptionFile } from './read.ts';

/** It weighs nothing, since a solution for one subtask is not meant to answer these inputs. */
export const OTHER_INPUTS: Rule = {
  id: 'other-inputs',
  sentence: 'The answer is right for the samples, and for any other input that is in no group.',
  weight: 0,
  credit: 'rest',
};

export function groupIds(file: DescriptionFile): string[] {
  const ids = (file.description.groups ?? []).map(({ name }, at) => slug(name) || `group-${at + 1}`);
  const twice = ids.findIndex((id, at) => id === OTHER_INPUTS.id || ids.indexOf(id) < at);
  if (twice >= 0) file.fail(['groups', twice, 'name'], `the name ${ids[twice]} is taken`);
  return ids;
}

export function withGroups(file: DescriptionFile, game: Game<string>): Game<string> {
  const { groups = [], output } = file.description;
  if (groups.length === 0) return game;
  if (groups.every(({ points }) => points === 0)) file.fail(['groups'], 'no group has any points');
  if (typeof output === 'object' && (output.wording ?? 1) < 1)
    file.fail(['output', 'wording'], 'beside groups, other wording fails a test; `compare: values` frees it');
  const ids = groupIds(file);
  const rules = groups.map(
    ({ name, points }, at): Rule => ({
      id: ids[at] as string,
      sentence: `Every test of the group "${name}" passes.`,
      weight: points,
      credit: 'group',
    }),
  );
  function rulesOn(input: string): readonly string[] {
    const own = game.tests?.get(input)?.groups;
    return own?.length ? own : [OTHER_INPUTS.id];
  }
  return {
    ...game,
    rules: [...rules, OTHER_INPUTS],
    ruleOf: undefined,
    families: game.families.map((family) => ({ ...family, rule: OTHER_INPUTS.id })),
    judge(input, ...rest) {
      const judgement = game.judge(input, ...rest);
      if (judgement.right) return judgement;
      return { right: false, rule: rulesOn(input)[0] as string, reason: judgement.reason };
    },
    kept: (input, ...rest) => (game.judge(input, ...rest).right ? rulesOn(input) : []),
  };
}
