/** C and C++. */
import type { Grammar } from '../../../source/syntax.ts';
import type { Language } from '../../toolchain/language.ts';
import { buildsOf } from './build.ts';
import { C_IDIOM, CPP_IDIOM } from './idiom.ts';
import { SANITIZED_KINDS } from './sanitizer.ts';
import { HEADERS, hasMain, isC, isUnit, UNITS } from './sources.ts';
import { GCC, GXX } from './tool.ts';
import { CAN_TRACE } from './trace/build.ts';

const NODES = {
  literals: ['string_literal', 'raw_string_literal', 'char_literal'],
  unparsed: ['preproc_arg'],
  spelling: { truths: ['1', '0'] },
} as const;
const CPP: Grammar = { name: 'cpp', idiom: CPP_IDIOM, ...NODES };

export const C: Language = {
  name: 'c',
  extensions: {
    ...Object.fromEntries([...UNITS, ...HEADERS].map((each) => [each, CPP])),
    c: { name: 'c', idiom: C_IDIOM, ...NODES },
  },
  tools: [GXX, GCC],
  candidates(sources) {
    const units = sources.filter(isUnit);
    const entries = units.filter(hasMain);
    return (entries.length > 0 ? entries : units.slice(0, 1)).map((entry) => ({
      language: isC(entry) ? 'c' : 'c++',
      entry,
      tool: isC(entry) ? GCC : GXX,
      kinds: CAN_TRACE ? [...SANITIZED_KINDS, 'traced'] : SANITIZED_KINDS,
      build: buildsOf(entry, sources),
    }));
  },
};
