/** Notes where a program departs from the assignment's file contract. */
import { posix } from 'node:path';
import type { Contract, Habit, Note, Outcome } from '../../model/program.ts';
import type { Run } from '../sandbox/protocol.ts';
import type { Build } from '../toolchain/language.ts';
import { breach } from '../toolchain/notes.ts';
import { STANDARD_OUTPUT } from './outcome.ts';

const STANDARD_INPUT = 'standard input';
/** A program that finds no input may give a right answer by luck, but hardly three different ones. */
const TRIALS = 3;

const departure = (verb: string, place: string, wanted: string): Note =>
  breach(`${verb} ${place}; the assignment says ${wanted}.`);

const gaveAnswer = ({ status, habit, output }: Outcome): boolean =>
  (status === 'answered' || habit !== undefined) && output.trim() !== '';

export class ContractCheck {
  readonly notes: Note[] = [];
  private readonly wantedInput: string;
  private readonly wantedOutput: string;
  /** The path for each place that the input is served at, by its name in a note. Standard input has none. */
  private readonly sources: (readonly [words: string, path: string | undefined])[];
  private readonly folders: string[];
  private readonly tried = new Set<string>();
  private readonly outputPlaces = new Set<string>();
  private readonly placeOf = new WeakMap<Outcome, string>();
  private inputSettled = false;
  /** Where the program writes only because it was served a file that the judge does not have. */
  private decoy: string | undefined;

  constructor(build: Build, { inputFile, outputFile }: Contract) {
    const inWork = (path: string): string => posix.join(build.cwd ?? '.', path);
    this.wantedInput = inputFile ?? STANDARD_INPUT;
    this.wantedOutput = outputFile ?? STANDARD_OUTPUT;
    this.sources = [
      ...(inputFile === undefined ? [] : [[inputFile, inWork(inputFile)] as const]),
      [STANDARD_INPUT, undefined],
      ...[...build.places.inputs].map(([path, words]) => [words, inWork(path)] as const),
    ];
    const outputs = [...build.places.outputs.keys(), outputFile ?? '.'];
    this.folders = [...new Set(outputs.map((path) => posix.dirname(inWork(path))))].filter(
      (path) => path !== '.',
    );
  }

  /** A run with the input everywhere that the program may look. */
  serve(input: string): Run {
    return { stdin: input, paths: this.sources.flatMap(([, path]) => path ?? []), folders: this.folders };
  }

  sawOutput(outcome: Outcome, place: string): void {
    this.placeOf.set(outcome, place);
  }

  async trace(input: string, outcome: Outcome, attempt: (run: Run) => Promise<Outcome>): Promise<void> {
    await this.traceInput(input, outcome, attempt);
    const place = this.placeOf.get(outcome) as string;
    if (place === this.decoy) return;
    if (place === this.wantedOutput || !gaveAnswer(outcome)) return;
    if (this.outputPlaces.has(place) || this.outputPlaces.size >= TRIALS) return;
    this.outputPlaces.add(place);
    this.notes.push(departure(place === STANDARD_OUTPUT ? 'Writes to' : 'Writes', place, this.wantedOutput));
  }

  /**
   * Finds out where the program reads by serving an input in one place at a time.
   * Its source cannot tell: it may name a path that it only falls back on.
   */
  private async traceInput(
    input: string,
    outcome: Outcome,
    attempt: (run: Run) => Promise<Outcome>,
  ): Promise<void> {
    if (this.inputSettled || this.sources.length === 1 || this.tried.size >= TRIALS) return;
    if (!gaveAnswer(outcome) || this.tried.has(outcome.output)) return;
    this.tried.add(outcome.output);
    let place: string | undefined;
    let habit: Habit | undefined;
    const worksFrom = async (path: string | undefined): Promise<boolean> => {
      const run = path === undefined ? { stdin: input } : { stdin: '', text: input, paths: [path] };
      const tried = await attempt({ ...run, folders: this.folders });
      place = this.placeOf.get(tried);
      habit = tried.habit;
      return gaveAnswer(tried) && tried.output === outcome.output;
    };
    const [wanted, ...others] = this.sources;
    if (await worksFrom(wanted?.[1])) {
      // A wait for a key took a line of the standard input, which the judge leaves empty.
      if (habit && !outcome.habit && !this.notes.some(({ text }) => text === habit?.note))
        this.notes.push({ text: habit.note, breaksContract: true });
      if (place === this.wantedOutput && this.placeOf.get(outcome) !== place)
        this.decoy = this.placeOf.get(outcome);
      return;
    }
    this.inputSettled = true;
    for (const [words, path] of others) {
      // The second look at the proper place keeps a program whose output varies from being blamed.
      if ((await worksFrom(path)) && (await worksFrom(path)) && !(await worksFrom(wanted?.[1]))) {
        this.notes.push(departure('Reads', words, this.wantedInput));
        return;
      }
    }
  }
}
