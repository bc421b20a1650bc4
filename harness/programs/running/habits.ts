/** The ways of ending that are harmless on the author's machine. The judge decides whether an answer came first. */
import type { Habit, Note } from '../../model/program.ts';
import type { Crash } from '../toolchain/language.ts';
import { breach, onlyOnWindows } from '../toolchain/notes.ts';

const VERBS = 'press|hit|push|tap|нажм|натисн|drück|appuy|presion|pulse|pression|prem[ei]|naciśn|按|押';
const KEYS =
  'enter|return|key|button|клавиш|клавіш|ввод|taste|touche|entrée|tecla|intro|tasto|invio|klawisz|键|鍵|回车|キー';
const PROMPT = new RegExp(
  `^(?=.*(${VERBS}))(?=.*(${KEYS}))|\\b(enter|key) to (exit|quit|close|continue)`,
  'i',
);
const MAX_PROMPT = 200;

const waitNote = (at?: string): Note => breach(`Waits for a key after its answer${at ? `, at ${at}` : ''}.`);

export function standInNote(name: string): Note {
  return name === 'key' ? waitNote() : onlyOnWindows([`the command ${name}`]);
}

/** `printed` says that the answer is on standard output, where a prompt goes too. */
export function habitOf(
  output: string,
  printed: boolean,
  code: number,
  crash: Crash | undefined,
): Habit | undefined {
  if (crash && !crash.waitedForKey) return undefined;
  const text = printed ? output.trimEnd() : '';
  const start = text.lastIndexOf('\n') + 1;
  const line = text.length - start <= MAX_PROMPT ? text.slice(start) : '';
  const prompts = PROMPT.test(line);
  // A prompt follows an answer that has no line end on the same line.
  const verb = prompts ? line.search(new RegExp(VERBS, 'i')) : 0;
  const cuts = verb > 0 ? [start, start + verb] : [start];
  const unprompted = cuts.map((cut) => output.slice(0, cut));
  if (crash) {
    const mayPrompt = line !== '' && start > 0 && !output.endsWith('\n');
    const answers = prompts ? [...unprompted, output] : [output, ...(mayPrompt ? unprompted : [])];
    return { id: `wait ${crash.at}`, note: waitNote(crash.at).text, answers };
  }
  if (prompts) return { id: 'prompt', note: waitNote().text, answers: unprompted };
  if (code === 0) return undefined;
  return {
    id: 'exit',
    note: breach(`Ends with exit code ${code} after its answer.`).text,
    answers: [output],
  };
}
