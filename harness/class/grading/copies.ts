/** Finds submissions that are the same apart from spacing and comments, and writes everybody's sources for a finer tool. */
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { failingAt, messageOf, UsageError } from '../../base/errors.ts';
import { writeAtomically } from '../../base/files.ts';
import { hashOf } from '../../base/hash.ts';
import { groupBy, sum } from '../../base/lists.ts';
import type { Game } from '../../model/game.ts';
import { isProgramName } from '../../programs/archives/names.ts';
import { grammarOf, sourceName } from '../../programs/languages/list.ts';
import { listSubmission, readSource } from '../../programs/submission/files.ts';
import { providedBy } from '../../programs/submission/provided.ts';
import type { Source } from '../../source/source.ts';
import { type ParsedSource, parseSources } from '../../source/tokens.ts';
import type { Member } from '../gradebook/members.ts';
import { byId } from '../student.ts';
import { safeName } from './points.ts';
import type { CopyGroup } from './results.ts';

interface Printed {
  readonly source: Source;
  readonly print: string;
  readonly tokens: number;
}

/** Nobody types more, so it is a library or generated. */
const MAX_SOURCE_BYTES = 2 ** 20;
const MAX_SOURCES = 500;

async function sourcesAt(path: string): Promise<Source[]> {
  const files = (await listSubmission(path, false)).filter(
    ({ name, bytes }) => isProgramName(name) && bytes <= MAX_SOURCE_BYTES,
  );
  return Promise.all(files.slice(0, MAX_SOURCES).map(readSource));
}

/** Where indentation makes the blocks, the depth of a line is no spacing. */
function wordsOf({ name, plain, tokens }: ParsedSource): string[] {
  if (!grammarOf(name)?.idiom?.indents) return tokens.map(({ text }) => text.trim());
  const indents = [0];
  let [brackets, reached] = [0, 0];
  return tokens.map(({ text, start }) => {
    const [, indent] = (brackets === 0 && /(?<!\\)\n([ \t]*)$/.exec(plain.slice(reached, start))) || [];
    reached = start + text.length;
    brackets += Number(/^[([{]$/.test(text)) - Number(/^[)\]}]$/.test(text));
    if (indent === undefined) return text;
    while (indent.length < (indents.at(-1) as number)) indents.pop();
    if (indent.length > (indents.at(-1) as number)) indents.push(indent.length);
    return '\t'.repeat(indents.length - 1) + text;
  });
}

/** In a language without a grammar, comments count. */
async function fingerprints(sources: readonly Source[]): Promise<Printed[]> {
  return (await parseSources(sources, grammarOf)).map((source) => {
    const { name, text, tokens, comments } = source;
    const isParsed = tokens.length + comments.length > 0;
    const words = isParsed ? wordsOf(source).filter(Boolean) : (text.match(/\w+|\S/g) ?? []);
    return { source: { name, text }, print: hashOf([words.join('\0')]), tokens: words.length };
  });
}

/** Of the starter code, and of the files that the assignment provides. */
export async function starterPrints(game: Game, path: string | undefined): Promise<Set<string>> {
  const starter = path === undefined ? [] : await sourcesAt(path);
  if (path !== undefined && starter.length === 0)
    throw new UsageError(`${path}: holds no source, so it cannot be the starter code`);
  const games = game.exercises?.map((each) => each.game) ?? [game];
  const provided = await Promise.all(games.map(({ contract }) => providedBy(contract)));
  return new Set((await fingerprints([...starter, ...provided.flat()])).map(({ print }) => print));
}

export class Copies {
  private readonly seen: { member: Member; print: string; tokens: number }[] = [];
  private readonly claimed = new WeakSet<object>();
  readonly warnings = new Set<string>();

  private constructor(
    private readonly folder: string,
    private readonly starter: ReadonlySet<string>,
  ) {}

  /** `folder` gets the tidied sources, in place of those of an earlier run. */
  static async open(folder: string, starter: ReadonlySet<string>): Promise<Copies> {
    await rm(folder, { recursive: true, force: true }).catch(failingAt(folder));
    return new Copies(folder, starter);
  }

  /** The members of a group share one hand-in, which counts once, under the first of them. */
  inspectorFor(member: Member): ((files: string) => Promise<void>) | undefined {
    const { items } = member.handIn ?? {};
    if (!items || this.claimed.has(items)) return undefined;
    this.claimed.add(items);
    return (files) =>
      this.add(member, files).catch((error) => {
        this.warnings.add(`${member.id} was not compared with the others: ${messageOf(error)}`);
      });
  }

  groups(): CopyGroup[] {
    const sorted = this.seen.toSorted((one, other) => byId(one.member, other.member));
    return [...groupBy(sorted, ({ print }) => print).values()]
      .filter(({ length }) => length > 1)
      .map((same) => ({ ids: same.map(({ member }) => member.id), tokens: same[0].tokens }))
      .sort((one, other) => other.tokens - one.tokens);
  }

  private async add(member: Member, files: string): Promise<void> {
    const all = await fingerprints(await sourcesAt(files));
    const own = all.filter(({ print, tokens }) => tokens > 0 && !this.starter.has(print));
    if (own.length === 0) return;
    const print = hashOf([...new Set(own.map((each) => each.print))].sort());
    this.seen.push({ member, print, tokens: sum(own.map(({ tokens }) => tokens)) });
    for (const { source } of own) {
      const path = join(this.folder, safeName(member.id), sourceName(source.name));
      await writeAtomically(path, source.text, { flush: false });
    }
  }
}
