/** C and C++. */

import type { FunctionEntry } from '../../../model/program.ts';
import { replaceTokens } from '../../../source/code.ts';
import type { Grammar } from '../../../source/syntax.ts';
import type { ParsedSource } from '../../../source/tokens.ts';
import { orComplaint } from '../../toolchain/compile.ts';
import { type Defining, definingAmong } from '../../toolchain/functions.ts';
import type { Candidate, Language } from '../../toolchain/language.ts';
import { joined, startsAmong } from '../../toolchain/provided.ts';
import { buildsOf } from './build.ts';
import { callOf } from './call/call.ts';
import { driverFor, whyUnreadable } from './call/driver.ts';
import { HAS_FORK_SERVER } from './host.ts';
import { C_IDIOM, CPP_IDIOM } from './idiom.ts';
import { SANITIZED_KINDS } from './sanitizer.ts';
import { HEADERS, hasMain, isC, isUnit, MAINS, UNITS } from './sources.ts';
import { GCC, GXX } from './tool.ts';

const NODES = {
  literals: ['string_literal', 'raw_string_literal', 'char_literal'],
  unparsed: ['preproc_arg'],
  spelling: { truths: ['1', '0'] },
} as const;
const CPP: Grammar = { name: 'cpp', idiom: CPP_IDIOM, ...NODES };

const PLAIN_C: Grammar = { name: 'c', idiom: C_IDIOM, ...NODES };

function candidateOf(entry: ParsedSource, build: Candidate['build']): Candidate {
  const kinds = HAS_FORK_SERVER ? ([...SANITIZED_KINDS, 'traced'] as const) : SANITIZED_KINDS;
  return { language: isC(entry) ? 'c' : 'c++', entry, tool: isC(entry) ? GCC : GXX, kinds, build };
}

function programsAmong(own: ParsedSource[]): ParsedSource[] {
  const units = own.filter(isUnit);
  return units.some(hasMain) ? units.filter(hasMain) : units.slice(0, 1);
}

const withoutMain = (source: ParsedSource): ParsedSource =>
  source.isProvided
    ? source
    : replaceTokens(source, ({ text }) => (MAINS.includes(text) ? 'antlion_own_main' : undefined));

function functionCandidate(
  called: FunctionEntry,
  { source, definition: found, complaint: misfit }: Defining,
  all: ParsedSource[],
): Candidate {
  const unreadable = found && whyUnreadable(found, called);
  const complaint =
    misfit ?? (unreadable && `${source.name}:${found.line}: ${found.head} cannot be called: ${unreadable}.`);
  const definition = complaint ? undefined : found;
  const build = buildsOf(source, all, driverFor(called, definition, !isC(source)));
  return candidateOf(source, async (...request) => {
    const built = orComplaint(await build(...request), complaint);
    if ('messages' in built || !definition) return built;
    return {
      ...built,
      caller: { callOf: (args) => callOf(called.signature, definition, args, !isC(source)) },
    };
  });
}

export const C: Language = {
  name: 'c',
  extensions: {
    ...Object.fromEntries([...UNITS, ...HEADERS].map((each) => [each, CPP])),
    c: PLAIN_C,
  },
  tools: [GXX, GCC],
  candidates(sources, provided) {
    const files = joined(sources, provided);
    return startsAmong(files, (source) => isUnit(source) && hasMain(source), programsAmong).map((entry) =>
      candidateOf(
        entry,
        buildsOf(entry, entry.isProvided ? files.all.map(withoutMain) : joined(sources, provided, entry).all),
      ),
    );
  },
  async called(sources, provided, entry) {
    if (entry.kind !== 'function') return [];
    const own = joined(sources, provided).all.filter(({ isProvided }) => !isProvided);
    const found = await definingAmong(own, entry.signature, {
      grammarOf: (source) => (isC(source) ? PLAIN_C : CPP),
    });
    return found.map((each) => functionCandidate(entry, each, joined(sources, provided, each.source).all));
  },
};
