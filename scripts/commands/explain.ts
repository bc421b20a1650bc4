import { realpath } from 'node:fs/promises';
import type { Command } from 'commander';
import { UsageError } from '../../harness/base/errors.ts';
import { writeAtomically } from '../../harness/base/files.ts';
import type { Drawing } from '../../harness/model/scene.ts';
import { sceneToSvg } from '../../harness/report/draw/svg.ts';
import { explainText } from '../../harness/report/text/explain.ts';
import { type Flags, withExamples, withFlags } from '../cli/flags.ts';
import { gameFrom } from '../cli/from-flags.ts';
import { givenCase } from '../cli/given-case.ts';
import { printJson, type Terminal } from '../cli/terminal.ts';

interface ExplainFlags extends Flags {
  readonly svg?: string;
  readonly boards?: boolean;
}

async function writeSvg(path: string, file: string, { overview, steps }: Drawing): Promise<void> {
  const scene = overview ?? steps.find((step) => step.scene)?.scene;
  if (!scene) {
    const why = steps[0] ? ` (${steps[0].title})` : '';
    throw new UsageError(`${file}: there is no board to draw${why}, so ${path} was not written`);
  }
  const [target, source] = await Promise.all(
    [path, file].map((each) => realpath(each).catch(() => undefined)),
  );
  if (target !== undefined && target === source)
    throw new UsageError(`${path}: --svg would overwrite the case`);
  await writeAtomically(path, sceneToSvg(scene));
}

async function explain(file: string, flags: ExplainFlags, terminal: Terminal): Promise<void> {
  const game = await gameFrom(flags, terminal);
  if (flags.svg !== undefined && !game.draw)
    throw new UsageError(`${game.name} has no draw, which --svg needs`);
  const { instance, source } = await givenCase(game, file, flags, terminal);
  const choice = flags.reading ?? {};
  const answer = await game.solve(instance, choice);
  const drawing = game.draw?.(instance, choice) ?? { steps: [] };
  if (flags.svg !== undefined) await writeSvg(flags.svg, source, drawing);
  if (flags.json) printJson(terminal, { schema: 1, game: game.name, answer, ...drawing });
  else terminal.out(explainText(drawing, answer, { colour: terminal.colour, boards: flags.boards === true }));
}

export function addExplain(program: Command, terminal: Terminal): void {
  const command = program
    .command('explain')
    .description('draw a board, and tell each move with its reason')
    .argument('<file>', 'a case, or - for standard input')
    .option('--svg <file>', 'also save the board as a picture')
    .option('--boards', 'draw the board again at each step');
  withFlags(command, ['game', 'reading', 'encoding']);
  withExamples(command, 'antlion explain input.txt', 'antlion explain input.txt --svg board.svg');
  command.action((file: string, flags: ExplainFlags) => explain(file, flags, terminal));
}
