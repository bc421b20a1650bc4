import { type Purchase, type Recruit, total } from '../../../../engine/heroes/preset.ts';
import { recruitLine } from '../../../../engine/heroes/solve.ts';
import {
  COLUMNS,
  HEIGHT,
  MOST_OF_A_TYPE,
  type Offer,
  type Preset,
} from '../../../../engine/heroes/vocabulary.ts';
import { printCounted } from '../../../../engine/print.ts';
import type { Point } from '../../../../engine/vocabulary.ts';
import type { Program } from '../../../shared/mutants.ts';
import { answerIn, recruitsOf, reports } from '../../common/answer.ts';
import { presetBreaches, purchasesOf } from '../../judge/preset.ts';

/** What a program answered. */
interface Seen {
  readonly recruits: readonly Recruit[];
  readonly army: readonly Purchase[];
  readonly budget: number;
  readonly left: number;
  readonly model: PresetModel;
}

export interface PresetModel {
  readonly budget: (given: number) => number;
  readonly limit: number;
  readonly mostUnits: number;
  /** The type with the highest rank is bought first. */
  readonly rank: (offer: Offer, index: number) => number;
  readonly affords: (cost: number, spent: number, budget: number) => boolean;
  readonly whenTooDear: 'next' | 'stop' | 'hang';
  readonly place: (index: number) => Point;
  readonly fault: string | undefined;
  /** The symptoms that such a program shows, even when it is judged by its own budget and limit. */
  readonly symptoms: readonly string[];
  /** What holds of all its answers. */
  readonly marks: readonly ((seen: Seen) => boolean)[];
}

const RIGHT: PresetModel = {
  budget: (given) => given,
  limit: MOST_OF_A_TYPE,
  mostUnits: COLUMNS * HEIGHT,
  rank: ({ attack, cost, health }) => (attack + health * 1e-9) / cost,
  affords: (cost, spent, budget) => spent + cost <= budget,
  whenTooDear: 'next',
  place: (index) => ({ x: Math.floor(index / HEIGHT), y: index % HEIGHT }),
  fault: undefined,
  symptoms: [],
  marks: [],
};

function answer(model: PresetModel, preset: Preset): string | null {
  const budget = model.budget(preset.budget);
  const rank = (offer: Offer): number => model.rank(offer, preset.offers.indexOf(offer));
  const recruits: Recruit[] = [];
  let spent = 0;
  for (const { type, cost } of preset.offers.toSorted((one, other) => rank(other) - rank(one))) {
    let count = 0;
    for (
      ;
      count < model.limit && recruits.length < model.mostUnits && model.affords(cost, spent, budget);
      count++
    ) {
      recruits.push({ type, ...model.place(recruits.length) });
      spent += cost;
    }
    if (count === model.limit || model.whenTooDear === 'next') continue;
    if (model.whenTooDear === 'hang' && spent < budget) return null;
    break;
  }
  const fault = model.fault && recruits.length > 0 ? `fault ${model.fault}\n` : '';
  return fault + printCounted(recruits.map(recruitLine));
}

/** Whether buying type after type by the model's rank, with equal ranks in some order, gives this army. */
export function followsRank({ army, budget, model }: Seen): boolean {
  const rank = (purchase: Purchase): number => model.rank(purchase.offer, army.indexOf(purchase));
  const follows = (rest: readonly Purchase[], left: number): boolean =>
    rest.length === 0 ||
    rest.some(
      (next) =>
        rest.every((other) => rank(other) <= rank(next)) &&
        next.count === Math.min(model.limit, Math.floor(left / next.offer.cost)) &&
        follows(
          rest.filter((other) => other !== next),
          left - total([next], 'cost'),
        ),
    );
  return follows(army, budget);
}

function fits(model: PresetModel, preset: Preset, output: string | null): boolean {
  const given = answerIn(output);
  const budget = model.budget(preset.budget);
  if (!given) {
    const everything = preset.offers.map((offer) => ({ offer, count: MOST_OF_A_TYPE }));
    return model.whenTooDear === 'hang' && budget < total(everything, 'cost');
  }
  if (given.faults.length > 0 && !reports(given, model.fault)) return false;
  if (given.faults.length > 0 && given.lines.length === 0) return true;
  const recruits = recruitsOf(given);
  if (!recruits || (model.fault && recruits.length > 0 && given.faults.length === 0)) return false;
  const army = purchasesOf(preset, recruits);
  const seen = { recruits, army, budget, left: budget - total(army, 'cost'), model };
  return (
    presetBreaches({ ...preset, budget }, recruits, model.limit).every(({ symptom }) =>
      model.symptoms.includes(symptom as string),
    ) && model.marks.every((holds) => holds(seen))
  );
}

export const presetProgram: Program<Preset, PresetModel> = {
  tasks: ['preset'],
  right: RIGHT,
  lists: ['symptoms', 'marks'],
  answer,
  fits,
};
