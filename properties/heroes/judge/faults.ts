/** What only the caller of a Java method can see, and reports on `fault` lines. */
import type { Case } from '../../../engine/heroes/vocabulary.ts';
import { quoted } from '../../../engine/input-error.ts';
import { type Breach, breach } from '../../shared/breach.ts';
import type { Fault } from '../common/answer.ts';
import type { RuleId } from '../rules.ts';

/** The rule that an answer breaks when it cannot be read. */
export const FORM_RULES: Readonly<Record<Case['task'], RuleId>> = {
  preset: 'recruits',
  targets: 'target-list',
  path: 'path-steps',
  battle: 'battle-log',
};

const FAULTS = new Map<string, readonly [reason: string, rule?: RuleId]>([
  ['preset null-result', ['The army, or its list of units, is null.']],
  ['preset null-element', ['The army holds a null.']],
  [
    'preset shared-object',
    ["A unit is not a new object: it is the catalogue's own, or is in the army twice."],
  ],
  ['preset changed-figures', ["A unit's type or figures are not those of the catalogue."]],
  ['preset dead-unit', ['A unit is not alive.']],
  ['targets null-result', ['The result is null instead of a list.']],
  ['targets null-element', ['The list holds a null.']],
  ['targets foreign-unit', ['A unit in the list is not one of the objects passed in.']],
  ['targets immutable-list', ['The game shuffles the list, and this one cannot be changed.']],
  ['targets changed-units', ['A unit that was passed in has been changed.']],
  ['path null-result', ['The result is null instead of a list.', 'no-route']],
  ['path null-element', ['The route holds a null.']],
  ['path changed-units', ['A unit that was passed in has been changed.']],
  ['battle changed-units', ["A unit's attack or another fixed figure has been changed.", 'damage']],
]);

export function breachOfFault(task: Case['task'], { code, text }: Fault): Breach<RuleId> {
  const [reason, rule = FORM_RULES[task]] = FAULTS.get(`${task} ${code}`) ?? [
    `The answer reports the fault ${quoted(code)}.`,
  ];
  return breach(rule, reason, `${reason} ${text}`.trim());
}
