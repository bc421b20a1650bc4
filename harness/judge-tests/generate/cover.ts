/**
 * Weighted maximum coverage. A greedy start is improved by swaps. While a required goal is unmet its worth
 * grows, until it pushes out a case that looked indispensable and the search leaves its local optimum.
 */

export interface Goal {
  /** Worth of meeting it once. */
  readonly first: number;
  /** Worth of meeting it a second time; each later time is worth less. */
  readonly again: number;
  readonly required: boolean;
}

export interface Option {
  /** Positions among the goals. */
  readonly meets: readonly number[];
  readonly cost: number;
}

export interface CoverRequest {
  readonly goals: readonly Goal[];
  readonly options: readonly Option[];
  /** Options that are taken whatever they are worth. */
  readonly fixed: readonly number[];
  readonly count: number;
}

const MAX_PASSES = 40;
/** Below this a swap only trades rounding errors. */
const LEAST_GAIN = 1e-3;

/** The positions of `count` options, or of all if there are fewer. */
export function cover({ goals, options, fixed, count }: CoverRequest): number[] {
  const times = new Int32Array(goals.length);
  const urgency = new Float64Array(goals.length).fill(1);
  const gains = Float64Array.from(goals, ({ first }) => first);
  const taken = new Uint8Array(options.length);

  const reprice = (goal: number): void => {
    const { first, again } = goals[goal] as Goal;
    const met = times[goal] as number;
    gains[goal] = met === 0 ? first * (urgency[goal] as number) : again / met ** 2;
  };
  const mark = (option: number, change: 1 | -1): number => {
    taken[option] = change > 0 ? 1 : 0;
    for (const goal of (options[option] as Option).meets) {
      times[goal] = (times[goal] as number) + change;
      reprice(goal);
    }
    return option;
  };
  const worth = (option: number): number => {
    const { meets, cost } = options[option] as Option;
    let sum = -cost;
    for (const goal of meets) sum += gains[goal] as number;
    return sum;
  };
  const best = (incumbent: number): number => {
    let [winner, most] = [incumbent, worth(incumbent) + LEAST_GAIN];
    for (let option = 0; option < options.length; option++) {
      const value = taken[option] ? Number.NEGATIVE_INFINITY : worth(option);
      if (value > most) [winner, most] = [option, value + LEAST_GAIN];
    }
    return winner;
  };

  const chosen = fixed.slice(0, count).map((option) => mark(option, 1));
  while (chosen.length < Math.min(count, options.length)) chosen.push(mark(best(taken.indexOf(0)), 1));

  let record = { chosen: [...chosen], lost: Number.POSITIVE_INFINITY };
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    let swapped = false;
    for (let slot = fixed.length; slot < chosen.length; slot++) {
      const leaving = mark(chosen[slot] as number, -1);
      chosen[slot] = mark(best(leaving), 1);
      swapped ||= chosen[slot] !== leaving;
    }
    const unmet = [...goals.keys()].filter((goal) => goals[goal]?.required && times[goal] === 0);
    const lost = unmet.reduce((total, goal) => total + (goals[goal] as Goal).first, 0);
    if (lost <= record.lost) record = { chosen: [...chosen], lost };
    if (swapped) continue;
    if (unmet.length === 0) break;
    for (const goal of unmet) {
      urgency[goal] = (urgency[goal] as number) + 1;
      reprice(goal);
    }
  }
  return record.chosen;
}
