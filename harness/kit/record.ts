/** Records one assignment's chosen cases, and gathers the files that a student needs beside them. */
import { basename, posix } from 'node:path';
import type { Marking } from '../assignments/description/judge.ts';
import { UsageError } from '../base/errors.ts';
import { countEach, groupBy } from '../base/lists.ts';
import { packagePath } from '../base/package.ts';
import { slug } from '../base/text.ts';
import { compareRanked, ranked } from '../cases/shrink/order.ts';
import type { Files } from '../judge-tests/export/bundle.ts';
import type { JudgeTest } from '../judge-tests/generate/describe-tests.ts';
import type { Exercise, Game } from '../model/game.ts';
import { appliesTo } from '../model/parts.ts';
import type { Settings } from '../model/settings.ts';
import {
  listSubmission,
  listWithHeaders,
  readSource,
  type SubmittedFile,
} from '../programs/submission/files.ts';
import { boardOf } from '../report/from-input.ts';
import { answerKey, KIT, type RecordedCase, type RecordedPart } from './recording.ts';

/** A longer case is not read from a drawing, and its scene would be most of the kit. */
const MAX_DRAWN = 20_000;
const KEPT_SETTINGS = [
  ...(['timeLimit', 'memoryLimit', 'outputLimit', 'strict', 'waive', 'cold'] as const),
  ...(['command', 'languages', 'compilerFlags'] as const),
];

export interface RecordRequest {
  readonly game: Game;
  readonly settings: Settings;
  readonly tests: readonly JudgeTest[];
  readonly exercise?: Pick<Exercise, 'id' | 'file'>;
  readonly hasChecker: boolean;
}

export interface Recorded {
  readonly part: RecordedPart;
  readonly files: Files;
  /** The teacher's own sources that students can now read. */
  readonly shipped: readonly string[];
}

function rulesOfWrongAnswers(
  { game, settings: { readings } }: RecordRequest,
  { input, expected, task }: JudgeTest,
): Pick<RecordedCase, 'foreseen' | 'formRule'> {
  const instance = game.parse(input);
  const outputs = game.mistakes.flatMap((mistake) =>
    appliesTo(mistake, task) ? (mistake.answer(instance, readings) ?? []) : [],
  );
  const refused = [...new Set(outputs)].flatMap((output) => {
    const judgement = game.judge(instance, output, readings, expected);
    return judgement.right ? [] : { rule: judgement.rule, key: answerKey(output) };
  });
  const byRule = [...groupBy(refused, ({ rule }) => rule)];
  const punctuated = game.judge(instance, `${expected.trimEnd()}:\n`, readings, expected);
  return {
    foreseen: Object.fromEntries(byRule.map(([rule, own]) => [rule, own.map(({ key }) => key)])),
    formRule:
      !punctuated.right && (punctuated.ofForm || punctuated.readAs !== undefined)
        ? punctuated.rule
        : undefined,
  };
}

function caseOf(request: RecordRequest, test: JudgeTest, rules: Game['rules']): Omit<RecordedCase, 'stem'> {
  const { game, settings } = request;
  const { input, task, situations, catches } = test;
  const isRule = (id: string | null): id is string => rules.some((rule) => rule.id === id);
  const scene = input.length <= MAX_DRAWN ? boardOf(game, input, settings.readings) : undefined;
  if (game.marking) {
    const specials = situations.filter(isRule);
    return { task, rule: specials[0] ?? (rules[0]?.id as string), specials, scene };
  }
  const caught = [...countEach(catches.flatMap(({ rule }) => rule ?? []))].sort((a, b) => b[1] - a[1]);
  const applying = rules.filter((rule) => appliesTo(rule, task)).map(({ id }) => id);
  const rule = [test.rule, ...caught.map(([id]) => id), ...applying].find(isRule) as string;
  return { task, rule, ...rulesOfWrongAnswers(request, test), scene };
}

const withoutSpacing = (text: string): string => text.replace(/\s+/g, '');

/** Copies sources of the teacher's into the kit, but never one that holds the solution. */
class Shipment {
  readonly files: Record<string, string> = {};

  constructor(private readonly game: Game) {}

  /** Gives the folder. */
  async add(folder: string, entries: readonly SubmittedFile[]): Promise<string> {
    const { solutionPath } = this.game;
    const own = solutionPath === undefined ? [] : await listSubmission(solutionPath, false);
    const given = await Promise.all(entries.map(readSource));
    // A solution that is a folder may hold copies of the provided files, but not nothing else.
    const solution = (await Promise.all(own.map(readSource))).map(({ text }) => withoutSpacing(text));
    const holders = solution.map((text) => given.find((each) => withoutSpacing(each.text).includes(text)));
    if (holders[0] && holders.every(Boolean))
      throw new UsageError(`${holders[0].name} holds the solution, so it cannot go into a kit`);
    for (const { name, text } of given) this.files[`${folder}/${name}`] = text;
    return folder;
  }
}

export async function recordPart(request: RecordRequest): Promise<Recorded> {
  const { game, settings, exercise, hasChecker } = request;
  const within = (folder: string): string => posix.join(folder, exercise?.id ?? '.');
  const shipment = new Shipment(game);
  const list = (path: string): Promise<SubmittedFile[]> => listSubmission(packagePath(path), false);

  const { entry, provided = [], ...places } = game.contract;
  const given = (await Promise.all(provided.map(list))).flat();
  const drivers: Record<string, { name: string; sources: string }> = {};
  for (const [language, { name, sources }] of Object.entries(entry?.kind === 'parts' ? entry.drivers : {})) {
    const folder = within(`${KIT.own}/drivers/${language}`);
    drivers[language] = { name, sources: await shipment.add(folder, await list(sources)) };
  }
  const contract = {
    ...places,
    ...(given.length > 0 && { provided: [await shipment.add(within(KIT.provided), given)] }),
    ...(entry?.kind === 'function' && { entry }),
    ...(entry?.kind === 'parts' && { entry: { kind: entry.kind, parts: entry.parts, drivers } }),
  };
  let checker = hasChecker ? game.problem?.checker : undefined;
  if (checker) {
    const sources = await listWithHeaders(checker.path);
    const folder = await shipment.add(within(`${KIT.own}/checker`), sources);
    const isFile = sources[0]?.name === basename(checker.path);
    checker = { ...checker, path: isFile ? `${folder}/${basename(checker.path)}` : folder };
  }

  const marking = game.marking as Marking | undefined;
  const tests = request.tests
    .map((test) => ({ test, rank: ranked(game, game.parse(test.input)) }))
    .sort((one, other) => compareRanked(one.rank, other.rank))
    .map(({ test }) => test);
  const tasks = game.tasks.filter(({ id }) => tests.some(({ task }) => task === id));
  // A kit gives no score, and so needs no way of earning one.
  const rules = (marking?.rules ?? game.rules).flatMap(({ credit, ...rule }) =>
    tasks.some(({ id }) => appliesTo(rule, id)) ? rule : [],
  );
  const files: Record<string, string> = {};
  const cases = tests.map((test, at): RecordedCase => {
    const recorded = caseOf(request, test, rules);
    const number = String(at + 1).padStart(String(tests.length).length, '0');
    const stem = `${within(KIT.cases)}/${slug(`${number} ${test.kind === 'example' ? test.kind : recorded.rule}`)}`;
    files[`${stem}.in`] = test.input;
    files[`${stem}.ans`] = test.expected;
    return { stem, ...recorded };
  });
  const kept = Object.fromEntries(KEPT_SETTINGS.map((key) => [key, settings[key]]));
  return {
    part: { ...exercise, title: game.title, tasks, rules, contract, settings: kept, marking, checker, cases },
    files: { ...files, ...shipment.files },
    shipped: Object.keys(shipment.files),
  };
}
