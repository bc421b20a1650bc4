/** Runs mutants of our own sample in this process. A count of loop turns stands in for a clock, so runs repeat. */
import { compileFunction } from 'node:vm';
import type { AnyNode } from 'acorn';
import { full } from 'acorn-walk';
import { syntaxOf } from './mutate.ts';

/** About twice what the sample needs for 16 insects on the largest board. */
const MAX_LOOP_TURNS = 200_000;
/** After so many, a mutant is given up as one that hangs. */
const MAX_TIME_OUTS = 10;
const TIME_OUT = Symbol('time-out');

export type Solve = (input: string) => unknown;

export interface Trial {
  readonly input: string;
  accepts(output: string): boolean;
}

export type Outcome = 'caught' | 'timed out' | 'survived';

export function load(source: string): Solve {
  const bodies: AnyNode[] = [];
  full(syntaxOf(source), (node) => {
    if (/^(For|While|DoWhile)\w*Statement$/.test(node.type)) bodies.push((node as { body: AnyNode }).body);
  });
  const counted = bodies
    .flatMap(({ start, end }) => [
      { at: start, text: '{countTurn();' },
      { at: end, text: '}' },
    ])
    .sort((a, b) => b.at - a.at)
    .reduce((code, { at, text }) => code.slice(0, at) + text + code.slice(at), source);

  let turns = 0;
  const solve: Solve = compileFunction(`'use strict'; return ${counted}`, ['countTurn'])(() => {
    if (++turns > MAX_LOOP_TURNS) throw TIME_OUT;
  });
  return (input) => {
    turns = 0;
    return solve(input);
  };
}

function tryOnce(solve: Solve, trial: Trial): Outcome {
  let output: unknown;
  try {
    output = solve(trial.input);
  } catch (thrown) {
    return thrown === TIME_OUT ? 'timed out' : 'caught';
  }
  return typeof output === 'string' && trial.accepts(output) ? 'survived' : 'caught';
}

/** Only a wrong answer or a crash catches a mutant. A time-out never does. */
export function outcomeOf(solve: Solve, trials: readonly Trial[]): Outcome {
  let timeOuts = 0;
  for (const trial of trials) {
    const outcome = tryOnce(solve, trial);
    if (outcome === 'caught') return outcome;
    if (outcome === 'timed out' && ++timeOuts === MAX_TIME_OUTS) break;
  }
  return timeOuts > 0 ? 'timed out' : 'survived';
}
