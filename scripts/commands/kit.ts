import type { Command } from 'commander';
import { KIT_CASES, type KitOptions, type KitSummary, kit } from '../../harness/app/kit.ts';
import { sum } from '../../harness/base/lists.ts';
import { plural, printable } from '../../harness/base/text.ts';
import { type Flags, wholeNumber, withExamples, withSuspectFlags } from '../cli/flags.ts';
import { gameFrom, optionsFrom } from '../cli/from-flags.ts';
import { printJson, type Terminal } from '../cli/terminal.ts';

type KitFlags = Flags & Pick<KitOptions, 'out' | 'count' | 'withChecker' | 'wrong' | 'mutants' | 'force'>;

function summaryText({ seed, parts }: KitSummary, title: string, out: string): string {
  const lines = [
    `Wrote a kit of ${plural(sum(parts.map(({ cases }) => cases)), 'case')} of ${title} to ${out}. Students run: node check.mjs PROGRAM`,
    ...parts.flatMap(({ exercise, notes }) =>
      notes.map((note) => (exercise ? `${exercise}: ${note}` : note)),
    ),
    `Grade with --seed ${seed}, and no case but the examples is in the kit. Keep that seed to yourself.`,
  ];
  return `${printable(lines.join('\n'))}\n`;
}

async function run(flags: KitFlags, terminal: Terminal): Promise<void> {
  const game = await gameFrom(flags, terminal);
  const summary = await kit(game, optionsFrom(flags, terminal));
  if (flags.json) printJson(terminal, summary);
  else terminal.out(summaryText(summary, game.title, flags.out));
}

export function addKit(program: Command, terminal: Terminal): void {
  const command = program
    .command('kit')
    .description('write what students check themselves with: recorded cases, and no solution')
    .requiredOption('--out <path>', 'a folder, or a file that ends in .zip')
    .option('--count <n>', `how many cases for each exercise (default: ${KIT_CASES})`, wholeNumber(1, 2000))
    .option('--with-checker', "ship the assignment's checker, whose source students can then read");
  withSuspectFlags(command, ['strict', 'waive'], { corpus: './corpus' });
  withExamples(command, 'antlion kit --out insects-kit.zip', 'antlion kit --game lab --out kit --seed 7');
  command.action((flags: KitFlags) => run(flags, terminal));
}
