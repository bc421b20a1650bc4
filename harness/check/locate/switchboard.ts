/** One build that holds many edits. Those that the compiler refuses are taken out, and it is built again. */
import type { AnswerSource, Program } from '../../model/program.ts';
import type { Proposal } from '../../source/repairs/code.ts';
import { choiceFile, numbered, type Schema, schemaOf } from '../../source/repairs/schemata.ts';
import type { Syntax } from '../../source/repairs/tree.ts';
import type { Session } from './session.ts';
import type { Target } from './target.ts';

export interface Switchboard {
  readonly program: Program;
  /** Those that it holds, in the order given. */
  readonly edits: readonly Proposal[];
  /** The cases of a batch get these edits in turn. Without any, it is the program as it is. */
  with(...edits: Proposal[]): (steps: number) => AnswerSource;
}

const MAX_BUILDS = 4;
/** A compiler may complain of these far from where they stand: a variable is no longer set, or no longer final. */
const FAR_REACHING = /statement|order|variable|type/;

function blamed(messages: string, schemas: ReadonlyMap<string, Schema>): Set<Proposal> {
  const places = [...messages.matchAll(/^(?: {2}File ")?(.{1,300}?)(?::|", line )(\d+)\b(?!:\d+: note)/gm)];
  return new Set(
    places.flatMap(([, path = '', line]) =>
      [...schemas].flatMap(([name, schema]) =>
        `/${path}`.endsWith(`/${name}`) ? schema.blamedAt(Number(line)) : [],
      ),
    ),
  );
}

export async function switchboardOf(
  session: Session,
  { run }: Target,
  slots: ReadonlyMap<Proposal, Syntax>,
  steps: number,
): Promise<Switchboard | undefined> {
  let edits = [...slots.keys()];
  for (let builds = 0; builds < MAX_BUILDS && edits.length > 0; builds++) {
    const numbers = numbered(edits, slots);
    const schemas = new Map(
      session.codes.map((code, at) => {
        const isOwn = ({ file }: Proposal): boolean => file === code.name;
        const own = new Map([...slots].filter(([edit]) => isOwn(edit)));
        return [code.name, schemaOf(code, at, own, numbers, session.made.filter(isOwn))];
      }),
    );
    let messages = '';
    const program = await session.build({
      sources: [...schemas].map(([name, { text }]) => ({ name, text })),
      flags: schemas.get((edits[0] as Proposal).file)?.flags,
      refused(said) {
        messages = said;
      },
    });
    if (program?.searchWith) {
      const chosen: Switchboard['with'] =
        (...some) =>
        (most) =>
          program.searchWith?.((at) =>
            choiceFile(numbers.get(some[at % some.length] as Proposal) ?? 0, most),
          ) as AnswerSource;
      // Of a program in parts, the others are built although one does not compile.
      const [probe] = await session.spend(chosen()(steps), [run.test]);
      if (probe?.outcome.status !== 'compile-error') return { program, edits, with: chosen };
      messages = probe.outcome.messages;
      await program.close();
    }
    const refused = blamed(messages, schemas);
    const left = edits.filter((edit) =>
      refused.size > 0 ? !refused.has(edit) : !FAR_REACHING.test(edit.kind),
    );
    if (left.length === edits.length || messages === '') break;
    edits = left;
  }
  return undefined;
}
