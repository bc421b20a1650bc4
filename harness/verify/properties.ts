/** What has to hold of an engine on every case. `verify` and the test suite both run these. */

import { messageOf, UsageError } from '../base/errors.ts';
import { sameOutput } from '../base/text.ts';
import type { Choice, Game, Solver } from '../model/game.ts';
import { taskOf } from '../model/parts.ts';
import { pointsTouched } from '../model/readings.ts';

export interface Violation {
  readonly rule: string | null;
  readonly reason: string;
  /** The readings under which it shows. */
  readonly choice: Choice;
}

export interface Property<Case> {
  readonly id: string;
  readonly sentence: string;
  /** Never throws: an engine that does has violated the property. */
  check(instance: Case): Promise<Violation | undefined>;
}

export const ORACLE_PROPERTY = 'engine-equals-oracle';

/** The pins, and beside them each other value of each open point that the case touches. */
function choicesFor<Case>(game: Game<Case>, instance: Case, pins: Choice): Choice[] {
  const touched = pointsTouched(game, instance, taskOf(game, instance));
  const open = game.readings.filter(({ id }) => touched.includes(id) && pins[id] === undefined);
  return [
    pins,
    ...open.flatMap(({ id, values }) => values.slice(1).map((value) => ({ ...pins, [id]: value.id }))),
  ];
}

async function againstOracle<Case>(
  game: Game<Case>,
  instance: Case,
  choice: Choice,
): Promise<Violation | undefined> {
  const input = game.print(instance);
  const answer = await game.solve(game.parse(input), choice);
  const own = game.judge(instance, answer, choice, answer);
  if (!own.right)
    return { rule: own.rule, reason: `The judge refuses the engine's answer. ${own.reason}`, choice };
  const literal = game.oracle?.(input, choice) ?? answer;
  if (sameOutput(literal, answer)) return undefined;
  const judged = game.judge(instance, literal, choice, answer);
  if (judged.right && game.hasSeveralAnswers?.(instance)) return undefined;
  return { rule: judged.right ? null : judged.rule, reason: 'The engine and the oracle disagree.', choice };
}

function guarded<Case>(property: Property<Case>, pins: Choice): Property<Case> {
  const check = (instance: Case): Promise<Violation | undefined> =>
    property.check(instance).catch((error: unknown) => {
      // The game's author has to mend this before anything can be verified.
      if (error instanceof UsageError) throw error;
      return { rule: null, reason: `It threw: ${messageOf(error)}`, choice: pins };
    });
  return { ...property, check };
}

export function propertiesOf<Case>(game: Game<Case>, pins: Choice = {}): Property<Case>[] {
  const solve: Solver<Case> = async (instance) => game.solve(instance, pins);
  const agreement: Property<Case> = {
    id: ORACLE_PROPERTY,
    sentence: "The engine gives the oracle's answer, or another that the judge accepts, under every reading.",
    async check(instance) {
      for (const choice of choicesFor(game, instance, pins)) {
        const violation = await againstOracle(game, instance, choice);
        if (violation) return violation;
      }
      return undefined;
    },
  };
  const laws = game.invariants.map(
    (invariant): Property<Case> => ({
      id: invariant.id,
      sentence: invariant.sentence,
      async check(instance) {
        // Laws are stated for the engine's own readings, so a case that a pin bears on is left to the oracle.
        const pinned =
          Object.keys(pins).length > 0 &&
          pointsTouched(game, instance, taskOf(game, instance)).some((id) => id in pins);
        const reason = pinned ? undefined : await invariant.check(instance, solve);
        return reason === undefined ? undefined : { rule: invariant.rule, reason, choice: pins };
      },
    }),
  );
  return [agreement, ...laws].map((property) => guarded(property, pins));
}
