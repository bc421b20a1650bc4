/** Generators whose mazes are misprinted, or not perfect. */

import { solve } from '../../../engine/maze/solve.ts';
import type { WilsonCase } from '../../../engine/maze/vocabulary.ts';
import type { Grid } from '../../../engine/search/grid.ts';
import { successive } from '../../shared/lists.ts';
import type { Mutant } from '../../shared/mutants.ts';
import { gridOfTiles, readMazes } from '../common/answer.ts';
import { depthsFrom } from '../common/method.ts';
import { openTiles } from '../common/reshape.ts';
import { shapeBreach, tileOnLoop } from '../judge/shape.ts';
import type { RuleId } from '../rules.ts';
import { BEGINNINGS, loopErased, walkingCarver } from './models/carvers.ts';
import { answerBy, arePerfect, type WilsonModel } from './models/wilson.ts';

/** Every maze has the right lattice, and is as `holds` says. */
function areAll(holds: (grid: Grid, depths: Int32Array) => boolean): WilsonModel['fits'] {
  return (request, output) => {
    const mazes = readMazes(request, output);
    if (typeof mazes === 'string') return false;
    return [...new Set(mazes)].every((tiles) => {
      const grid = gridOfTiles(request, tiles);
      return shapeBreach(grid, '')?.rule !== 'lattice' && holds(grid, depthsFrom(grid, grid.columns + 1));
    });
  };
}

type RowEdit = (row: string, index: number, rows: number) => string;

/** Edits each row, knowing its place in a maze of `rows` rows. */
function byRows(output: string, rows: number, edit: RowEdit): string {
  const lines = output.split(/\s+/).filter(Boolean);
  return lines.map((row, index) => `${edit(row, index % rows, rows)}\n`).join('');
}

function misprinted(apply: RowEdit, undo: RowEdit): WilsonModel {
  return {
    answer: (request) => byRows(solve(request), 2 * request.height + 1, apply),
    fits: (request, output) => arePerfect(request, byRows(output, 2 * request.height + 1, undo)),
  };
}

const turnedRound = (request: WilsonCase): WilsonCase => ({
  ...request,
  width: request.height,
  height: request.width,
});
const single = (request: WilsonCase): WilsonCase => ({ ...request, count: 1 });
const inverted: RowEdit = (row) => row.replace(/[#.]/g, (tile) => (tile === '#' ? '.' : '#'));

export const generatingMutants: readonly Mutant<RuleId, WilsonModel>[] = [
  {
    id: 'width-and-height-swapped',
    rule: 'output-format',
    sentence: 'W is taken for the number of rows of cells, and H for the columns.',
    change: {
      answer: (request) => solve(turnedRound(request)),
      fits: (request, output) => arePerfect(turnedRound(request), output),
    },
  },
  {
    id: 'count-ignored',
    rule: 'output-format',
    sentence: 'One maze is printed, whatever COUNT is.',
    change: {
      answer: (request) => solve(single(request)),
      fits: (request, output) => arePerfect(single(request), output),
    },
  },
  {
    id: 'doors-in-the-border',
    rule: 'lattice',
    sentence: 'The border has openings, such as an entrance and an exit.',
    change: misprinted(
      (row, index, rows) =>
        index === 0 ? `#.${row.slice(2)}` : index === rows - 1 ? `${row.slice(0, -2)}.#` : row,
      (row, index, rows) => (index % (rows - 1) === 0 ? '#'.repeat(row.length) : `#${row.slice(1, -1)}#`),
    ),
  },
  {
    id: 'walls-and-floor-swapped',
    rule: 'lattice',
    sentence: 'Walls are printed as "." and open tiles as "#".',
    change: misprinted(inverted, inverted),
  },
  {
    id: 'loops-not-erased',
    rule: 'perfect',
    sentence: 'Too many passages are opened, as when a walk is carved with its loops.',
    change: {
      answer: answerBy(walkingCarver(BEGINNINGS[0], { keeps: successive })),
      fits: areAll((grid, depths) => openTiles(grid).every((tile) => depths[tile] !== -1)),
    },
  },
  {
    id: 'walk-not-joined',
    rule: 'perfect',
    sentence: 'Too few passages are opened, as when the step that joins a walk to the maze is left out.',
    change: {
      answer: answerBy(walkingCarver(BEGINNINGS[0], { keeps: (walk) => loopErased(walk).slice(0, -1) })),
      fits: areAll((grid, depths) => tileOnLoop(grid, depths) < 0),
    },
  },
];
