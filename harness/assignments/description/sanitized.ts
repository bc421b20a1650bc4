/** Keeps back the inputs on which a solution's answer rests on undefined behaviour: a right program may give another. */
import { Memo } from '../../base/memo.ts';
import type { Outcome, Program, Runner } from '../../model/program.ts';
import { NO_SANITIZERS } from '../../programs/toolchain/notes.ts';
import { batched } from '../batched.ts';
import { shownPath } from '../fault.ts';
import { ROOMY, type SolutionProgram, type SolutionRequest } from '../solution-program.ts';
import { gist } from './helpers/helper.ts';
import type { Screen } from './helpers/validators.ts';

/** How many times slower a sanitized program may be. */
const SLOWER = 10;
/** So many runs that fail with no finding, and none that answers, mean that the sanitizers do not work here. */
const TRIALS = 5;
const MAX_HANGS = 3;

class SanitizedSolution {
  private program: Program | undefined;
  private isOff = false;
  private works = false;
  private failures = 0;
  private hangs = 0;

  constructor(
    private readonly request: SolutionRequest,
    private readonly plain: SolutionProgram,
  ) {}

  async reasonsFor(inputs: readonly string[]): Promise<string[]> {
    const outcomes = this.isOff ? [] : await this.request.runner.use((runner) => this.run(runner, inputs));
    return Promise.all(inputs.map((input, at) => this.reasonFor(input, outcomes[at])));
  }

  async close(): Promise<void> {
    const { program } = this;
    this.program = undefined;
    await program?.close();
  }

  private async reasonFor(input: string, outcome: Outcome | undefined): Promise<string> {
    if (outcome?.tripped) return `the solution trips a sanitizer (${outcome.tripped})`;
    if (outcome?.status !== 'answered') return '';
    const [plain, sanitized] = [await this.plain.answer(input), outcome.output.replaceAll('\r\n', '\n')];
    return plain === sanitized || this.request.agree(input, plain, sanitized)
      ? ''
      : "the solution's answer changes with the compiler's flags, as when it reads a variable that was never set";
  }

  private async run(runner: Runner, inputs: readonly string[]): Promise<Outcome[]> {
    this.request.runner.hold(this);
    this.program ??= await this.open(runner);
    const outcomes: Outcome[] = [];
    while (this.program && outcomes.length < inputs.length) {
      const end = this.works ? inputs.length : outcomes.length + 1;
      const more = await this.program.fresh.answer(inputs.slice(outcomes.length, end));
      outcomes.push(...more);
      this.works ||= more.some(({ status, tripped }) => status === 'answered' || tripped);
      if (more.at(-1)?.status === 'time-limit' && ++this.hangs >= MAX_HANGS)
        await this.giveUp('the solution is too slow with them.');
      else if (!this.works && ++this.failures >= TRIALS)
        await this.giveUp(`the solution does not run with them. ${more[0]?.messages}`);
    }
    return outcomes;
  }

  private async open(runner: Runner): Promise<Program | undefined> {
    const { build, limits } = this.request;
    const opened = await runner.open({
      ...this.request,
      build: { ...build, kind: 'wary' },
      limits: { ...ROOMY, seconds: SLOWER * limits.seconds },
    });
    if (opened.status !== 'ready')
      return this.giveUp(`the solution does not compile with them. ${opened.messages}`);
    if (opened.program.built === 'wary') return opened.program;
    this.program = opened.program;
    // Other languages check their own indexes, and have no such build to miss.
    return this.giveUp(opened.program.notes().find(({ text }) => text.includes(NO_SANITIZERS))?.text);
  }

  private async giveUp(why: string | undefined): Promise<undefined> {
    const { runner, path } = this.request;
    this.isOff = true;
    if (why) runner.warn(`${shownPath(path)}: inputs are not screened with sanitizers: ${gist(why)}`);
    await this.close();
    return undefined;
  }
}

/** It is asked only about inputs that `plain` has answered. */
export function sanitizerScreen(request: SolutionRequest, plain: SolutionProgram): Screen {
  const solution = new SanitizedSolution(request, plain);
  const known = new Memo();
  const ask = batched((inputs: string[]) => solution.reasonsFor(inputs));
  return async (input) => (known.get(input) ?? known.keep(input, await ask(input))) || undefined;
}
